import type { ListedOperation } from "../document/types.ts";
import type { Context } from "./context.ts";
import type { Field } from "./secrets/graph.ts";

/** An overlay entry, as YAML, that a person can paste for an operation that the overlay lacks. */
export interface SuggestedEntry {
  operation: ListedOperation;
  yaml: string;
}

/** The model makes no guesses of its own. It uses these, from `draft/`, only to report what the overlay leaves open. */
export interface Guesser {
  looksSecret(field: Field): boolean;
  suggestEntries(operations: readonly ListedOperation[], toolNames: string[], context: Context): SuggestedEntry[];
}
