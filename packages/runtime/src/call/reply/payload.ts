import { isUtf8 } from "node:buffer";
import type { HttpReply } from "../../host/node/transport.ts";
import { parseJson } from "../../util/json.ts";
import { isJsonLines, mediaTypeIn } from "../../util/media-types.ts";
import { nestsDeeperThan } from "../../util/paths.ts";
import { isJsonType } from "../request/styles.ts";

export type Payload =
  | { kind: "empty" }
  | { kind: "json"; value: unknown; isLines?: true }
  /** `isBrokenJson`: labelled JSON and begins like it, but does not parse. */
  | { kind: "text"; text: string; isBrokenJson?: boolean }
  | { kind: "bytes"; bytes: Buffer; mediaType: string };

const TEXT_TYPE = /^text\/|[/+](x-)?(xml|ya?ml|toml|javascript|graphql|sql|sh|www-form-urlencoded|pem-file)$/;

/** `undefined` when the bytes are not text in that charset; they are then passed on intact. */
function decodeText({ body, headers, stopped }: HttpReply): string | undefined {
  const charset = /;\s*charset="?([\w.:-]+)/i.exec(headers["content-type"] ?? "")?.[1];
  try {
    // As a stream, a character that the cut split is held back and is no error.
    return new TextDecoder(charset, { fatal: true }).decode(body, { stream: stopped !== undefined });
  } catch {
    return undefined;
  }
}

/** Deeper values would overflow the stack of every step that follows. */
const MAX_DEPTH = 500;

function parseReplyJson(text: string): unknown {
  const value = parseJson(text);
  return text.length > MAX_DEPTH && nestsDeeperThan(MAX_DEPTH, value) ? undefined : value;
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
  const isLines = isJsonLines(mediaType);
  const isJson = !isLines && isJsonType(mediaType);
  const isText = isLines || isJson || TEXT_TYPE.test(mediaType) || (!mediaType && isUtf8(body) && !body.includes(0));
  // Broken JSON must not pass as bytes, which are not redacted.
  const text = isText ? (decodeText(reply) ?? (isJson || isLines ? body.toString() : undefined)) : undefined;
  if (text === undefined) return { kind: "bytes", bytes: body, mediaType: mediaType || "application/octet-stream" };

  const looksLikeJson = /^\s*[[{]/.test(text);
  const value = !stopped && (isJson || (!mediaType && looksLikeJson)) ? parseReplyJson(text) : undefined;
  if (value !== undefined) return { kind: "json", value };
  if (isJson && !text.trim()) return { kind: "empty" };
  // Some streams are labelled plain JSON.
  const lines = isLines || (isJson && looksLikeJson) ? parseLines(text, stopped !== undefined) : undefined;
  if (lines?.length) return { kind: "json", value: lines, isLines: true };
  return { kind: "text", text, isBrokenJson: isJson && looksLikeJson };
}
