export const REDACTED = "[redacted]";

/** Where a secret lies in a text. `end` is the first position after it. */
export interface Span {
  start: number;
  end: number;
}

export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Puts one mark in place of each span. Spans that overlap share one, so that no secret is left half shown. */
export function redactSpans(text: string, spans: readonly Span[]): string {
  let redacted = "";
  let position = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= start) continue;
    if (start >= position) redacted += text.slice(position, start) + REDACTED;
    position = Math.max(position, end);
  }
  return redacted + text.slice(position);
}

/** Each match of a global pattern. */
export function findMatches(text: string, pattern: RegExp): Span[] {
  // Most texts hold no secret, and `matchAll` copies the pattern.
  if (text.search(pattern) < 0) return [];
  return Array.from(text.matchAll(pattern), (match) => ({ start: match.index, end: match.index + match[0].length }));
}
