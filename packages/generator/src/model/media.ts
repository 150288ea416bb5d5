import type { Body } from "@opmint/runtime/contract";
import type { Encoding, MediaType } from "../document/types.ts";
import { ANY, createUnion, listAlternatives, listLeaves, listProperties } from "../schema/inspect.ts";
import type { Normaliser } from "../schema/normaliser.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";

const FILE: Schema = { kind: "file" };

export const stripMediaParameters = (mediaType: string): string => mediaType.replace(/;.*/s, "").trim().toLowerCase();
export const isJson = (mediaType: string): boolean => /[/+]json$/.test(stripMediaParameters(mediaType));
const isText = (mediaType: string): boolean =>
  /^text\/|[/+.-](xml|yaml|yml|toml|csv|graphql|sql|jwt|jose|javascript|ndjson|jsonl|jsonlines|json-seq)$/.test(
    stripMediaParameters(mediaType),
  );
const isBinary = (schema: Schema): boolean => schema.kind === "string" && schema.format === "binary";

/** What can stand in a header. */
const isMediaType = (text: string): boolean => /^[\w*.+-]+\/[\w*!#$&^.+-]+( *;[ -~]*)?$/.test(text);

export interface BodyChoice {
  /** The media type as the document writes it. */
  declared: string;
  media: MediaType;
  format: Body["format"];
  contentType: string;
  schema: Schema;
  holdsFile: boolean;
}

export function withFiles(schema: Schema, named: NamedSchemas): Schema {
  if (!listLeaves(schema, named).some(isBinary)) return schema;
  const fileOr = (form: Schema): Schema => (isBinary(form) ? FILE : form);
  const forms = listAlternatives(schema, named).map((form) =>
    form.kind === "array"
      ? { ...form, items: createUnion(listAlternatives(form.items, named).map(fileOr)) }
      : fileOr(form),
  );
  return { ...createUnion(forms), description: schema.description };
}

/** In OpenAPI 3.1 a file part may have no schema at all, and only a media type. */
function partOf(schema: Schema, { contentType }: Encoding = {}, named: NamedSchemas): Schema {
  const isBytes = contentType !== undefined && !isJson(contentType) && !isText(contentType);
  if (isBytes && schema.kind === "any") return { ...FILE, description: schema.description };
  if (isBytes && schema.kind === "array" && schema.items.kind === "any") return { ...schema, items: FILE };
  return withFiles(schema, named);
}

function multipartOf(schema: Schema, { encoding }: MediaType, named: NamedSchemas): Schema {
  const objects = listAlternatives(schema, named).flatMap((form): Schema[] => {
    if (form.kind !== "object") return [];
    const properties = form.properties.map((one) => ({
      ...one,
      schema: partOf(one.schema, encoding?.[one.name], named),
    }));
    return [{ ...form, properties, additional: form.additional && withFiles(form.additional, named) }];
  });
  const description = "Fields by name. A file is { filename, content_base64 }.";
  return objects.length > 0
    ? createUnion(objects)
    : { kind: "object", properties: [], additional: ANY, map: true, description };
}

function choiceOf(declared: string, media: MediaType, normaliser: Normaliser): BodyChoice {
  const { named } = normaliser;
  const schema = media.schema ? normaliser.read(media.schema) : ANY;
  const forms = listAlternatives(schema, named);
  const essence = stripMediaParameters(declared);
  const holdsFile = listProperties(schema, named).some((one) => listLeaves(one.schema, named).some(isBinary));
  const choice = { declared, media, contentType: declared, schema, holdsFile };
  const isOpenRange =
    /^(\*|application)\/\*$/.test(essence) && forms.some((one) => one.kind !== "any" && !isBinary(one));
  if (isOpenRange || (isJson(essence) && essence.includes("*"))) {
    return { ...choice, format: "json", contentType: "application/json" };
  }
  if (isJson(essence)) return { ...choice, format: "json" };
  if (essence.startsWith("multipart/")) {
    return { ...choice, format: "multipart", contentType: essence, schema: multipartOf(schema, media, named) };
  }
  if (essence === "application/x-www-form-urlencoded") return { ...choice, format: "form" };
  const isString = forms.every(({ kind }) => kind === "string" || kind === "enum");
  const isPlain = isString && !/^(image|audio|video)\/|octet-stream/.test(essence);
  if (forms.some(isBinary) || !(isText(essence) || isPlain)) return { ...choice, format: "bytes", schema: FILE };
  return {
    ...choice,
    format: "text",
    contentType: essence.includes("*") ? "text/plain" : declared,
    schema: isString ? schema : { kind: "string" },
  };
}

const PREFERENCE: Body["format"][] = ["json", "form", "multipart", "text", "bytes"];

/** Best first: JSON, unless the body holds a file that only multipart can carry. */
export function bodyChoices(content: Record<string, MediaType>, normaliser: Normaliser): BodyChoice[] {
  const rank = ({ format, holdsFile, declared }: BodyChoice): number =>
    format === "multipart" && holdsFile
      ? -1
      : PREFERENCE.indexOf(format) +
        (/^(application\/json|text\/plain)$/.test(stripMediaParameters(declared)) ? 0 : 0.5);
  return Object.entries(content)
    .filter(([declared]) => isMediaType(declared))
    .map(([declared, media]) => choiceOf(declared, media, normaliser))
    .sort((a, b) => rank(a) - rank(b));
}

/** Nothing where the runtime's own preference for JSON serves. Errors may come in any type. */
export function buildAcceptHeader(mediaTypes: string[]): string | undefined {
  const types = [...new Set(mediaTypes.filter(isMediaType))];
  if (types.length === 0 || types.some((type) => type === "application/json" || type === "*/*")) return undefined;
  const json = types.filter(isJson);
  return [...(json.length > 0 ? json : types), "*/*;q=0.1"].join(", ");
}
