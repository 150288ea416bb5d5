import type { CatalogTool } from "../contract/catalog.ts";

/** At most `length` characters on one line, ending between words where it can. */
export function shorten(text: string, length: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  if (line.length <= length) return line;
  const start = line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const wordEnd = start.lastIndexOf(" ");
  return `${wordEnd > length / 2 ? start.slice(0, wordEnd) : start}…`;
}

export function firstSentence(text: string): string {
  return text.trim().split(/(?<!\b(?:e\.g|i\.e|etc|vs)\.)(?<=[.!?])\s|\n/, 1)[0] ?? "";
}

/** A description of about `length` characters that still holds the whole warning. */
export function shortenDescription({ description, warning }: CatalogTool, length: number): string {
  if (description.length <= length) return description;
  if (!warning) return shorten(description, length);
  const rest = description.replace(warning, "");
  return `${shorten(rest, Math.max(80, length - warning.length - 10))} Warning: ${warning}`;
}
