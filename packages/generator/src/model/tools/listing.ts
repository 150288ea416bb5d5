import type { ListedOperation } from "../../document/types.ts";
import type { ToolEntry } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { didYouMean } from "../../util/suggest.ts";
import type { Context } from "../context.ts";
import { nameTools } from "../names.ts";
import { applyRules, findSkipReason, matchRules } from "../rules/index.ts";
import type { SkippedOperation } from "../types.ts";

/** One tool that the overlay asks for. `at` is the place of its entry in the overlay. */
export interface DeclaredTool {
  name: string;
  entry: ToolEntry;
  at: Path;
}

/** An operation that the overlay turns into one tool or several. */
export interface ExposedOperation {
  operation: ListedOperation;
  tools: DeclaredTool[];
}

export interface Listing {
  listed: ExposedOperation[];
  skipped: SkippedOperation[];
  unlisted: ListedOperation[];
}

/** Pairs the overlay's entries with the document's operations. Each tool has a copy of its entry, with the rules applied. */
export function matchOverlayEntries(operations: readonly ListedOperation[], context: Context): Listing {
  const { overlay, problems } = context;
  const rules = matchRules(operations, context);
  const operationsByKey = indexOperations(operations);
  const unlisted = new Set(operations);
  const staleKeys: string[] = [];
  const skipped: SkippedOperation[] = [];
  const exposed = [];
  for (const [key, entry] of Object.entries(overlay.operations)) {
    const operation = operationsByKey.get(key);
    if (!operation) {
      staleKeys.push(key);
      continue;
    }
    if (!unlisted.has(operation)) {
      problems.overlay(["operations", key], "is listed twice", "Remove one entry.");
      continue;
    }
    unlisted.delete(operation);
    const reason = "skip" in entry ? entry.skip : findSkipReason(rules, operation, { hasEntry: true });
    if (reason) skipped.push({ key, method: operation.method, path: operation.path, reason });
    else if (!("skip" in entry)) exposed.push({ operation, key, entry });
  }

  for (const key of staleKeys) {
    const fix = suggestFixForStaleKey(key, operations, unlisted);
    problems.overlay(["operations", key], "the document has no such operation", fix);
  }

  for (const operation of unlisted) {
    const reason = findSkipReason(rules, operation, { hasEntry: false });
    if (!reason) continue;
    unlisted.delete(operation);
    skipped.push({ key: operation.key, method: operation.method, path: operation.path, reason });
  }

  const unnamed = exposed.filter(({ entry }) => !entry.name);
  const defaultNames = nameTools(unnamed.map(({ operation }) => operation));
  const listed = exposed.map(({ operation, key, entry }): ExposedOperation => {
    const at = ["operations", key];
    const tools: DeclaredTool[] = [{ name: entry.name ?? defaultNames.get(operation) ?? key, entry: { ...entry }, at }];
    for (const [index, extra] of (entry.also ?? []).entries()) {
      tools.push({ name: extra.name, entry: { ...extra }, at: [...at, "also", index] });
    }
    return { operation, tools };
  });
  const ruledTools = listed.flatMap(({ operation, tools }) => tools.map((tool) => ({ ...tool, operation })));
  applyRules(rules, ruledTools, context);
  return { listed, skipped, unlisted: [...unlisted] };
}

/** `METHOD /path` always serves as a key, also for an operation that has an id. */
function indexOperations(operations: readonly ListedOperation[]): Map<string, ListedOperation> {
  const index = new Map<string, ListedOperation>();
  for (const operation of operations) index.set(`${operation.method} ${operation.path}`, operation);
  for (const operation of operations) index.set(operation.key, operation);
  return index;
}

function suggestFixForStaleKey(
  key: string,
  operations: readonly ListedOperation[],
  unlisted: Set<ListedOperation>,
): string {
  const routes = operations.filter(({ operationId }) => operationId === key).map((operation) => operation.key);
  if (routes.length > 0) return `Several operations have this id. List each by its route: ${routes.join(", ")}.`;
  const unlistedKeys = [...unlisted].map((operation) => operation.key);
  return didYouMean(key, unlistedKeys) ?? "Remove the entry.";
}
