import type { Api } from "../contract/api.ts";
import type { Result } from "./result.ts";

export interface CodedFailure {
  code: string;
  /** The failure's text, with the code on a last line. */
  text: string;
}

/** The overlay's name for a failure, for callers who were written against another server. */
export function findReasonCode({ reasonCodes = {} }: Api, { outcome, content }: Result): CodedFailure | undefined {
  for (const [code, { reasons, contains = [""] }] of Object.entries(reasonCodes)) {
    if (!reasons.some((reason) => reason === outcome)) continue;
    const text = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n");
    const fits = contains.some((phrase) => text.toLowerCase().includes(phrase.toLowerCase()));
    if (fits) return { code, text: `${text}\nReason code: ${code}` };
  }
  return undefined;
}
