import { unescape as percentDecode } from "node:querystring";
import type { Path } from "./problems.ts";

/** Parsed and not yet checked. An integer past 2^53 is a bigint. */
export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export const asObject = (value: unknown): JsonObject => (isObject(value) ? value : {});
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** YAML turns `name: 404` and `version: 2` into numbers. */
export function asText(value: unknown): string | undefined {
  return ["string", "number", "bigint"].includes(typeof value) ? String(value) : undefined;
}

/** A list of strings, or one string in its place. */
export function asTexts(value: unknown): string[] {
  return (Array.isArray(value) ? value : [value]).map(asText).filter((text) => text !== undefined);
}

export function asFlag(value: unknown): boolean | undefined {
  if (value === true || value === "true") return true;
  if (value === false || value === "false") return false;
  return undefined;
}

/** By code unit, so that the locale changes no output. */
export function compare(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

export const sortedSet = (texts: Iterable<string>): string[] => [...new Set(texts)].sort();

/** A map with no prototype, so that `constructor` and `__proto__` are keys like any other. */
export function toRecord<Value>(entries: Iterable<readonly [string, Value]>): Record<string, Value> {
  const record: Record<string, Value> = Object.create(null);
  for (const [key, value] of entries) record[key] = value;
  return record;
}

/** Maps an object's values in the order of their keys, and leaves out those that give undefined. */
export function mapSorted<Value>(
  object: unknown,
  read: (value: unknown, key: string) => Value | undefined,
): Record<string, Value> {
  const source = asObject(object);
  const record = toRecord<Value>([]);
  for (const key of Object.keys(source).sort()) {
    const value = read(source[key], key);
    if (value !== undefined) record[key] = value;
  }
  return record;
}

/** A copy without the fields that are undefined. */
export function compact<Fields extends object>(fields: Fields): Fields {
  const defined: Fields = Object.create(Object.prototype);
  for (const key in fields) if (fields[key] !== undefined && key !== "__proto__") defined[key] = fields[key];
  return defined;
}

export function getChild(value: unknown, key: string | number): unknown {
  if (Array.isArray(value)) return value[Number(key)];
  return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export const valueAt = (root: unknown, path: Path): unknown => path.reduce(getChild, root);

/** Makes an own property whatever the key. */
export function setChild(parent: object, key: string | number, value: unknown): void {
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
}

/** A deep copy that, unlike `structuredClone`, shares nothing where the original did. */
export function deepCopy(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(deepCopy);
  return isObject(value) ? toRecord(Object.entries(value).map(([key, child]) => [key, deepCopy(child)])) : value;
}

/** The keys of a reference's fragment: `#/a~1b/c%20d` gives `a/b` and `c d`. */
export function parsePointer(ref: string): string[] {
  const hash = ref.indexOf("#");
  if (hash < 0) return [];
  const keys = ref.slice(hash + 1).replace(/^\//, "");
  if (keys === "") return [];
  return keys.split("/").map((key) => percentDecode(key).replaceAll("~1", "/").replaceAll("~0", "~"));
}

export function toFragment(path: Path): string {
  const keys = path.map((key) => String(key).replaceAll("~", "~0").replaceAll("/", "~1").replaceAll("%", "%25"));
  return `#/${keys.join("/")}`;
}

/** Text for people. Its line ends and outer space depend on how the file was saved, so they are made uniform. */
export function asProse(value: unknown): string | undefined {
  return asText(value)?.replace(/\r\n?/g, "\n").trim() || undefined;
}
