import type { Body, Encoding } from "../../contract/operation.ts";
import { isObject, toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { isJsonType, joinPairs, type Pair, percentEncode, scalarText, serializePairs } from "./styles.ts";

/** A field of a form or of a multipart body. */
export interface Field {
  name: string;
  value: unknown;
  encoding: Encoding;
}

export function listFields(body: Body, fields: unknown): Field[] {
  if (!isObject(fields)) return [];
  return Object.entries(fields).map(([name, value]) => ({ name, value, encoding: own(body.encoding, name) ?? {} }));
}

/** OpenAPI: any of these three makes a field follow the query styles, and its `contentType` is then ignored. */
export function findStyle({ encoding: { style, explode, allowReserved } }: Field): Encoding | undefined {
  if (style === undefined && explode === undefined && allowReserved === undefined) return undefined;
  return { style, explode, allowReserved };
}

/** Without a style, a list is a field for each item. Only JSON can say null. */
export function listItems({ value, encoding }: Field): unknown[] {
  const items = Array.isArray(value) ? value : [value];
  return isJsonType(encoding.contentType ?? "") ? items : items.filter((item) => item !== null);
}

export function writeItem(item: unknown, { encoding }: Field): string {
  return isJsonType(encoding.contentType ?? "") ? toJson(item) : scalarText(item);
}

function serializeField(field: Field): Pair[] {
  const style = findStyle(field);
  if (style) return serializePairs(field.name, field.value, style, percentEncode);
  const texts = listItems(field).map((item) => writeItem(item, field));
  return serializePairs(field.name, texts, {}, percentEncode);
}

export function encodeForm(body: Body, value: unknown): string {
  if (typeof value === "string") return value;
  return joinPairs(listFields(body, value).flatMap(serializeField));
}
