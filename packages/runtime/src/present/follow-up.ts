import type { Call } from "../call/invoked.ts";
import { type JsonObject, measureJson, toJson } from "../util/json.ts";
import type { Frame } from "./budget.ts";
import type { Note } from "./result.ts";

/** Arguments that would take more of the budget than this are not repeated in a note. */
const MAX_REPEATED_SHARE = 1 / 3;

/** Only a read can be made again to get more of its reply. */
export function canRepeat({ route, isResource }: Call): boolean {
  return route.danger === "read" && !isResource;
}

/** What to say of a cut in a call that cannot be repeated. */
export function adviseAnotherTool({ isResource }: Call): string {
  return isResource ? "Read the rest with a tool." : "The write is done; read the rest with another tool.";
}

function mergeArguments({ args }: Call, change: JsonObject): JsonObject {
  return { ...args.values, _fields: args.fields, ...change };
}

/** The whole next call, so that nothing has to be remembered or merged, unless that would crowd out the answer. */
export function spellCall(frame: Frame, change: JsonObject): string {
  const { route, args, budget } = frame;
  const isShort = measureJson(mergeArguments(frame, {})) <= budget * MAX_REPEATED_SHARE;
  if (isShort) return `${route.name} ${toJson(mergeArguments(frame, change))}`;
  const reset = args.skip === undefined ? {} : { _skip: 0 };
  // `null` is how a change says that an argument is no longer used.
  const changes = Object.entries(change).map(([name, value]) => [name, value ?? null]);
  return `the same call, changed by ${toJson({ ...reset, ...Object.fromEntries(changes) })}`;
}

/** A note that leads up to one call for each change of the arguments. */
export function offerCalls(frame: Frame, kind: Note["kind"], lead: string, changes: readonly JsonObject[]): Note {
  const lines = changes.map((change) => spellCall(frame, change));
  const calls = changes.map((change) => mergeArguments(frame, change));
  return { kind, text: `${lead} ${lines.join("\nAnd: ")}`, calls };
}
