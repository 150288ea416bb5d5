import { Failure } from "../../contract/failure.ts";
import type { Route, WireInput } from "../../contract/operation.ts";
import { own } from "../../util/paths.ts";
import { expand, isJsonType, joinPairs, type Pair, percentEncode, serializePairs, verbatim } from "./styles.ts";

const escapeJsonToAscii = (json: string): string =>
  json.replace(/[\u007f-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);

function checkHeaderText(name: string, text: string): string {
  if (/^[\t -~\u00a0-\u00ff]*$/.test(text)) return text;
  throw new Failure(
    "invalid",
    `Nothing was sent. ${name} travels in a header, which cannot carry line breaks, control characters or text beyond Latin-1.`,
  );
}

function serializeCookie(route: Route, name: string, value: unknown): Pair[] {
  const encoding = own(route.encoding?.cookie, name) ?? {};
  if (encoding.style !== "cookie") return serializePairs(name, value, encoding, percentEncode);
  return serializePairs(name, value, encoding, (text) => {
    if (text.includes(";")) {
      throw new Failure("invalid", `Nothing was sent. ${name} travels in a cookie, which cannot carry ";".`);
    }
    return checkHeaderText(name, text);
  });
}

/** The header and cookie parameters, by lower-case header name. */
export function serializeHeaders(route: Route, { header = {}, cookie = {} }: WireInput): Map<string, string> {
  const headers = new Map<string, string>();
  for (const [name, value] of Object.entries(header)) {
    const encoding = own(route.encoding?.header, name) ?? {};
    const encode = isJsonType(encoding.contentType ?? "") ? escapeJsonToAscii : verbatim;
    const text = expand(name, value, encoding, encode);
    if (text !== undefined) headers.set(name.toLowerCase(), checkHeaderText(name, text));
  }
  const cookies = Object.entries(cookie).flatMap(([name, value]) => serializeCookie(route, name, value));
  if (cookies.length) addCookie(headers, joinPairs(cookies, "; "));
  return headers;
}

function addCookie(headers: Map<string, string>, cookie: string): void {
  headers.set("cookie", headers.has("cookie") ? `${headers.get("cookie")}; ${cookie}` : cookie);
}
