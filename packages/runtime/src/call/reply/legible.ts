import { type Accepted, decodeText } from "./payload.ts";

/** Text has no control characters but tabs, line and page breaks, and the escapes that colour a log. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: finding them is its job.
const CONTROL = /[^\P{Cc}\s\x1b]/u;

/** The reply as text if its bytes are UTF-8 text, whatever its label. A PDF may be all ASCII and is still no text. */
export function makeLegible(reply: Accepted): Accepted {
  const { payload } = reply;
  if (payload.kind !== "bytes") return reply;
  const decoded = decodeText(payload.bytes);
  if (decoded === undefined || CONTROL.test(decoded) || decoded.startsWith("%PDF-")) return reply;
  // This keeps a byte order mark, so that the text can be saved as the same bytes.
  return { ...reply, payload: { kind: "text", text: payload.bytes.toString() } };
}
