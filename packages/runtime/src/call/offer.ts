import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import { getVariableName } from "../settings/variables.ts";
import type { Caller, Runtime } from "./scope.ts";

/** Why a caller may neither see nor call a tool, or `undefined` if it may. */
export function findOfferRefusal(
  { api, settings, hiddenTools }: Runtime,
  caller: Caller,
  tool: CatalogTool,
): (() => Failure) | undefined {
  const { name, toolset, danger } = tool;
  if (hiddenTools.includes(name))
    return () => new Failure("not-found", `${name} is turned off in this server's settings.`);
  if (danger !== "read" && settings.READ_ONLY) {
    return () =>
      new Failure(
        "forbidden",
        `Nothing was sent. ${name} is not a read, and ${getVariableName(api, "READ_ONLY")} is true.`,
      );
  }
  if ((danger !== "read" && caller.readOnly) || (caller.tools && !caller.tools.includes(name))) {
    return () => new Failure("forbidden", `Nothing was sent. Your token does not allow ${name}.`);
  }
  if (caller.tools || settings.TOOLSETS.includes("all") || settings.TOOLSETS.includes(toolset)) return undefined;
  return () =>
    new Failure(
      "forbidden",
      `Nothing was sent. ${name} is in the toolset ${toolset}, which ${getVariableName(api, "TOOLSETS")} leaves out.`,
    );
}
