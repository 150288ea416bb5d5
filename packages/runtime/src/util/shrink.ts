import { isObject, measureJson } from "./json.ts";
import { cutText } from "./text.ts";

const CHARACTERS_PER_MEMBER = 10;

function clip(value: unknown, members: number, depth: number): unknown {
  if (typeof value === "string") return cutText(value, Math.max(40, members * CHARACTERS_PER_MEMBER));
  if (typeof value !== "object" || value === null) return value;
  if (depth === 0) return "[cut]";
  const entries = Object.entries(value);
  // An object's keys say more than a list's further items, so more of them stay.
  const kept = entries
    .slice(0, isObject(value) ? members * 10 : members)
    .map(([key, member]) => [key, clip(member, members, depth - 1)]);
  const mark = entries.length > kept.length ? [["…", `[cut: ${entries.length - kept.length} more]`]] : [];
  return isObject(value) ? Object.fromEntries([...kept, ...mark]) : [...kept, ...mark].map(([, member]) => member);
}

const MAX_DEPTH = 64;

/** Cuts long strings and lists inside a value, each with a mark, until it fits. */
export function shrink(value: unknown, room: number): unknown {
  let members = Math.ceil(room / CHARACTERS_PER_MEMBER);
  let depth = MAX_DEPTH;
  let clipped = clip(value, members, depth);
  while (depth > 0 && measureJson(clipped) > room) {
    // Clipping the clipped value would lose the counts in its marks.
    if (members > 1) members = Math.floor(members * 0.7);
    else depth = Math.floor(depth / 2);
    clipped = clip(value, members, depth);
  }
  return clipped;
}
