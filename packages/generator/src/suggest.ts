import { nearest } from "@opmint/runtime/serve/suggest";

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const meant = nearest(word, candidates);
  return meant && `Did you mean \`${meant}\`?`;
}
