import { distance } from "fastest-levenshtein";

const fold = (word: string): string => word.toLowerCase().replace(/[-_\s]/g, "");

/** No name is this long, and the cost of comparing grows with the length. */
const MAX_WORD_LENGTH = 200;

/** The candidate that a mistyped word most likely meant, if one is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_WORD_LENGTH) return undefined;
  return [...candidates]
    .map((candidate) => ({ candidate, edits: distance(fold(word), fold(candidate)) }))
    .filter(({ edits }) => edits <= Math.max(2, word.length / 4) && edits < word.length)
    .sort((a, b) => a.edits - b.edits)[0]?.candidate;
}
