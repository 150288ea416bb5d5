import type { Encoding, MediaType } from "../../document/types.ts";
import { ANY, createUnion, listAlternatives, listLeaves, listProperties } from "../../schema/inspect.ts";
import type { Normaliser } from "../../schema/normaliser.ts";
import type { NamedSchemas, Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import { isJson, isText } from "./media.ts";

export const FILE: Schema = { kind: "file" };

export function isBinary(schema: Schema): boolean {
  return schema.kind === "string" && schema.format === "binary";
}

export function holdsBinary(schema: Schema, named: NamedSchemas): boolean {
  return listLeaves(schema, named).some(isBinary);
}

/** Turns a binary string into a file, also in a list or a union. */
export function convertBinaryToFiles(schema: Schema, named: NamedSchemas): Schema {
  if (!holdsBinary(schema, named)) return schema;
  const convert = (form: Schema): Schema => (isBinary(form) ? FILE : form);
  const forms = listAlternatives(schema, named).map((form) => {
    if (form.kind !== "array") return convert(form);
    const items = listAlternatives(form.items, named).map(convert);
    return { ...form, items: createUnion(items) };
  });
  return { ...createUnion(forms), description: schema.description };
}

/** Gives the schema of a multipart body, with each part that holds bytes as a file. */
export function buildMultipartSchema(schema: Schema, { encoding }: MediaType, named: NamedSchemas): Schema {
  const objects: Schema[] = [];
  for (const form of listAlternatives(schema, named)) {
    if (form.kind !== "object") continue;
    const properties = form.properties.map((property) => ({
      ...property,
      schema: buildPartSchema(property.schema, encoding?.[property.name], named),
    }));
    objects.push({ ...form, properties, additional: form.additional && convertBinaryToFiles(form.additional, named) });
  }
  if (objects.length > 0) return createUnion(objects);
  const description = "Fields by name. A file is { filename, content_base64 }.";
  return { kind: "object", properties: [], additional: ANY, map: true, description };
}

/** OpenAPI 3.2 describes a multipart body as a list, with an encoding for each position. Else gives undefined. */
export function buildPartListSchema(schema: Schema, media: MediaType, normaliser: Normaliser): Schema | undefined {
  const { named } = normaliser;
  const { prefixEncoding = [], itemEncoding, itemSchema } = media;
  if (prefixEncoding.length === 0 && !itemEncoding && !itemSchema) return undefined;

  function buildPart(part: Schema, encoding: Encoding | undefined): Schema {
    const hasFileField = listProperties(part, named).some((property) => holdsBinary(property.schema, named));
    return hasFileField ? buildMultipartSchema(part, {}, named) : buildPartSchema(part, encoding, named);
  }

  const list = listAlternatives(schema, named).find((form) => form.kind === "array");
  const declaredFirst = list?.rules?.find(({ check }) => check === "positions")?.schemas ?? [];
  const declaredRest = itemSchema ? normaliser.read(itemSchema) : (list?.items ?? ANY);
  const length = Math.max(declaredFirst.length, prefixEncoding.length);
  const first = Array.from({ length }, (_, index) =>
    buildPart(declaredFirst[index] ?? declaredRest, prefixEncoding[index] ?? itemEncoding),
  );
  return compact<Schema>({
    ...list,
    kind: "array",
    items: createUnion([...first, buildPart(declaredRest, itemEncoding)]),
    rules: first.length > 0 ? [{ check: "positions", schemas: first }] : undefined,
    description: "One item for each part. A file is { filename, content_base64 }.",
  });
}

/** In OpenAPI 3.1 a file part may have only a media type, and no schema. */
function buildPartSchema(schema: Schema, { contentType }: Encoding = {}, named: NamedSchemas): Schema {
  const isBytes = contentType !== undefined && !isJson(contentType) && !isText(contentType);
  if (isBytes && schema.kind === "any") return { ...FILE, description: schema.description };
  if (isBytes && schema.kind === "array" && schema.items.kind === "any") return { ...schema, items: FILE };
  return convertBinaryToFiles(schema, named);
}
