import type { Message } from "./message.ts";

/** Alternatives, each a list of words or phrases that must all occur. */
export type TextQuery = readonly (readonly string[])[];

/** A phrase in quotes, a bar, or a word. Quotes inside a word, as in JSON, are part of it. */
const TOKEN = /"([^"]+)"(?=[\s|]|$)|\||[^\s|]+/g;

/** The characters shown on each side of a hit. */
const CONTEXT_LENGTH = 100;
const MAX_EXCERPT_PARTS = 3;

export function fold(text: string): string {
  return text.normalize().toLowerCase();
}

export function parseTextQuery(text = ""): TextQuery {
  let terms: string[] = [];
  const alternatives = [terms];
  for (const [token, phrase] of text.matchAll(TOKEN)) {
    if (token === "|" || token === "OR") {
      terms = [];
      alternatives.push(terms);
    } else {
      terms.push(fold(phrase ?? token));
    }
  }
  const filled = alternatives.filter((alternative) => alternative.length > 0);
  // A text that is only a separator is looked for as it is.
  return filled.length > 0 ? filled : [[fold(text)]];
}

/** The terms of the first alternative that the title and the text hold between them. */
export function findTerms(query: TextQuery, { title = "", message }: Message): readonly string[] | undefined {
  const texts = [fold(title), fold(message)];
  return query.find((terms) => terms.every((term) => texts.some((text) => text.includes(term))));
}

function findHit(text: string, term: string): number {
  // An index into the folded text could be off, since a letter's lower case may be longer.
  return text.search(new RegExp(term.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"), "iu"));
}

/** The text around the first hit of each term. A short message needs none. */
export function excerpt(query: TextQuery, message: Message): string | undefined {
  if (message.message.length <= 2 * CONTEXT_LENGTH) return undefined;
  const text = message.message.normalize();
  const terms = findTerms(query, message)?.filter(Boolean) ?? [];
  const hits = terms.map((term) => ({ at: findHit(text, term), length: term.length })).filter(({ at }) => at >= 0);

  const parts: { start: number; end: number }[] = [];
  for (const { at, length } of hits.sort((a, b) => a.at - b.at)) {
    const part = { start: Math.max(0, at - CONTEXT_LENGTH), end: at + length + CONTEXT_LENGTH };
    const last = parts.at(-1);
    if (last && part.start <= last.end) last.end = Math.max(last.end, part.end);
    else parts.push(part);
  }
  const shown = parts.slice(0, MAX_EXCERPT_PARTS).map(({ start, end }) => {
    // A cut may fall inside an emoji.
    const part = text.slice(start, end).replace(/\p{Surrogate}/gu, "");
    return `${start > 0 ? "…" : ""}${part}${end < text.length ? "…" : ""}`;
  });
  return shown.join(" ") || undefined;
}
