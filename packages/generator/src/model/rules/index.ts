// This folder applies the overlay's `rules`. They act on top of the entries, in their order, and only an entry exposes.

import type { ListedOperation } from "../../document/types.ts";
import type { Rule } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import type { Context } from "../context.ts";
import { matchesOperation, suggestPattern } from "./patterns.ts";
import { applyToTools, type RuledTool } from "./tools.ts";

const TOOL_KEYS = ["danger", "toolset", "auth", "paging", "arguments"] as const;

export interface MatchedRule {
  rule: Rule;
  at: Path;
  operations: ReadonlySet<ListedOperation>;
}

/** Finds each rule's operations, and reports a rule that could have no effect. */
export function matchRules(operations: readonly ListedOperation[], context: Context): MatchedRule[] {
  return context.overlay.rules.map((rule, index) => {
    const at = ["rules", index];
    checkKeys(rule, at, context);
    const matched = findMatches(rule.match, operations, [...at, "match"], context);
    const excepted = findMatches(rule.except ?? [], operations, [...at, "except"], context);
    const left = [...matched].filter((operation) => !excepted.has(operation));
    if (matched.size > 0 && left.length === 0) {
      context.problems.overlay([...at, "except"], "leaves the rule no operation", "Narrow it, or remove the rule.");
    }
    return { rule, at, operations: new Set(left) };
  });
}

function checkKeys(rule: Rule, at: Path, { problems }: Context): void {
  const toolKeys = TOOL_KEYS.filter((key) => rule[key] !== undefined);
  if (rule.skip) {
    for (const key of toolKeys) problems.overlay([...at, key], "cannot stand beside `skip`", "Remove one of the two.");
  } else if (rule.unlisted) {
    problems.overlay([...at, "unlisted"], "needs `skip` beside it, since a rule never exposes an operation");
  } else if (toolKeys.length === 0) {
    problems.overlay(at, "decides nothing", `Give it one of: skip, ${TOOL_KEYS.join(", ")}.`);
  }
}

function findMatches(
  written: string | string[],
  operations: readonly ListedOperation[],
  at: Path,
  { problems }: Context,
): Set<ListedOperation> {
  const matches = new Set<ListedOperation>();
  for (const [index, pattern] of [written].flat().entries()) {
    const found = operations.filter((operation) => matchesOperation(pattern, operation));
    for (const operation of found) matches.add(operation);
    if (found.length > 0) continue;
    const place = Array.isArray(written) ? [...at, index] : at;
    problems.overlay(place, `\`${pattern}\` matches no operation`, suggestPattern(pattern, operations));
  }
  return matches;
}

/** Why a rule skips the operation, if one does. */
export function findSkipReason(
  rules: readonly MatchedRule[],
  operation: ListedOperation,
  { hasEntry }: { hasEntry: boolean },
): string | undefined {
  const applying = rules.filter(({ rule, operations }) => operations.has(operation) && !(rule.unlisted && hasEntry));
  return applying.findLast(({ rule }) => rule.skip)?.rule.skip;
}

/** Gives each tool the entry that the rules make of it. */
export function applyRules(rules: readonly MatchedRule[], tools: readonly RuledTool[], context: Context): void {
  for (const { rule, at, operations } of rules) {
    if (rule.skip || operations.size === 0) continue;
    const matched = tools.filter(({ operation }) => operations.has(operation));
    applyToTools(rule, at, matched, context);
  }
}
