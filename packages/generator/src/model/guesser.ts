import type { ListedOperation } from "../document/types.ts";
import type { Context } from "./context.ts";
import type { Field, FieldGraph } from "./secrets/graph.ts";
import type { ExposedOperation } from "./tools/listing.ts";

/** An overlay entry, as YAML, that a person can paste for an operation that the overlay lacks. */
export interface SuggestedEntry {
  operation: ListedOperation;
  yaml: string;
}

/** Why a field is taken for a secret although its name is not enough. */
export interface Inference {
  reason: string;
  /** Whether that holds in this operation only, and not wherever the field's schema is used. */
  isLocal?: boolean;
}

/** The model makes no guesses of its own. It uses these, from `draft/`, only for what the overlay leaves open. */
export interface Guesser {
  looksSecret(field: Field): boolean;
  inferSecrets(graph: FieldGraph, operation: ListedOperation | undefined, context: Context): Map<Field, Inference>;
  suggestEntries(
    operations: readonly ListedOperation[],
    listed: ExposedOperation[],
    context: Context,
  ): SuggestedEntry[];
}
