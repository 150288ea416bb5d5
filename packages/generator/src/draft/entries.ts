import type { ListedOperation } from "../document/types.ts";
import { createAuthFinder, listKeyPlaces } from "../model/auth/requirements.ts";
import type { Context } from "../model/context.ts";
import { describeEndpoint } from "../model/endpoint/index.ts";
import type { SuggestedEntry } from "../model/guesser.ts";
import { draftToolNames } from "../model/names.ts";
import type { ExposedOperation } from "../model/tools/listing.ts";
import type { Endpoint } from "../model/types.ts";
import type { ToolEntry } from "../overlay/schema.ts";
import { compact } from "../util/json.ts";
import { guessDanger } from "./danger/index.ts";
import { guessPaging } from "./paging.ts";
import { addTargets } from "./target.ts";
import { guessToolset } from "./toolset.ts";
import { formatField, printYaml, toYaml } from "./yaml.ts";

export interface Guess {
  operation: ListedOperation;
  endpoint: Endpoint;
  entry: ToolEntry;
}

/** Guesses entries for operations that the overlay lacks. Their names do not clash with the tools that it has. */
export function guessEntries(
  operations: readonly ListedOperation[],
  listed: ExposedOperation[],
  context: Context,
): Guess[] {
  const findAuth = createAuthFinder(context);
  const existingNames = listed.flatMap(({ tools }) => tools).map(({ name }) => name);
  const taken = new Set([...existingNames, ...Object.keys(context.overlay.tools)]);
  const guesses = [...draftToolNames(operations, taken, context.overlay.name)].map(([operation, name]) => {
    const keys = listKeyPlaces(findAuth(operation), context);
    const described = describeEndpoint(operation, { keys }, context);
    const { danger, reveal, doubt } = guessDanger(operation, described.endpoint, context);
    const entry = compact({
      name,
      toolset: guessToolset(operation, listed),
      danger,
      review: doubt,
      reveal: reveal?.map(formatField),
      paging: danger === "read" ? guessPaging(described, context) : undefined,
    });
    return { operation, endpoint: described.endpoint, entry };
  });
  return addTargets(guesses, context);
}

export function suggestEntries(
  operations: readonly ListedOperation[],
  listed: ExposedOperation[],
  context: Context,
): SuggestedEntry[] {
  return guessEntries(operations, listed, context).map(({ operation, entry }) => {
    // The entry is pasted alone, so it must not name a toolset that the overlay lacks.
    if (!Object.hasOwn(context.overlay.toolsets, entry.toolset ?? "")) delete entry.toolset;
    const yaml = toYaml(new Map([[operation.key, entry]]));
    return { operation, yaml: printYaml(yaml) };
  });
}
