// The pieces of YAML that an edit splices into an overlay.

import { stringify } from "yaml";
import { oneLine } from "../util/escapes.ts";

/** Gives the comment that goes above the entry with this key. */
export type Comment = (key: string) => string;

export function indentLines(lines: string, indent: string): string {
  return lines.replace(/^(?=.)/gm, indent);
}

export function writeInline(value: unknown): string {
  // The text may land inside brackets, where this punctuation would end it.
  const needsQuotes = typeof value === "string" && /[,[\]{}\n]/.test(value);
  return stringify(value, {
    collectionStyle: "flow",
    flowCollectionPadding: typeof value === "object" && !Array.isArray(value),
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: needsQuotes ? "QUOTE_DOUBLE" : "PLAIN",
    defaultKeyType: "PLAIN",
  }).trim();
}

export function writeBlock(added: object, comment?: Comment): string {
  let lines = "";
  for (const [key, value] of Object.entries(added)) {
    if (comment) lines += `# ${oneLine(comment(key))}\n`;
    const entry = Array.isArray(added) ? [value] : { [key]: value };
    lines += stringify(entry, { lineWidth: 0, aliasDuplicateObjects: false });
  }
  return lines;
}
