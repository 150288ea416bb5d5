import { isObject, type JsonObject, measureJson } from "./json.ts";
import { cutText, findCutIndex } from "./text.ts";

/** Object keys and list indexes from the root of a JSON value. */
export type Steps = readonly (string | number)[];

/** The string, list or object at `path` has only its first `shown` UTF-16 units, items or keys left. */
export interface Cut {
  path: Steps;
  shown: number;
}

export interface Clipped {
  value: unknown;
  cuts: Cut[];
}

/** The most characters that the string at a path may keep, whatever the room. */
export type LengthLimit = (path: Steps) => number;

interface Limits {
  items: number;
  depth: number;
  length?: LengthLimit | undefined;
}

const CHARACTERS_PER_ITEM = 10;
const MIN_CHARACTERS = 40;
/** An object's keys say more than a list's further items, so more of them stay. */
const KEYS_PER_ITEM = 10;
const MAX_DEPTH = 64;

function clip(root: unknown, limits: Limits): Clipped {
  const cuts: Cut[] = [];
  const path: (string | number)[] = [];

  function recordCut(shown: number): void {
    cuts.push({ path: [...path], shown });
  }

  function clipString(text: string): string {
    const fitting = Math.max(MIN_CHARACTERS, limits.items * CHARACTERS_PER_ITEM);
    const length = Math.min(fitting, limits.length?.(path) ?? fitting);
    const shown = findCutIndex(text, length);
    if (shown === text.length) return text;
    recordCut(shown);
    return cutText(text, length);
  }

  function clipMember(step: string | number, member: unknown): unknown {
    path.push(step);
    const clipped = clipValue(member);
    path.pop();
    return clipped;
  }

  function clipList(items: readonly unknown[]): unknown[] {
    const kept = items.slice(0, limits.items).map((item, index) => clipMember(index, item));
    if (kept.length === items.length) return kept;
    recordCut(kept.length);
    return [...kept, `[cut: ${items.length - kept.length} more]`];
  }

  function clipObject(object: JsonObject): JsonObject {
    const keys = Object.keys(object);
    const kept = keys.slice(0, limits.items * KEYS_PER_ITEM).map((key) => [key, clipMember(key, object[key])]);
    if (kept.length === keys.length) return Object.fromEntries(kept);
    recordCut(kept.length);
    return Object.fromEntries([...kept, ["…", `[cut: ${keys.length - kept.length} more]`]]);
  }

  function clipValue(value: unknown): unknown {
    if (typeof value === "string") return clipString(value);
    if (!isObject(value) && !Array.isArray(value)) return value;
    if (path.length >= limits.depth) {
      recordCut(0);
      return "[cut]";
    }
    return isObject(value) ? clipObject(value) : clipList(value);
  }

  return { value: clipValue(root), cuts };
}

/** Cuts only the strings that are over their own limit. */
export function limitLengths(value: unknown, length: LengthLimit | undefined): Clipped {
  if (!length) return { value, cuts: [] };
  return clip(value, { items: Number.POSITIVE_INFINITY, depth: Number.POSITIVE_INFINITY, length });
}

/** Cuts long strings and lists inside a value, each with a mark, until it fits. Tells where it cut. */
export function shrinkToFit(value: unknown, room: number, length?: LengthLimit): Clipped {
  const limits = { items: Math.ceil(room / CHARACTERS_PER_ITEM), depth: MAX_DEPTH, length };
  let clipped = clip(value, limits);
  while (limits.depth > 0 && measureJson(clipped.value) > room) {
    if (limits.items > 1) limits.items = Math.floor(limits.items * 0.7);
    else limits.depth = Math.floor(limits.depth / 2);
    // Clipping the clipped value would lose the counts in its marks.
    clipped = clip(value, limits);
  }
  return clipped;
}
