import type { FieldPath } from "../contract/operation.ts";
import { isObject, toJson } from "./json.ts";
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

function listAt(path: FieldPath, value: unknown): List | undefined {
  if (Array.isArray(value)) return { path, items: value, isMap: false };
  if (!isObject(value) || Object.keys(value).length < MIN_MAP_KEYS) return undefined;
  return { path, items: Object.entries(value), isMap: true };
}

function listsIn(value: unknown, path: FieldPath): List[] {
  const list = listAt(path, value);
  if (list) return [list];
  if (!isObject(value) || path.length === MAX_WRAPPERS) return [];
  return Object.entries(value).flatMap(([key, member]) => listsIn(member, [...path, key]));
}

/** The list at `path`, or else the largest. */
export function findList(value: unknown, path?: FieldPath): List | undefined {
  const declared = path && listAt(path, valueAt(value, path));
  if (declared) return declared;
  const lists = listsIn(value, []);
  if (lists.length < 2) return lists[0];
  const sizes = lists.map(({ items }) => toJson(items).length);
  return lists[sizes.indexOf(sizes.reduce((a, b) => Math.max(a, b)))];
}

export function withItems(value: unknown, { path, isMap }: List, items: unknown[]): unknown {
  return withValueAt(
    value,
    path,
    isMap ? Object.fromEntries(items.filter(Array.isArray).map(([key, member]) => [key, member])) : items,
  );
}
