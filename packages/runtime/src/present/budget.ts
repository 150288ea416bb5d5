import type { Call } from "../call/invoked.ts";
import type { Scope } from "../call/scope.ts";
import { measureJson } from "../util/json.ts";

const NOTES_BYTES = 400;

/** A call, and the space that its result has. */
export interface Frame extends Call {
  /** The bytes for the answer and its notes together. */
  budget: number;
  /** The bytes for the answer alone. */
  room: number;
}

/** What the budget leaves for the answer itself: the notes count too, and repeat the arguments of a read. */
export function measureRoom({ runtime }: Scope, { route, args }: Call): number {
  const budget = runtime.settings.MAX_RESULT_BYTES;
  const repeated = route.danger === "read" ? measureJson([args.values, args.fields]) : 0;
  return Math.max(budget - NOTES_BYTES - repeated, Math.floor(budget / 2));
}

/** How many leading items fit in `room` bytes. At least one, so that a caller who goes on always gets further. */
export function countFitting(items: readonly unknown[], room: number): number {
  let used = 0;
  for (const [index, item] of items.entries()) {
    used += measureJson(item) + 1;
    if (used > room) return Math.max(1, index);
  }
  return items.length;
}
