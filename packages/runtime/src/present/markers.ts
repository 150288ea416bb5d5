// The fields beside a list that tell whether it is complete. Without them, part of a list would look like all of it.
import { isObject, type JsonObject } from "../util/json.ts";
import { findList } from "../util/list.ts";
import { own } from "../util/paths.ts";

const MARKER =
  /\b(next|cursors?|more|(in)?complete|truncated|partial|paging|pagination|continuation|continue|marker|bookmark|remaining|scroll|page info|page token|last page|is last|total pages|last evaluated)\b|^(after|last|done)$/;
const TOTAL = /^(estimated )?total\b|^count$/;
/** Where a hand-written tool explains its own result. */
const REMARK = /^(notes?|notice|warnings?)$/;
/** As in `meta.links.next`. */
const MAX_NESTING = 2;

export interface MarkerRules {
  /** A note already tells how the reply's own list goes on. */
  isPaged: boolean;
  /** The names that hand-written code chose cannot be known, so its flags and remarks all stay. */
  isHandWritten: boolean;
}

/** `has next page` of `hasNextPage` or `has_next_page`. */
function splitWords(key: string): string {
  const spaced = key.replace(/(?<=[a-z])(?=[A-Z])|[^a-zA-Z]+/g, " ");
  return spaced.trim().toLowerCase();
}

function isMarker(key: string, member: unknown, count: number, { isHandWritten }: MarkerRules): boolean {
  const words = splitWords(key);
  if (isHandWritten && (typeof member === "boolean" || REMARK.test(words))) return true;
  if (TOTAL.test(words) && Number(String(member)) > count) return true;
  return MARKER.test(words) && !Array.isArray(member);
}

/** Adds to `picked` the markers that `source` holds about a list of `count` items. */
function addMarkers(source: JsonObject, picked: JsonObject, count: number, rules: MarkerRules, depth = 0): JsonObject {
  const entries = new Map(Object.entries(picked));
  for (const [key, member] of Object.entries(source)) {
    const kept = own(picked, key);
    if (kept === member) continue;
    if (isMarker(key, member, count, rules)) {
      // Whoever picks inside a marker has seen it.
      if (kept === undefined) entries.set(key, member);
    } else if (isObject(member) && depth < MAX_NESTING) {
      const nested = addMarkers(member, isObject(kept) ? kept : {}, count, rules, depth + 1);
      if (Object.keys(nested).length) entries.set(key, nested);
    }
  }
  return Object.fromEntries(entries);
}

/** Puts back what `_fields` dropped beside each list that it kept. */
export function keepMarkers(source: unknown, picked: unknown, rules: MarkerRules): unknown {
  if (source === picked) return picked;
  if (Array.isArray(source) && Array.isArray(picked)) {
    return picked.map((item, index) => keepMarkers(source[index], item, { isPaged: false, isHandWritten: false }));
  }
  if (!isObject(source) || !isObject(picked)) return picked;

  const entries = Object.entries(picked).map(([key, member]) => [key, keepMarkers(own(source, key), member, rules)]);
  const kept: JsonObject = Object.fromEntries(entries);
  const list = rules.isPaged ? undefined : findList(kept);
  return list ? addMarkers(source, kept, list.items.length, rules) : kept;
}
