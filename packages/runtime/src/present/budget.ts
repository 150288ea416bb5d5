import { measureJson } from "../util/json.ts";

export { measureJson };

/** How many leading items fit in `room` bytes. At least one, so that a caller who goes on always gets further. */
export function countFitting(items: readonly unknown[], room: number): number {
  let used = 0;
  const overflow = items.findIndex((item) => {
    used += measureJson(item) + 1;
    return used > room;
  });
  return overflow < 0 ? items.length : Math.max(1, overflow);
}

/** The longest start of `text` within `room` bytes, ending at a line's end where one is near. */
export function leadingText(text: string, room: number): string {
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.min(room, text.length * 3)));
  if (read === text.length) return text;
  const lineEnd = text.lastIndexOf("\n", read - 1) + 1;
  return text.slice(0, lineEnd > read / 2 ? lineEnd : read);
}
