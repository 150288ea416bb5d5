import type { FieldPath, FieldPattern } from "../contract/operation.ts";
import { isObject } from "./json.ts";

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

export function matches(pattern: FieldPattern, path: FieldPath): boolean {
  const first = pattern.length > 1 && pattern[0] === "$" ? 1 : 0;
  const offset = path.length - pattern.length;
  if (first ? offset !== -1 : offset < 0) return false;
  return pattern.every((key, index) => index < first || key === "*" || key === path[offset + index]);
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
  function visit(value: unknown): unknown {
    if (Array.isArray(value)) {
      const items = value.map(visit);
      return items.every((item, index) => item === value[index]) ? value : items;
    }
    if (!isObject(value)) return change(value, path);
    const keys = Object.keys(value);
    // Most objects hold no change, so the copy begins only at the first one.
    let entries: [string, unknown][] | undefined;
    keys.forEach((key, index) => {
      path.push(key);
      const member = visit(value[key]);
      path.pop();
      const name = rename?.(key) ?? key;
      if (name !== key || member !== value[key]) entries ??= keys.slice(0, index).map((kept) => [kept, value[kept]]);
      entries?.push([name, member]);
    });
    return entries ? Object.fromEntries(entries) : value;
  }
  return visit(root);
}

export function nestsDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeperThan(levels - 1, member));
}
