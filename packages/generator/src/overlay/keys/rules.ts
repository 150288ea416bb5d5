import * as z from "zod";
import { text } from "./common.ts";
import { operationEntry } from "./operations.ts";

const patterns = z.union([text, z.array(text).min(1)]);
const [exposedEntry] = operationEntry.options;
const { toolset, danger, auth, paging, arguments: argumentEntries } = exposedEntry.shape;

/** An entry under `rules`: one decision for many operations. */
export const rule = z.strictObject({
  match: patterns.describe("Tags, operation ids or `METHOD /path` routes. `*` is a wildcard."),
  except: patterns.optional().describe("Operations that the rule leaves alone."),
  unlisted: z.literal(true).optional().describe("Skips only operations that have no entry."),
  skip: text.optional().describe("Why the operations are no tools."),
  danger: danger.optional().describe("Raises lower labels to this one."),
  toolset,
  auth,
  paging,
  arguments: argumentEntries,
});

export type Rule = z.output<typeof rule>;
