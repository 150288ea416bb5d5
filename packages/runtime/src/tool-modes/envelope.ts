import { refusal } from "../call/input/check.ts";
import { BUILT_IN_ARGUMENTS, type CatalogTool, type PortableSchema } from "../contract/catalog.ts";
import { isObject, type JsonObject, parseJson } from "../util/json.ts";

export const CONFIRM: PortableSchema = {
  type: "boolean",
  description: "true runs a write; else most give a preview.",
};

export const FIELDS: PortableSchema = {
  type: "array",
  items: { type: "string" },
  description: 'Only these result fields, e.g. ["id","user.name"]',
};

const TAKEN_BY_ALL = new Set<string>([...BUILT_IN_ARGUMENTS, "_next"]);

function takes({ inputSchema }: CatalogTool, name: string): boolean {
  return Object.hasOwn(inputSchema.properties, name) || TAKEN_BY_ALL.has(name);
}

function isSameValue(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = Object.keys(a);
    if (keys.length !== Object.keys(b).length) return false;
    return keys.every((key) => Object.hasOwn(b, key) && isSameValue(a[key], b[key]));
  }
  return a === b;
}

/** The arguments of a call that names its operation, whether they came nested under `key`, flat beside the name, or both. */
export function unwrap(tool: CatalogTool, given: JsonObject, key = "arguments"): JsonObject {
  const { [key]: wrapped, ...flat } = given;
  const nested = typeof wrapped === "string" ? parseJson(wrapped) : wrapped;
  // An operation's own argument of that name is told from ours by what it holds.
  const isEnvelope = isObject(nested) && Object.keys(nested).every((name) => takes(tool, name));
  if (takes(tool, key) && !isEnvelope) return given;
  if (wrapped === undefined || wrapped === "" || nested === null) return flat;
  if (!isObject(nested)) throw refusal([{ path: [key], message: "expected an object" }]);

  const conflicts = Object.keys(nested).filter(
    (name) => Object.hasOwn(flat, name) && !isSameValue(flat[name], nested[name]),
  );
  const message = `has one value inside ${key} and another beside it; give it once`;
  if (conflicts.length) throw refusal(conflicts.map((name) => ({ path: [name], message })));
  return { ...flat, ...nested };
}
