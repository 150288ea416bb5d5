import { distance } from "fastest-levenshtein";

const fold = (word: string): string => word.toLowerCase().replace(/[-_\s]/g, "");

/** No name is this long, and the cost of comparing grows with the length. */
const MAX_WORD_LENGTH = 200;

/** The candidate that a mistyped word most likely meant, if one is near enough. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > MAX_WORD_LENGTH) return undefined;
  const maxEdits = Math.max(2, word.length / 4);
  const near = [...candidates]
    .map((candidate) => ({ candidate, edits: distance(fold(word), fold(candidate)) }))
    // With as many edits as letters, any short name would match.
    .filter(({ edits }) => edits <= maxEdits && edits < word.length);
  near.sort((a, b) => a.edits - b.edits);
  return near[0]?.candidate;
}
