import { type Labelled, raiseDanger } from "../contract/dangers.ts";
import type { Operation, Place, WireInput } from "../contract/operation.ts";
import { own, valueAt } from "../util/paths.ts";

function findPlace(operation: Operation, argument: string): Place | undefined {
  const special = own(operation.special ?? {}, argument);
  if (special && "to" in special) return special.to;
  return own(operation.arguments ?? {}, argument);
}

/** Judges by what would be sent, so the label is the same for a tool call and for hand-written code. */
export function raiseOperation(operation: Operation, input: WireInput): Operation {
  return raiseDanger(operation, (argument) => {
    const place = findPlace(operation, argument);
    return place !== undefined && valueAt(input, place) !== undefined;
  });
}

/** Judges by the flat arguments. `false` and `null` count as given. */
export function raiseTool<Tool extends Labelled>(tool: Tool, args: unknown): Tool {
  return raiseDanger(tool, (argument) => valueAt(args, [argument]) !== undefined);
}
