// For each value that was cut inside a JSON answer, the call that gets its rest.
import type { JsonObject } from "../util/json.ts";
import type { Cut, Steps } from "../util/shrink.ts";
import type { Frame } from "./budget.ts";
import { adviseAnotherTool, canRepeat, offerCalls, spellCall } from "./follow-up.ts";
import { formatPointer } from "./pointer.ts";
import type { Note } from "./result.ts";

/** In place of a pointer in `_skip`: the whole answer as JSON text, which can be cut anywhere. */
export const AS_JSON_TEXT = "json";

const MAX_CALLS = 10;
/** Several calls may take this much of the budget, and so may one pointer. */
const MAX_SHARE = 1 / 5;

/** What part of a reply an answer shows. */
export interface Window {
  /** The reply before `_fields`, which may drop the ids that pointers use. */
  source: unknown;
  /** The path of the answer in the reply, if `_skip` named a place. */
  focus?: Steps;
  /** The list in the answer whose first items were skipped. */
  list?: { path: Steps; skipped: number };
}

function startsWith(path: Steps, start: Steps): boolean {
  return start.every((step, index) => step === path[index]);
}

/** From a place in the answer to the same place in the reply. */
function locateInReply(cut: Cut, { focus = [], list }: Window): Cut {
  const path = [...cut.path];
  let { shown } = cut;
  if (list && startsWith(path, list.path)) {
    const step = path[list.path.length];
    if (step === undefined) shown += list.skipped;
    else if (typeof step === "number") path[list.path.length] = step + list.skipped;
  }
  return { path: [...focus, ...path], shown };
}

/** The smallest value that holds every cut, from the first of its items that has one. */
function enclose(first: Cut, cuts: readonly Cut[]): Cut {
  if (cuts.length === 1) return first;
  const path = [...first.path];
  for (const cut of cuts) {
    while (!startsWith(cut.path, path)) path.pop();
  }
  const step = first.path[path.length];
  return { path, shown: typeof step === "number" ? step : 0 };
}

function writeSkip({ source }: Window, { path, shown }: Cut): string {
  return `${shown}@${formatPointer(source, path)}`;
}

/** A call for each cut; or one for the value around them all; or, where no pointer helps, the answer as text. */
function chooseCalls(frame: Frame, window: Window, first: Cut, cuts: readonly Cut[]): JsonObject[] {
  const allowance = frame.budget * MAX_SHARE;
  // A call for the very value that is being shown would give this result again.
  const leadsDeeper = ({ path }: Cut): boolean => !window.focus || path.length > window.focus.length;

  if (cuts.length <= MAX_CALLS && cuts.every(leadsDeeper)) {
    const changes = cuts.map((cut) => ({ _skip: writeSkip(window, cut) }));
    const spelt = changes.map((change) => spellCall(frame, change)).join();
    if (Buffer.byteLength(spelt) <= allowance) return changes;
  }
  const around = enclose(first, cuts);
  const _skip = writeSkip(window, around);
  if (leadsDeeper(around) && Buffer.byteLength(_skip) <= allowance) return [{ _skip }];
  return [{ _skip: `0@${AS_JSON_TEXT}` }];
}

export function describeCuts(frame: Frame, window: Window, cutsInAnswer: readonly Cut[]): Note[] {
  const cuts = cutsInAnswer.map((cut) => locateInReply(cut, window));
  const [first] = cuts;
  if (!first) return [];
  const summary = "Too large to show whole: long values are cut where marked.";
  if (!canRepeat(frame)) return [{ kind: "cut", text: `${summary} ${adviseAnotherTool(frame)}` }];

  const changes = chooseCalls(frame, window, first, cuts);
  const note = offerCalls(frame, "cut", `${summary} Get the rest with:`, changes);
  // A call that ends the notes on a list means "the next items", so this one must not come last.
  return window.list ? [note, { kind: "advice", text: "_fields picks the ones you need." }] : [note];
}
