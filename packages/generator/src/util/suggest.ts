import { nearest } from "@opmint/runtime/contract";

export function didYouMean(word: string, candidates: Iterable<string>): string | undefined {
  const meant = nearest(word, candidates);
  return meant && `Did you mean \`${meant}\`?`;
}
