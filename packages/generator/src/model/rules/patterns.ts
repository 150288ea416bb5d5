import { matchesWildcard } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import { didYouMean } from "../../util/suggest.ts";

const TAGS_SHOWN = 12;

/** Whether a tag, the id or the route fits the pattern. A route may be given without its method. */
export function matchesOperation(pattern: string, { tags, operationId, method, path }: ListedOperation): boolean {
  const route = `${method} ${path}`;
  const names = [...tags];
  if (operationId) names.push(operationId);
  if (pattern.startsWith("/")) names.push(path);
  // Otherwise `get*`, which is meant for ids, would also take every GET.
  if (/[ /]/.test(pattern)) names.push(route);
  const lowered = pattern.toLowerCase();
  return matchesWildcard(pattern, route) || names.some((name) => matchesWildcard(lowered, name.toLowerCase()));
}

/** Advice for a pattern that matches nothing. */
export function suggestPattern(pattern: string, operations: readonly ListedOperation[]): string {
  const tags = [...new Set(operations.flatMap((operation) => operation.tags))];
  const names = operations.flatMap(({ key, method, path }) => [key, `${method} ${path}`]);
  const suggestion = didYouMean(pattern, [...tags, ...names]);
  if (suggestion) return suggestion;
  const advice = "Give a whole tag, operation id or `METHOD /path`, with * as a wildcard.";
  return tags.length > 0 ? `${advice} Tags include: ${tags.slice(0, TAGS_SHOWN).join(", ")}.` : advice;
}
