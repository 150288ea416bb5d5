import { isObject, toJson } from "./json.ts";
import type { FieldPath } from "./paths.ts";
import { valueAt, withValueAt } from "./paths.ts";

/** The list that a reply is mostly made of. */
export interface List {
  path: FieldPath;
  items: unknown[];
  /** An object of many keys, whose items are its entries. */
  isMap: boolean;
}

const MAX_WRAPPERS = 3;
const MIN_MAP_KEYS = 100;

function readList(path: FieldPath, value: unknown): List | undefined {
  if (Array.isArray(value)) return { path, items: value, isMap: false };
  if (!isObject(value) || Object.keys(value).length < MIN_MAP_KEYS) return undefined;
  return { path, items: Object.entries(value), isMap: true };
}

function collectLists(value: unknown, path: FieldPath): List[] {
  const list = readList(path, value);
  if (list) return [list];
  if (!isObject(value) || path.length === MAX_WRAPPERS) return [];
  return Object.entries(value).flatMap(([key, member]) => collectLists(member, [...path, key]));
}

/** The list at `path`, or else the largest. */
export function findList(value: unknown, path?: FieldPath): List | undefined {
  const declared = path && readList(path, valueAt(value, path));
  if (declared) return declared;
  const lists = collectLists(value, []);
  if (lists.length < 2) return lists[0];
  const sizes = lists.map(({ items }) => toJson(items).length);
  const largest = sizes.reduce((a, b) => Math.max(a, b));
  return lists[sizes.indexOf(largest)];
}

/** A copy of `value` whose list holds these items. */
export function withItems(value: unknown, { path, isMap }: List, items: unknown[]): unknown {
  if (!isMap) return withValueAt(value, path, items);
  const entries = items.filter(Array.isArray).map(([key, member]) => [key, member]);
  return withValueAt(value, path, Object.fromEntries(entries));
}
