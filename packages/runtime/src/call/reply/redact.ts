/** The one step that hides a reply's secrets. It sees the whole reply, before anything is cut or shown. */
import type { Route } from "../../contract/operation.ts";
import type { ReplyHeaders } from "../../host/transport.ts";
import { isObject, parseJsonExactly } from "../../util/json.ts";
import { REDACTED, type Redactor } from "../redactor.ts";
import type { Scope } from "../scope.ts";
import { type Accepted, decodeText, isTextType, type Payload } from "./payload.ts";

function redactHeader(redactor: Redactor, route: Route, name: string, value: string): string {
  const fields = redactor.listFieldNames(route).map((field) => field.toLowerCase());
  const isSecretField = fields.includes(name) || fields.includes(name.replace(/^x-/, ""));
  if (isSecretField || name === "set-cookie") return REDACTED;
  // A pattern that covers a whole body says nothing about headers.
  const secrets = route.secrets?.filter((pattern) => pattern.some((key) => key !== "*" && key !== "$"));
  return redactor.document(value, { secrets, secretText: route.secretText });
}

/** Gives `headers` itself when they hold no secret. */
export function redactHeaders(redactor: Redactor, route: Route, headers: ReplyHeaders): ReplyHeaders {
  let redacted = headers;
  for (const [name, value] of Object.entries(headers)) {
    if (value === undefined) continue;
    const redactLine = (line: string): string => redactHeader(redactor, route, name, line);
    const shown = Array.isArray(value) ? value.map(redactLine) : redactLine(value);
    if (String(shown) !== String(value)) redacted = { ...redacted, [name]: shown };
  }
  return redacted;
}

/** Gives `text` itself when it holds no secret. `shown` names the fields to leave. */
export function redactText(redactor: Redactor, route: Route, text: string, shown?: readonly string[]): string {
  // UTF-16 and UTF-32 that are read byte by byte have zeros between their letters, and a garbled byte order mark.
  const legible = text.replaceAll("\0", "").replace(/^[\xfe\xff\ufffd]{2}/, "");
  const redacted = redactor.document(legible, route, shown);
  return redacted === legible ? text : redacted;
}

/** The text that bytes may be, in whatever encoding. `undefined` for a binary format. */
function readAsText(bytes: Buffer, mediaType: string): string | undefined {
  const text = decodeText(bytes);
  if (text !== undefined) return text;
  const hasUtf16Mark = ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
  const mayBeText = isTextType(mediaType) || hasUtf16Mark || !bytes.includes(0);
  return mayBeText ? bytes.toString("latin1") : undefined;
}

function addMintedCookie({ payload, headers }: Accepted, name: string): Payload {
  const cookie = headers["set-cookie"]?.find((line) => line.startsWith(`${name}=`));
  const token = cookie?.slice(name.length + 1).split(";")[0];
  if (!token) return payload;
  if (payload.kind === "text") return { kind: "json", value: { reply: payload.text, token } };
  if (payload.kind !== "json") return { kind: "json", value: { token } };
  const { value } = payload;
  return { kind: "json", value: isObject(value) ? { ...value, token } : { reply: value, token } };
}

/** Gives `payload` itself when it holds no secret, so bytes stay intact unless they are text with a secret in it. */
function redactPayload(redactor: Redactor, route: Route, payload: Payload): Payload {
  if (payload.kind === "empty") return payload;
  if (payload.kind === "json") {
    if (route.reveal) redactor.reveal(payload.value, route.reveal);
    if (route.revealCookie) redactor.reveal(payload.value, [["token"]]);
    const value = redactor.value(payload.value, route);
    return value === payload.value ? payload : { ...payload, value };
  }

  const original = payload.kind === "text" ? payload.text : readAsText(payload.bytes, payload.mediaType);
  if (original === undefined) return payload;
  // Only in parsed JSON can a minted secret be told from its namesakes. Elsewhere they all show, or it would be lost.
  const mislabelled = route.reveal && parseJsonExactly(original);
  if (isObject(mislabelled)) return redactPayload(redactor, route, { kind: "json", value: mislabelled });
  const text = redactText(redactor, route, original, route.reveal?.flat());
  return text === original ? payload : { kind: "text", text };
}

/** Hides every secret but those that this operation mints. Gives `accepted` itself when it holds none. */
export function redact({ redactor }: Scope, route: Route, accepted: Accepted): Accepted {
  const whole = route.revealCookie ? addMintedCookie(accepted, route.revealCookie) : accepted.payload;
  const payload = redactPayload(redactor, route, whole);
  const headers = redactHeaders(redactor, route, accepted.headers);
  if (payload === accepted.payload && headers === accepted.headers) return accepted;
  return { ...accepted, headers, payload };
}
