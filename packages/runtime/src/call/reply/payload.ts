import type { HttpReply } from "../../host/transport.ts";
import { parseJsonExactly } from "../../util/json.ts";
import { isJsonLines, isStream, mediaTypeIn } from "../../util/media-types.ts";
import { nestsDeeperThan } from "../../util/paths.ts";
import { isJsonType } from "../request/styles.ts";

export type Payload =
  | { kind: "empty" }
  | { kind: "json"; value: unknown; isLines?: true }
  /** `isBrokenJson`: labelled JSON and begins like it, but does not parse. */
  | { kind: "text"; text: string; isBrokenJson?: boolean }
  | { kind: "bytes"; bytes: Buffer; mediaType: string };

/** A successful reply, decoded. */
export interface Accepted extends Pick<HttpReply, "status" | "headers"> {
  payload: Payload;
  /** What the caller must know about how the reply was read. */
  note?: string | undefined;
  /** For a read: the URLs under which the API knows the request, without credentials. */
  addresses?: readonly string[] | undefined;
}

const TEXT_TYPE = /^text\/|[/+](x-)?(xml|ya?ml|toml|javascript|graphql|sql|sh|www-form-urlencoded|pem-file)$/;

export const isTextType = (mediaType: string): boolean => TEXT_TYPE.test(mediaType);

/** `undefined` when the bytes are not text in that charset. */
export function decodeText(bytes: Uint8Array, charset = "utf-8", isCut = false): string | undefined {
  try {
    // As a stream, a character that the cut split is held back and is no error.
    return new TextDecoder(charset, { fatal: true }).decode(bytes, { stream: isCut });
  } catch {
    return undefined;
  }
}

/** `undefined` for a body that is passed on as bytes. */
function readBodyText({ body, headers, stopped }: HttpReply, mediaType: string): string | undefined {
  const isJson = isJsonType(mediaType) || isJsonLines(mediaType);
  const mayBeText = mediaType ? isJson || isTextType(mediaType) : !body.includes(0);
  if (!mayBeText) return undefined;
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  const text = decodeText(body, charset, stopped !== undefined);
  // One bad byte should not make JSON or a stream unreadable.
  if (text === undefined && (isJson || isStream(mediaType))) return body.toString();
  return text;
}

/** Deeper values would overflow the stack of every step that follows. */
const MAX_DEPTH = 500;

function parseReplyJson(text: string): unknown {
  const value = parseJsonExactly(text);
  const isTooDeep = text.length > MAX_DEPTH && nestsDeeperThan(MAX_DEPTH, value);
  return isTooDeep ? undefined : value;
}

/** `undefined` unless every line is JSON. */
function parseLines(text: string, isCut: boolean): unknown[] | undefined {
  // RFC 7464 sequences put a record separator before each line.
  const lines = text.replaceAll("\u001e", "").split("\n");
  if (isCut) lines.pop();
  const values = lines.filter((line) => line.trim()).map(parseReplyJson);
  return values.includes(undefined) ? undefined : values;
}

/** Goes by the reply's own label and never by the document, which real replies break. */
export function decodePayload(reply: HttpReply): Payload {
  const { body, headers, stopped } = reply;
  if (!body.length) return { kind: "empty" };
  const mediaType = mediaTypeIn(headers["content-type"]);
  const text = readBodyText(reply, mediaType);
  if (text === undefined) return { kind: "bytes", bytes: body, mediaType: mediaType || "application/octet-stream" };

  const isLabelledLines = isJsonLines(mediaType);
  const isLabelledJson = !isLabelledLines && isJsonType(mediaType);
  const looksLikeJson = /^\s*[[{]/.test(text);
  if (isLabelledJson && !text.trim()) return { kind: "empty" };
  if (!stopped && (isLabelledJson || (!mediaType && looksLikeJson))) {
    const value = parseReplyJson(text);
    if (value !== undefined) return { kind: "json", value };
  }
  // Some streams are labelled plain JSON.
  if (isLabelledLines || (isLabelledJson && looksLikeJson)) {
    const lines = parseLines(text, stopped !== undefined);
    if (lines?.length) return { kind: "json", value: lines, isLines: true };
  }
  return { kind: "text", text, isBrokenJson: isLabelledJson && looksLikeJson };
}
