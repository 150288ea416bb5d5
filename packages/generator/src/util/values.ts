import { createHash } from "node:crypto";

/** A short mark that depends on the text alone, so a name that carries it stays put. */
export function fingerprint(text: string, length = 4): string {
  return createHash("sha256").update(text).digest("hex").slice(0, length);
}

export function distinct<Item>(items: Iterable<Item>): Item[] {
  return [...new Map([...items].map((item) => [JSON.stringify(item), item])).values()];
}

export function groupBy<Item, Key>(items: Iterable<Item>, getKey: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = getKey(item);
    const group = groups.get(key) ?? [];
    group.push(item);
    groups.set(key, group);
  }
  return groups;
}

/** So that an empty list is left out of the output. */
export function ifAny<Item>(items: Item[] | undefined): Item[] | undefined {
  return items?.length ? items : undefined;
}

export function recordIfAny<Value>(entries: (readonly [string, Value])[]): Record<string, Value> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** An overlay's field: keys joined by dots, or a list of keys. */
export function toFieldPath(field: string | readonly string[]): readonly string[] {
  return typeof field === "string" ? field.split(".") : field;
}
