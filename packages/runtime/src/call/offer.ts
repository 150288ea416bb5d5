import type { CatalogTool } from "../contract/catalog.ts";
import type { Danger } from "../contract/dangers.ts";
import { Failure } from "../contract/failure.ts";
import { isChosen } from "../settings/tool-names.ts";
import { getVariableName } from "../settings/variables.ts";
import type { Caller, Runtime } from "./scope.ts";

/** Makes its failure on demand, since listing asks about every tool and an error is slow to make. */
type Refusal = () => Failure;

function forbid(reason: string): Refusal {
  return () => new Failure("forbidden", `Nothing was sent. ${reason}`);
}

/** Why a caller who may only read cannot do this. `subject` names a tool or one call of it. */
export function findReadOnlyRefusal(
  { api, settings }: Runtime,
  caller: Caller,
  subject: string,
  danger: Danger,
): Refusal | undefined {
  if (danger === "read") return undefined;
  if (settings.READ_ONLY) return forbid(`${subject} is not a read, and ${getVariableName(api, "READ_ONLY")} is true.`);
  if (caller.readOnly) return forbid(`Your token does not allow ${subject}.`);
  return undefined;
}

/** Why a caller may neither see nor call a tool, or `undefined` if it may. */
export function findOfferRefusal(runtime: Runtime, caller: Caller, tool: CatalogTool): Refusal | undefined {
  const { api, settings, hiddenTools } = runtime;
  const { name, toolset, danger } = tool;
  if (hiddenTools.includes(name)) {
    return () => new Failure("not-found", `${name} is turned off in this server's settings.`);
  }
  const readOnlyRefusal = findReadOnlyRefusal(runtime, caller, name, danger);
  if (readOnlyRefusal) return readOnlyRefusal;

  if (!isChosen(name, settings)) return forbid(`${getVariableName(api, "TOOLS")} leaves out ${name}.`);

  // A caller's own list of tools takes the place of the toolsets.
  if (caller.tools) return caller.tools.includes(name) ? undefined : forbid(`Your token does not allow ${name}.`);
  if (settings.TOOLSETS.includes("all") || settings.TOOLSETS.includes(toolset)) return undefined;
  return forbid(`${name} is in the toolset ${toolset}, which ${getVariableName(api, "TOOLSETS")} leaves out.`);
}
