import { Failure } from "../../contract/failure.ts";
import type { Encoding } from "../../contract/operation.ts";
import { isObject, toJson } from "../../util/json.ts";

export type Escape = (text: string) => string;

export const verbatim: Escape = (text) => text;

/** Leaves only what RFC 3986 calls unreserved. */
export const percentEncode: Escape = (text) => {
  if (/\p{Surrogate}/u.test(text))
    throw new Failure("invalid", "Nothing was sent. An argument holds half of a surrogate pair.");
  return encodeURIComponent(text).replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
};

/** `allowReserved`. What would end the value or change its meaning (`#[]&=+`) is still encoded, as OpenAPI asks. */
const keepReserved: Escape = (text) => text.replace(/%(?![\da-f]{2})|[^%:/?@!$'()*,;]+/gi, percentEncode);

export const isJsonType = (mediaType: string): boolean => /[/+]json\s*(;|$)/i.test(mediaType);

const isAbsent = (value: unknown): boolean => value === null || value === undefined;

/** OpenAPI leaves nested values undefined outside `deepObject`; JSON at least loses nothing. */
export const scalarText = (value: unknown): string => (typeof value === "string" ? value : toJson(value));

/** A value with a media type is one text, which its style then treats as a string. */
function inMediaType(value: unknown, { contentType }: Encoding): unknown {
  if (!contentType || value === undefined) return value;
  return isJsonType(contentType) ? toJson(value) : isAbsent(value) ? value : scalarText(value);
}

/** A value's members as RFC 6570 sees them, escaped. Only an object's have keys. */
function membersOf(value: unknown, encode: Escape): [key: string | undefined, text: string][] {
  const members: [string | undefined, unknown][] = isObject(value)
    ? Object.entries(value)
    : [value].flat().map((item) => [undefined, item]);
  return members
    .filter(([, member]) => !isAbsent(member))
    .map(([key, member]) => [key === undefined ? key : encode(key), encode(scalarText(member))]);
}

function joined(members: ReturnType<typeof membersOf>, delimiter: string): string {
  return members.flatMap(([key, text]) => (key === undefined ? text : [key, text])).join(delimiter);
}

/** The `simple`, `label` and `matrix` styles of paths and headers. `undefined` when there is nothing to send. */
export function expand(name: string, value: unknown, encoding: Encoding, encode: Escape): string | undefined {
  const members = membersOf(inMediaType(value, encoding), encode);
  if (!members.length) return undefined;
  const { style, explode } = encoding;
  if (style === "matrix") {
    const pairs = explode ? members : [[undefined, joined(members, ",")]];
    return pairs.map(([key, text]) => `;${key ?? encode(name)}${text ? `=${text}` : ""}`).join("");
  }
  const prefix = style === "label" ? "." : "";
  if (!explode) return prefix + joined(members, delimiterOf(style, encode));
  return prefix + members.map(([key, text]) => (key === undefined ? text : `${key}=${text}`)).join(prefix || ",");
}

const DELIMITERS: Partial<Record<string, string>> = { spaceDelimited: " ", pipeDelimited: "|", tabDelimited: "\t" };

function delimiterOf(style: Encoding["style"], encode: Escape): string {
  const delimiter = style && DELIMITERS[style];
  return delimiter ? encode(delimiter) : ",";
}

function deepPairs(name: string, value: unknown): [string, string][] {
  if (isObject(value)) return Object.entries(value).flatMap(([key, member]) => deepPairs(`${name}[${key}]`, member));
  if (!Array.isArray(value)) return isAbsent(value) ? [] : [[name, scalarText(value)]];
  // Without an index, the fields of two objects in a list could not be told apart.
  return value.flatMap((item, index) => deepPairs(typeof item === "object" ? `${name}[${index}]` : name, item));
}

/** The styles of queries, cookies and forms, as escaped names and values. */
export function serializePairs(name: string, given: unknown, encoding: Encoding, encode: Escape): [string, string][] {
  const value = inMediaType(given, encoding);
  const { style = "form", explode = style === "form" || style === "cookie" } = encoding;
  const encodeValue = encoding.allowReserved && encode === percentEncode ? keepReserved : encode;
  if (style === "deepObject") return deepPairs(name, value).map(([key, text]) => [encode(key), encodeValue(text)]);
  const members = membersOf(value, encodeValue);
  if (explode) return members.map(([key, text]) => [key ?? encode(name), text]);
  return members.length ? [[encode(name), joined(members, delimiterOf(style, encode))]] : [];
}

export const joinPairs = (pairs: readonly [string, string][], separator = "&"): string =>
  pairs.map(([name, text]) => `${name}=${text}`).join(separator);
