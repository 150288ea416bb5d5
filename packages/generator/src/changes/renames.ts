import { type Document, listOperations } from "../document/types.ts";
import type { Overlay } from "../overlay/schema.ts";
import { isObject, valueAt } from "../util/json.ts";
import { type Surface, toRoutePattern } from "./surface.ts";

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
  const unlisted = new Set(operations.filter(({ key }) => !(key in overlay.operations)));

  const renames: Rename[] = [];
  for (const { key, route, name } of previous?.operations ?? []) {
    const hasLostOperation = key in overlay.operations && !keys.has(key);
    // An entry keyed by its route still applies, and a skipped one has no name to keep.
    const isSkippedByRoute = key === route && !name && routes.has(key);
    if (!hasLostOperation || isSkippedByRoute) continue;

    const pattern = toRoutePattern(route);
    const successor = [...unlisted].find(({ method, path }) => toRoutePattern(`${method} ${path}`) === pattern);
    if (!successor) continue;
    unlisted.delete(successor);
    renames.push({ from: key, to: successor.key, name, at: successor.at });
  }
  return renames;
}

/**
 * Gives each renamed operation the overlay's key as its id, in place. All that the overlay says under that key then
 * still applies: its entry, its secrets, and the entries that read from it.
 */
export function applyRenames(document: Document, overlay: Overlay, renames: Rename[]): void {
  if (renames.length === 0) return;
  // An id that was repeated must not become unique, and so a key, because its twin is renamed.
  const renamedKeys = new Set(renames.map(({ to }) => to));
  const renamedIds = new Set(renames.map(({ at }) => valueAt(document, [...at, "operationId"])));
  for (const { key, operationId, at } of listOperations(document)) {
    const operation = valueAt(document, at);
    const isTwin = key !== operationId && renamedIds.has(operationId) && !renamedKeys.has(key);
    if (isTwin && isObject(operation)) operation.operationId = key;
  }
  for (const { from, name, at } of renames) {
    const operation = valueAt(document, at);
    const entry = overlay.operations[from];
    if (isObject(operation)) operation.operationId = from;
    if (entry && "danger" in entry && name) entry.name ??= name;
  }
}
