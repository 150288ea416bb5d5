import { isMoreDangerous, type Raise } from "@opmint/runtime/contract";
import type { CustomToolEntry, ToolEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { ifAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import type { Argument } from "../types.ts";

/** Checks the overlay's `raise` against the tool's arguments. Gives `undefined` for a tool that has none. */
export function resolveRaise(
  entry: ToolEntry | CustomToolEntry,
  toolArguments: readonly Argument[],
  at: Path,
  { problems }: Context,
): Raise[] | undefined {
  const names = toolArguments.map(({ name }) => name);
  const rules: Raise[] = [];
  for (const [name, { danger, warning }] of Object.entries(entry.raise ?? {})) {
    const where = [...at, "raise", name];
    if (!checkKnown(problems, where, "an argument of this tool", name, names)) continue;
    const argument = toolArguments[names.indexOf(name)];
    if (argument?.required) {
      problems.overlay(where, "is required, so every call gives it", `Set the tool's own danger to ${danger}.`);
    } else if (argument?.added?.filter) {
      problems.overlay(where, "only filters the reply and is never sent", "Remove it.");
    } else if (!isMoreDangerous(danger, entry.danger)) {
      problems.overlay([...where, "danger"], `is no higher than the tool's own label, ${entry.danger}`, "Remove it.");
    }
    rules.push(compact({ argument: name, danger, warning }));
  }
  return ifAny(rules);
}
