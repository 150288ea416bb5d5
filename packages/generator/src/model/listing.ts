import type { ListedOperation } from "../document/types.ts";
import type { Exposure } from "../overlay/schema.ts";
import type { Path } from "../util/problems.ts";
import { didYouMean } from "../util/suggest.ts";
import type { Context } from "./context.ts";
import { toolNames } from "./names.ts";
import type { SkippedOperation } from "./types.ts";

/** An operation that the overlay exposes, as one tool or several. */
export interface Listed {
  operation: ListedOperation;
  /** Its key as the overlay writes it. */
  key: string;
  exposures: { name: string; entry: Exposure; at: Path }[];
}

export interface Listing {
  listed: Listed[];
  skipped: SkippedOperation[];
  unlisted: ListedOperation[];
}

/** Pairs the overlay's entries with the document's operations. `METHOD /path` always serves as a key. */
export function matchOverlayEntries(operations: readonly ListedOperation[], { overlay, problems }: Context): Listing {
  const byKey = new Map([
    ...operations.map((operation) => [`${operation.method} ${operation.path}`, operation] as const),
    ...operations.map((operation) => [operation.key, operation] as const),
  ]);
  const unlisted = new Set(operations);
  const stale: string[] = [];
  const skipped: SkippedOperation[] = [];
  const exposed = Object.entries(overlay.operations).flatMap(([key, entry]) => {
    const operation = byKey.get(key);
    if (!operation) stale.push(key);
    else if (!unlisted.delete(operation)) problems.overlay(["operations", key], "is listed twice", "Remove one entry.");
    else if ("skip" in entry) skipped.push({ key, method: operation.method, path: operation.path, reason: entry.skip });
    else return [{ operation, key, entry }];
    return [];
  });

  for (const key of stale) {
    const sharing = operations.filter(({ operationId }) => operationId === key).map((operation) => operation.key);
    const fix =
      sharing.length > 0
        ? `Several operations have this id. List each by its route: ${sharing.join(", ")}.`
        : didYouMean(
            key,
            [...unlisted].map((operation) => operation.key),
          );
    problems.overlay(["operations", key], "the document has no such operation", fix ?? "Remove the entry.");
  }

  const names = toolNames(exposed.filter(({ entry }) => !entry.name).map(({ operation }) => operation));
  const listed = exposed.map(({ operation, key, entry }) => ({
    operation,
    key,
    exposures: [
      { name: entry.name ?? names.get(operation) ?? key, entry, at: ["operations", key] },
      ...(entry.also ?? []).map((more, index) => ({
        name: more.name,
        entry: more,
        at: ["operations", key, "also", index],
      })),
    ],
  }));
  return { listed, skipped, unlisted: [...unlisted] };
}
