import { type Document, listOperations } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { isObject, valueAt } from "../util/json.ts";
import { routePattern, type Surface } from "./surface.ts";

export interface Rename {
  /** The overlay's key. */
  from: string;
  /** The document's key. */
  to: string;
  /** The tool's name so far. A skipped operation has none. */
  name: string | undefined;
  at: string[];
}

/** Pairs each entry that lost its operation with the unlisted operation that now has the same method and path. */
export function findRenames(document: Document, overlay: Overlay, previous: Surface | undefined): Rename[] {
  const operations = listOperations(document);
  const keys = new Set(operations.map(({ key }) => key));
  const routes = new Set(operations.map(({ method, path }) => `${method} ${path}`));
  const unlisted = operations.filter(({ key }) => !(key in overlay.operations));
  return (previous?.operations ?? []).flatMap(({ key, route, name }) => {
    if (keys.has(key) || !(key in overlay.operations)) return [];
    // An entry keyed by its route still applies, and a skipped one has no name to keep.
    if (key === route && !name && routes.has(key)) return [];
    const index = unlisted.findIndex(({ method, path }) => routePattern(`${method} ${path}`) === routePattern(route));
    return index < 0 ? [] : unlisted.splice(index, 1).map(({ key: to, at }) => ({ from: key, to, name, at }));
  });
}

/**
 * Gives each renamed operation the overlay's key as its id, in place. All that the overlay says under that key then
 * still applies: its entry, its secrets, and the entries that read from it.
 */
export function applyRenames(document: Document, overlay: Overlay, renames: Rename[]): void {
  if (renames.length === 0) return;
  // An id that was repeated must not become unique, and so a key, because its twin is renamed.
  const ids = new Map(renames.map(({ from, to }) => [to, from]));
  for (const { key, operationId, at } of listOperations(document)) {
    const operation = valueAt(document, at);
    const isTwin =
      key !== operationId && renames.some((rename) => valueAt(document, [...rename.at, "operationId"]) === operationId);
    if (isObject(operation) && !ids.has(key) && isTwin) operation.operationId = key;
  }
  for (const { from, name, at } of renames) {
    const [operation, entry] = [valueAt(document, at), overlay.operations[from]];
    if (isObject(operation)) operation.operationId = from;
    if (entry && "danger" in entry && name) entry.name ??= name;
  }
}
