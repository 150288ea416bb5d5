import { Failure } from "../../contract/failure.ts";
import type { Encoding } from "../../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../../util/json.ts";

export type Escape = (text: string) => string;
export type Pair = [name: string, text: string];

/** A piece of a value as RFC 6570 sees it, escaped. Only an object's have keys. */
interface Member {
  key?: string;
  text: string;
}

const DELIMITERS: Partial<Record<string, string>> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

export const verbatim: Escape = (text) => text;

/** Leaves only what RFC 3986 calls unreserved. */
export const percentEncode: Escape = (text) => {
  if (/\p{Surrogate}/u.test(text)) {
    throw new Failure("invalid", "Nothing was sent. An argument holds half of a surrogate pair.");
  }
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
};

/** `allowReserved`. What would end the value or change its meaning (`#[]&=+`) is still encoded, as OpenAPI asks. */
const keepReserved: Escape = (text) => text.replace(/%(?![\da-f]{2})|[^%:/?@!$'()*,;]+/gi, percentEncode);

export const isJsonType = (mediaType: string): boolean => /[/+]json\s*(;|$)/i.test(mediaType);

const isPresent = (value: unknown): boolean => value !== null && value !== undefined;

/** OpenAPI leaves nested values undefined outside `deepObject`; JSON at least loses nothing. */
export const scalarText = (value: unknown): string => (typeof value === "string" ? value : toJson(value));

/** A value with a media type is one text, which its style then treats as a string. */
function applyMediaType(value: unknown, { contentType }: Encoding): unknown {
  if (!contentType || value === undefined) return value;
  if (isJsonType(contentType)) return toJson(value);
  return value === null ? null : scalarText(value);
}

function listMembers(value: unknown, encode: Escape): Member[] {
  if (isObject(value)) {
    const entries = Object.entries(value).filter(([, member]) => isPresent(member));
    return entries.map(([key, member]) => ({ key: encode(key), text: encode(scalarText(member)) }));
  }
  const items = Array.isArray(value) ? value : [value];
  return items.filter(isPresent).map((item) => ({ text: encode(scalarText(item)) }));
}

function joinMembers(members: Member[], delimiter: string): string {
  return members.flatMap(({ key, text }) => (key === undefined ? text : [key, text])).join(delimiter);
}

function chooseDelimiter(style: Encoding["style"], encode: Escape): string {
  const delimiter = style && DELIMITERS[style];
  return delimiter ? encode(delimiter) : ",";
}

function expandMatrix(name: string, members: Member[], { explode }: Encoding): string {
  const parameters: Member[] = explode ? members : [{ text: joinMembers(members, ",") }];
  return parameters.map(({ key = name, text }) => (text ? `;${key}=${text}` : `;${key}`)).join("");
}

/** The `simple`, `label` and `matrix` styles of paths and headers. `undefined` when there is nothing to send. */
export function expand(name: string, value: unknown, encoding: Encoding, encode: Escape): string | undefined {
  const members = listMembers(applyMediaType(value, encoding), encode);
  if (!members.length) return undefined;
  const { style, explode } = encoding;
  if (style === "matrix") return expandMatrix(encode(name), members, encoding);

  const prefix = style === "label" ? "." : "";
  if (!explode) return prefix + joinMembers(members, chooseDelimiter(style, encode));
  const texts = members.map(({ key, text }) => (key === undefined ? text : `${key}=${text}`));
  return prefix + texts.join(prefix || ",");
}

function listDeepPairs(name: string, value: unknown): Pair[] {
  if (isObject(value)) {
    return Object.entries(value).flatMap(([key, member]) => listDeepPairs(`${name}[${key}]`, member));
  }
  if (Array.isArray(value)) {
    // Without an index, the fields of two objects in a list could not be told apart.
    const stem = name.replace(/\[\]$/, "");
    const needsIndex = value.some((item) => isPresent(item) && typeof item === "object");
    return value.flatMap((item, index) => listDeepPairs(`${stem}[${needsIndex ? index : ""}]`, item));
  }
  return isPresent(value) ? [[name, scalarText(value)]] : [];
}

/** Each member is a parameter of its own, so a list repeats its key. */
function listExplodedPairs(object: JsonObject, encode: Escape): Pair[] {
  return Object.entries(object).flatMap(([key, member]) => {
    const items = Array.isArray(member) ? member : [member];
    return listMembers(items, encode).map(({ text }): Pair => [encode(key), text]);
  });
}

/** The styles of queries, cookies and forms, as escaped names and values. */
export function serializePairs(name: string, given: unknown, encoding: Encoding, encode: Escape): Pair[] {
  const value = applyMediaType(given, encoding);
  const style = encoding.style ?? "form";
  const explode = encoding.explode ?? (style === "form" || style === "cookie");
  const encodeValue = encoding.allowReserved && encode === percentEncode ? keepReserved : encode;
  if (style === "deepObject") return listDeepPairs(name, value).map(([key, text]) => [encode(key), encodeValue(text)]);

  if (explode && isObject(value)) return listExplodedPairs(value, encodeValue);

  const members = listMembers(value, encodeValue);
  if (!members.length) return [];
  if (explode) return members.map(({ text }) => [encode(name), text]);
  return [[encode(name), joinMembers(members, chooseDelimiter(style, encode))]];
}

export function joinPairs(pairs: readonly Pair[], separator = "&"): string {
  return pairs.map(([name, text]) => `${name}=${text}`).join(separator);
}
