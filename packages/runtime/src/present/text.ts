import { takeBytes } from "../util/text.ts";
import type { Frame } from "./budget.ts";
import { canRepeat, offerCalls } from "./follow-up.ts";
import type { Shaped } from "./result.ts";

/** The longest start of `text` within `room` bytes, ending at a line's end where one is near. */
function takeLines(text: string, room: number): string {
  const start = takeBytes(text, room);
  if (start.length === text.length) return text;
  const lineEnd = start.lastIndexOf("\n") + 1;
  return lineEnd > start.length / 2 ? start.slice(0, lineEnd) : start;
}

/** The `_skip` that goes on at `offset` in the same place as this call. */
export function skipTo({ args }: Frame, offset: number): number | string {
  return args.within === undefined ? offset : `${offset}@${args.within}`;
}

/** As much of a text as fits, from where `_skip` points. */
export function shapeText(frame: Frame, whole: string): Shaped {
  const start = frame.args.skip ?? 0;
  const text = takeLines(whole.slice(start), frame.room);
  const end = start + text.length;
  if (end >= whole.length) return { text, notes: [] };

  const summary = `Cut to fit: ${whole.length - end} more characters are left out.`;
  if (!canRepeat(frame)) return { text, notes: [{ kind: "cut", text: summary }] };
  return { text, notes: [offerCalls(frame, "cut", `${summary} Go on with:`, [{ _skip: skipTo(frame, end) }])] };
}
