import type { Body } from "@opmint/runtime/contract";
import type { MediaType } from "../../document/types.ts";
import { ANY, createUnion, listAlternatives, listProperties, soleObject } from "../../schema/inspect.ts";
import { allowRemovals } from "../../schema/merge-patch.ts";
import type { Normaliser } from "../../schema/normaliser.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import { recordIfAny } from "../../util/values.ts";
import { buildMultipartSchema, buildPartListSchema, FILE, holdsBinary, isBinary } from "./files.ts";
import { isJson, isMediaType, isText, stripMediaParameters } from "./media.ts";
import { describeXml } from "./xml.ts";

const PREFERRED_FORMATS: Body["format"][] = ["json", "form", "multipart", "text", "bytes"];

const BOUNDARY = /; *boundary=[^;]*/i;
const JSON_LINES = /[/+.-](ndjson|jsonl|jsonlines|json-seq)$/;

/** Past this, the names alone would overfill a tool's definition, so the body is one argument. */
const MAX_FLAT_BYTES = 40_000;
/** About what the smallest argument adds to a tool's definition, beside its name. */
const BYTES_PER_ARGUMENT = 24;

/** One of the ways in which an operation accepts its body. */
export interface BodyChoice {
  /** The media type as the document writes it. */
  declared: string;
  media: MediaType;
  format: Body["format"];
  contentType: string;
  schema: Schema;
  holdsFile: boolean;
  xml?: Body["xml"];
}

/** Lists the best choice first. That is JSON, unless the body holds a file that only multipart can carry. */
export function listBodyChoices(content: Record<string, MediaType>, normaliser: Normaliser): BodyChoice[] {
  return Object.entries(content)
    .filter(([declared]) => isMediaType(declared))
    .map(([declared, media]) => readBodyChoice(declared, media, normaliser))
    .sort((a, b) => rankChoice(a, normaliser.named) - rankChoice(b, normaliser.named));
}

function rankChoice({ format, holdsFile, declared, schema }: BodyChoice, named: NamedSchemas): number {
  if (format === "multipart" && holdsFile) return -1;
  const rank = PREFERRED_FORMATS.indexOf(format);
  // A JSON Patch is a list, so an object goes as any other JSON type that is offered.
  if (declared.includes("json-patch") && soleObject(schema, named)) return rank + 0.75;
  // Within a format, its usual type comes before the variants.
  const isUsualType = ["application/json", "text/plain"].includes(stripMediaParameters(declared));
  return isUsualType ? rank : rank + 0.5;
}

function readBodyChoice(declared: string, media: MediaType, normaliser: Normaliser): BodyChoice {
  const { named } = normaliser;
  const schema = media.schema ? normaliser.read(media.schema) : ANY;
  const forms = listAlternatives(schema, named);
  const type = stripMediaParameters(declared);
  const isWildcard = type.includes("*");
  const holdsFile = listProperties(schema, named).some((property) => holdsBinary(property.schema, named));
  const choice = { declared, media, contentType: declared, schema, holdsFile };

  const acceptsAnyType = type === "*/*" || type === "application/*";
  const describesData = forms.some((form) => form.kind !== "any" && !isBinary(form));
  if (acceptsAnyType && describesData) return { ...choice, format: "json", contentType: "application/json" };
  if (type.endsWith("merge-patch+json") && !isWildcard)
    return { ...choice, format: "json", schema: allowRemovals(schema, normaliser) };
  if (isJson(type)) return { ...choice, format: "json", contentType: isWildcard ? "application/json" : declared };
  if (type.startsWith("multipart/")) {
    const parts = buildPartListSchema(schema, media, normaliser);
    if (parts) return { ...choice, format: "multipart", contentType: declared.replace(BOUNDARY, ""), schema: parts };
    return { ...choice, format: "multipart", contentType: type, schema: buildMultipartSchema(schema, media, named) };
  }
  if (type === "application/x-www-form-urlencoded") return { ...choice, format: "form" };

  const isString = forms.every(({ kind }) => kind === "string" || kind === "enum");
  const isBinaryType = /^(image|audio|video)\/|octet-stream/.test(type);
  const isTextual = isText(type) || (isString && !isBinaryType);
  if (forms.some(isBinary) || !isTextual) return { ...choice, format: "bytes", schema: FILE };
  const isStructured = forms.some(({ kind }) => kind === "object" || kind === "array");
  if (/[/+]xml$/.test(type) && !isWildcard && media.schema && isStructured) {
    const xml = describeXml(media.schema, normaliser.composition);
    return { ...choice, format: "text", xml, schema: createUnion([schema, { kind: "string" }]) };
  }
  if (JSON_LINES.test(type)) return { ...choice, format: "text", schema: buildLinesSchema(schema, media, normaliser) };
  return {
    ...choice,
    format: "text",
    contentType: isWildcard ? "text/plain" : declared,
    schema: isString ? schema : { kind: "string" },
  };
}

/** A list of the lines' values, or ready-made text. Documents describe either the list or one line. */
function buildLinesSchema(schema: Schema, { itemSchema }: MediaType, normaliser: Normaliser): Schema {
  const text: Schema = { kind: "string" };
  if (itemSchema) return createUnion([{ kind: "array", items: normaliser.read(itemSchema) }, text]);
  const kinds = listAlternatives(schema, normaliser.named).map(({ kind }) => kind);
  if (kinds.includes("array")) return createUnion([schema, text]);
  return createUnion([{ kind: "array", items: kinds.includes("object") ? schema : ANY }, text]);
}

/** Gives what the runtime needs to encode this body. */
export function describeBody({ format, contentType, media, xml }: BodyChoice, required = false): Body {
  const hasFields = format === "form" || format === "multipart";
  const fields = hasFields ? Object.entries(media.encoding ?? {}) : [];
  const encoding = recordIfAny(fields.filter(([, field]) => Object.keys(field).length > 0));
  const lines = format === "text" && JSON_LINES.test(stripMediaParameters(contentType));
  const { prefixEncoding, itemEncoding } = media;
  const positions =
    prefixEncoding || itemEncoding ? { first: prefixEncoding ?? [], rest: itemEncoding ?? {} } : undefined;
  return compact({
    format,
    contentType,
    xml,
    lines: lines || undefined,
    required: required || undefined,
    encoding,
    positions,
  });
}

/** Finds the object whose properties become arguments, if the body is one. Such arguments cannot spell a null body. */
export function findFlatObject(schema: Schema, named: NamedSchemas): ObjectSchema | undefined {
  const object = soleObject(schema, named);
  if (!object || object.map) return undefined;
  const bytes = object.properties.reduce((sum, { name }) => sum + name.length + BYTES_PER_ARGUMENT, 0);
  return bytes <= MAX_FLAT_BYTES ? object : undefined;
}
