import type { ArgumentEntry, ToolEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import type { Context } from "../context.ts";
import type { DescribedEndpoint } from "../endpoint/index.ts";
import { collectUnusualEncodings } from "../endpoint/parameters.ts";
import { applyPathEntries, canBeEmpty } from "../endpoint/path-values.ts";
import { listInputs } from "./inputs.ts";

/** Applies the overlay's `slashes` and `empty` to an operation's path values. */
export function applyPathKeys(
  described: DescribedEndpoint,
  tool: ToolEntry,
  toolAt: Path,
  context: Context,
): DescribedEndpoint {
  const entries = new Map<string, ArgumentEntry>();
  for (const [key, entry] of Object.entries(tool.arguments ?? {})) {
    if (entry.slashes === undefined && entry.empty === undefined) continue;
    const at = [...toolAt, "arguments", key];
    const input = listInputs(described, context.requests.named).find(({ argument }) => argument === key);
    if (input?.in !== "path" || input.name === undefined) {
      context.problems.overlay(at, "only a path value takes `slashes` and `empty`", "Remove them.");
    } else if (entry.empty && !canBeEmpty(described.operation, input.name)) {
      context.problems.overlay([...at, "empty"], "only the last segment of a path can be empty", "Remove it.");
    } else {
      entries.set(input.name, entry);
    }
  }
  if (entries.size === 0) return described;
  const operation = applyPathEntries(described.operation, entries);
  const path = collectUnusualEncodings(operation.parameters.filter((parameter) => parameter.in === "path"));
  const encoding = compact({ ...described.route.encoding, path });
  return { ...described, operation, route: { ...described.route, encoding } };
}
