import { isObject, type JsonObject } from "./json.ts";

/** Object keys from the root of a JSON value. */
export type FieldPath = readonly string[];

/**
 * Matches a field whose object keys end with these. Lists are transparent, `*` is any one key, and a leading `$` is
 * the root: `["token"]` is every `token`, `["$", "token"]` only the outermost.
 */
export type FieldPattern = readonly string[];

/** Reads only own properties, so that `constructor` is a name like any other. */
export function own<Value>(record: Readonly<Record<string, Value>> | undefined, key: string): Value | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valueAt(root: unknown, path: FieldPath): unknown {
  return path.reduce((value, key) => (isObject(value) ? own(value, key) : undefined), root);
}

/** A copy with `value` at `path`. Missing objects on the way are made. */
export function withValueAt(root: unknown, [key, ...rest]: FieldPath, value: unknown): unknown {
  if (key === undefined) return value;
  const parent = isObject(root) ? root : {};
  return { ...parent, [key]: withValueAt(own(parent, key), rest, value) };
}

/** Like `valueAt`, but passes through lists, so it may find many. */
export function valuesAt(root: unknown, path: FieldPath): unknown[] {
  if (Array.isArray(root)) return root.flatMap((item) => valuesAt(item, path));
  const [key, ...rest] = path;
  if (key === undefined) return [root];
  return isObject(root) && Object.hasOwn(root, key) ? valuesAt(root[key], rest) : [];
}

/** Whether a field's keys end with the pattern or, after a leading `$`, are all of it. */
export function matches(pattern: FieldPattern, path: FieldPath): boolean {
  const isAnchored = pattern.length > 1 && pattern[0] === "$";
  const keys = isAnchored ? pattern.slice(1) : pattern;
  const start = path.length - keys.length;
  if (start < 0 || (isAnchored && start > 0)) return false;
  return keys.every((key, index) => key === "*" || key === path[start + index]);
}

/**
 * Replaces each scalar by what `change` gives for it and its object keys, and each key by what `rename` gives. What holds
 * no change is the same object as before, so `===` tells whether anything changed. `path` is reused between calls.
 */
export function mapScalars(
  root: unknown,
  change: (scalar: unknown, path: FieldPath) => unknown,
  rename?: (key: string) => string,
): unknown {
  const path: string[] = [];

  function visitList(list: unknown[]): unknown[] {
    const items = list.map(visit);
    const isUnchanged = items.every((item, index) => item === list[index]);
    return isUnchanged ? list : items;
  }

  function visitObject(object: JsonObject): JsonObject {
    const entries: [string, unknown][] = [];
    let isChanged = false;
    for (const key of Object.keys(object)) {
      path.push(key);
      const member = visit(object[key]);
      path.pop();
      const name = rename?.(key) ?? key;
      if (name !== key || member !== object[key]) isChanged = true;
      entries.push([name, member]);
    }
    return isChanged ? Object.fromEntries(entries) : object;
  }

  function visit(value: unknown): unknown {
    if (Array.isArray(value)) return visitList(value);
    if (isObject(value)) return visitObject(value);
    return change(value, path);
  }

  return visit(root);
}

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(levels - 1, member));
}
