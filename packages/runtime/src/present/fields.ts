import { isObject } from "../util/json.ts";
import type { List } from "../util/list.ts";

/** A path still to be followed, and the field of `_fields` that it came from. */
type Wanted = { rest: string; field: string };

function pick(value: unknown, wanted: readonly Wanted[], found: Set<string>): unknown {
  if (Array.isArray(value)) return value.map((item) => pick(item, wanted, found));
  if (!isObject(value)) return value;
  const entries: [string, unknown][] = [];
  for (const [key, member] of Object.entries(value)) {
    let isWhole = false;
    const deeper: Wanted[] = [];
    // Keys are compared with the path's start, not with its split parts, so that a key may hold a dot.
    for (const { rest, field } of wanted) {
      const head = rest === "*" || rest.startsWith("*.") ? "*" : key;
      if (rest === head) {
        isWhole = true;
        found.add(field);
      } else if (rest.startsWith(`${head}.`)) deeper.push({ rest: rest.slice(head.length + 1), field });
    }
    const part = deeper.length && typeof member === "object" ? pick(member, deeper, found) : undefined;
    if (isWhole || part !== undefined) entries.push([key, isWhole ? member : part]);
  }
  return Object.fromEntries(entries);
}

const MAX_NAMES_SHOWN = 40;

/** Applies `_fields`. In a reply that wraps a list, a path may start at the root or at an item. */
export function pickFields(
  value: unknown,
  fields: readonly string[],
  list: List | undefined,
): { value: unknown; note?: string } {
  const wrapper = list?.path.length && !list.isMap ? `${list.path.join(".")}.` : undefined;
  const wanted = fields.flatMap((field) => {
    const rest = field.replace(/\[\*?\]/g, "").replace(/^\$?\./, "");
    return wrapper
      ? [
          { rest, field },
          { rest: wrapper + rest, field },
        ]
      : [{ rest, field }];
  });
  const found = new Set<string>();
  const atRoot = pick(
    value,
    wanted.filter((_, index) => !wrapper || index % 2 === 0),
    found,
  );
  const isRootEnough = !wrapper || fields.every((field) => found.has(field));
  const picked = isRootEnough ? atRoot : pick(value, wanted, found);
  const missing = fields.filter((field) => !found.has(field));
  if (!missing.length || list?.items.length === 0) return { value: picked };
  const samples = [value, list?.isMap ? undefined : list?.items[0]].filter(isObject);
  const names = samples.flatMap((sample) => Object.keys(sample)).slice(0, MAX_NAMES_SHOWN);
  return { value: picked, note: `The reply has no ${missing.join(", ")}. Its fields include: ${names.join(", ")}.` };
}
