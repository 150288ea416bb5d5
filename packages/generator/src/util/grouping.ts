import type { Problem } from "./problems.ts";
import { groupBy } from "./values.ts";

/** Up to this many problems of one kind are each shown. */
const MAX_SHOWN_SINGLY = 10;
const OTHERS_NAMED = 5;

/** Quoted text, and any word with a capital, a digit or the punctuation of a name or path. */
const PARTICULARS = /`[^`]*`|"[^"]*"|\S*[A-Z\d_/.{-]\S*/g;

/** Problems are of one kind if they say the same of different things. */
function findKind({ place = "", message }: Problem): string {
  const [section] = place.split(/[.[]/);
  const words = message
    .replace(PARTICULARS, "")
    .replace(/ in \S*/g, "")
    .split(" ");
  return [section, ...words.filter(Boolean)].join(" ");
}

function nameSubject({ file, place, message }: Problem, first: Problem): string {
  if (file !== first.file) return file.split(/[\\/]/).at(-1) ?? file;
  if (place && place !== first.place) return place;
  return /`([^`]*)`/.exec(message)?.[1] ?? message;
}

/** Folds each long run of one kind into its first problem, which then gives the count and names a few more. */
export function groupProblems(problems: readonly Problem[]): Problem[] {
  const folded = new Map<Problem, Problem | undefined>();
  for (const [first, ...others] of groupBy(problems, findKind).values()) {
    if (!first || others.length < MAX_SHOWN_SINGLY) continue;
    const named = others.slice(0, OTHERS_NAMED).map((other) => nameSubject(other, first));
    const rest = `The others: ${named.join(", ")} and ${others.length - named.length} more.`;
    const fix = [first.fix?.trimEnd(), rest].filter(Boolean).join("\n");
    folded.set(first, { ...first, message: `${first.message} (the first of ${others.length + 1} of this kind)`, fix });
    for (const other of others) folded.set(other, undefined);
  }
  return problems.flatMap((problem) => (folded.has(problem) ? (folded.get(problem) ?? []) : problem));
}
