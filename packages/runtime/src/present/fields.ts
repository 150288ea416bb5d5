import { Decimal, isObject, type JsonObject } from "../util/json.ts";
import type { List } from "../util/list.ts";
import { cutToBytes } from "../util/text.ts";
import type { Note } from "./result.ts";

/** A path still to be followed, and the field of `_fields` that it came from. */
type Wanted = { rest: string; field: string };

const MAX_NAMES_SHOWN = 40;
const MAX_LISTING_BYTES = 600;

function pickMembers(object: JsonObject, wanted: readonly Wanted[], found: Set<string>): JsonObject {
  const entries: [string, unknown][] = [];
  for (const [key, member] of Object.entries(object)) {
    let isWhole = false;
    const deeper: Wanted[] = [];
    // Keys are compared with the path's start, not with its split parts, so that a key may hold a dot.
    for (const { rest, field } of wanted) {
      const isWildcard = rest === "*" || rest.startsWith("*.");
      const head = isWildcard ? "*" : key;
      if (rest === head) {
        isWhole = true;
        found.add(field);
      } else if (rest.startsWith(`${head}.`)) {
        deeper.push({ rest: rest.slice(head.length + 1), field });
      }
    }
    // Deeper paths are followed even into a member that is kept whole, so that they count as found.
    const goesDeeper = deeper.length > 0 && typeof member === "object" && !(member instanceof Decimal);
    const part = goesDeeper ? pick(member, deeper, found) : undefined;
    if (isWhole) entries.push([key, member]);
    else if (goesDeeper) entries.push([key, part]);
  }
  return Object.fromEntries(entries);
}

function pick(value: unknown, wanted: readonly Wanted[], found: Set<string>): unknown {
  if (Array.isArray(value)) return value.map((item) => pick(item, wanted, found));
  return isObject(value) ? pickMembers(value, wanted, found) : value;
}

/** Takes `$.rows[*].id` as well as `rows.id`. */
function parseField(field: string): Wanted {
  return { rest: field.replace(/\[\*?\]/g, "").replace(/^\$?\./, ""), field };
}

/** Applies `_fields`. In a reply that wraps a list, a path may start at the root or at an item. */
export function pickFields(
  value: unknown,
  fields: readonly string[],
  list: List | undefined,
): { value: unknown; missing: string[] } {
  const found = new Set<string>();
  const fromRoot = fields.map(parseField);
  let picked = pick(value, fromRoot, found);

  const isWrapped = list !== undefined && list.path.length > 0 && !list.isMap;
  if (isWrapped && !fields.every((field) => found.has(field))) {
    const fromItem = fromRoot.map(({ rest, field }) => ({ rest: [...list.path, rest].join("."), field }));
    picked = pick(value, [...fromRoot, ...fromItem], found);
  }
  return { value: picked, missing: fields.filter((field) => !found.has(field)) };
}

/** Names the paths that matched nothing beside the fields that exist. */
export function describeMissing(missing: string[], value: unknown, list: List | undefined, budget: number): Note[] {
  // An empty list says nothing of its items' fields.
  if (!missing.length || list?.items.length === 0) return [];
  const firstItem = list?.isMap ? undefined : list?.items[0];
  const names = [value, firstItem].filter(isObject).flatMap((sample) => Object.keys(sample));
  const bytes = Math.min(MAX_LISTING_BYTES, Math.floor(budget / 8));
  const absent = cutToBytes(missing.join(", "), bytes);
  const present = cutToBytes(names.slice(0, MAX_NAMES_SHOWN).join(", "), bytes);
  return [{ kind: "fields", text: `The reply has no ${absent}. Its fields include: ${present}.` }];
}
