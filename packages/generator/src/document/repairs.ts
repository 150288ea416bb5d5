import type { JSONValue } from "json-p3";
import { asList, asObject, deepCopy, getChild, isObject, type JsonObject, setChild, valueAt } from "../util/json.ts";
import type { Problems } from "../util/problems.ts";
import { LIMITS } from "./limits.ts";

/** One action of the OpenAPI Overlay standard. `target` and `copy` are JSONPath queries. */
export interface Repair {
  target: string;
  update?: unknown;
  copy?: string | undefined;
  remove?: boolean | undefined;
}

interface Match {
  value: unknown;
  location: (string | number)[];
}

class RepairError extends Error {
  readonly key: keyof Repair;
  readonly fix: string;

  constructor(key: keyof Repair, message: string, fix: string) {
    super(message);
    this.key = key;
    this.fix = fix;
  }
}

/** Applies OpenAPI Overlay 1.1 actions, in order, to a copy. Unlike in the standard, a target must match. */
export async function applyRepairs(
  source: JsonObject,
  repairs: readonly Repair[],
  problems: Problems,
): Promise<JsonObject> {
  const { JSONPathEnvironment, JSONPathError } = await import("json-p3");
  const paths = new JSONPathEnvironment({ maxRecursionDepth: 2 * LIMITS.depth });
  const document = asObject(deepCopy(source));

  function select(key: "target" | "copy", query: string): Match[] {
    try {
      const nodes = isQueryable(document) ? paths.query(query, document).nodes : [];
      if (nodes.length > 0) return [...new Map(nodes.map((node) => [JSON.stringify(node.location), node])).values()];
    } catch (error) {
      if (!(error instanceof JSONPathError)) throw error;
      throw new RepairError(key, `is not a JSONPath: ${error.message}`, "Write it like $.paths['/pets'].get");
    }
    const fix =
      "Remove the repair if the document no longer needs it. Paths are those of OpenAPI 3.1, also for Swagger 2.0.";
    throw new RepairError(key, `${query} matches nothing in the document`, fix);
  }

  for (const [index, repair] of repairs.entries()) {
    try {
      apply(document, repair, select);
    } catch (error) {
      if (!(error instanceof RepairError)) throw error;
      problems.overlay(["repairs", index, error.key], error.message, error.fix);
    }
  }
  return document;
}

/** The library's type for its input. It only compares values, so a bigint among them does no harm. */
function isQueryable(value: unknown): value is JSONValue {
  return isObject(value);
}

function apply(document: JsonObject, repair: Repair, select: (key: "target" | "copy", query: string) => Match[]): void {
  const actions = [repair.update !== undefined, repair.copy !== undefined, repair.remove === true].filter(Boolean);
  if (actions.length !== 1) {
    throw new RepairError(
      "target",
      `has ${actions.length} actions`,
      "Give one of `update`, `copy` and `remove: true`.",
    );
  }
  const matches = select("target", repair.target);
  if (repair.remove) {
    remove(document, matches);
    return;
  }
  const key = repair.copy === undefined ? "update" : "copy";
  const sources = repair.copy === undefined ? [{ value: repair.update }] : select("copy", repair.copy);
  if (sources.length > 1) throw new RepairError(key, `matches ${sources.length} places`, "Make it match exactly one.");
  const change = deepCopy(sources[0]?.value);
  for (const { value, location } of matches) {
    // At the target itself, a list also takes a single item.
    const next = merge(value, Array.isArray(value) ? [change].flat() : change, key);
    const parent = valueAt(document, location.slice(0, -1));
    if (next !== value && typeof parent === "object" && parent) setChild(parent, location.at(-1) ?? "", next);
  }
}

function describeShape(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "a map" : "a plain value";
}

function merge(target: unknown, change: unknown, key: keyof Repair): unknown {
  if (target === undefined || target === null) return deepCopy(change);
  if (describeShape(target) !== describeShape(change)) {
    const message = `cannot merge ${describeShape(change)} into ${describeShape(target)}`;
    throw new RepairError(key, message, "Remove the old value with a repair before this one.");
  }
  if (Array.isArray(target)) {
    target.push(...asList(change).map(deepCopy));
    return target;
  }
  if (!isObject(target)) return change;
  for (const [name, value] of Object.entries(asObject(change))) {
    setChild(target, name, merge(getChild(target, name), value, key));
  }
  return target;
}

function remove(document: JsonObject, matches: Match[]): void {
  if (matches.some(({ location }) => location.length === 0)) {
    throw new RepairError("target", "would remove the whole document", "Narrow the target.");
  }
  // Parents are found first, and later list items go first, so that no removal shifts another.
  const places = matches
    .map(({ location }) => ({ parent: valueAt(document, location.slice(0, -1)), key: location.at(-1) ?? "" }))
    .sort((a, b) => (Number(b.key) || 0) - (Number(a.key) || 0));
  for (const { parent, key } of places) {
    if (Array.isArray(parent)) parent.splice(Number(key), 1);
    else if (isObject(parent)) delete parent[key];
  }
}
