import * as z from "zod";
import { isObject, parseJson } from "../../util/json.ts";

const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const HEADER_VALUE = /^[\t -~\u00a0-\u00ff]*$/;
/** These describe one request's body or connection. */
const PER_REQUEST = ["connection", "content-length", "content-type", "expect", "transfer-encoding", "upgrade"];

/** Gives the headers, or what is wrong with the text. A message holds no value, since that may be a secret. */
function parseHeaders(text: string): Map<string, string> | string {
  const object = parseJson(text);
  if (!isObject(object)) return 'must be a JSON object, such as {"X-Tenant": "acme"}';
  const headers = new Map<string, string>();
  for (const [typed, value] of Object.entries(object)) {
    const name = typed.trim().toLowerCase();
    if (!HEADER_NAME.test(name)) return "has a key that is no header's name";
    if (PER_REQUEST.includes(name)) return `cannot set ${name}, which differs from request to request`;
    if (headers.has(name)) return `names ${name} twice`;
    const isOneLine = typeof value !== "object" && HEADER_VALUE.test(String(value).trim());
    if (!isOneLine) return `must give ${name} one line of Latin-1 text`;
    headers.set(name, String(value).trim());
  }
  return headers;
}

/** A JSON object of headers. Gives them by lower-case name. */
export const headerMap: z.ZodType<Map<string, string>, string> = z.string().transform((text, context) => {
  const parsed = parseHeaders(text);
  if (typeof parsed !== "string") return parsed;
  context.addIssue({ code: "custom", message: parsed });
  return z.NEVER;
});
