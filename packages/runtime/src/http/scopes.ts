import type { Caller } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Service } from "../service/index.ts";
import { findAliasedOperation } from "../tool-modes/aliases.ts";
import { findCalledOperation } from "../tool-modes/called-operation.ts";
import { chooseToolMode, takesAction } from "../tool-modes/index.ts";
import { removePrefix } from "../tool-modes/prefix.ts";
import { findScriptTools } from "../tool-modes/scripts.ts";
import { listToolCalls } from "./message.ts";

/** The same caller after getting a token with the write scope. */
export function withWriteScope(caller: Caller): Caller {
  return { ...caller, readOnly: false };
}

/**
 * The operation that this request calls, if all that the caller lacks for it is the write scope. The gate would refuse
 * it too, but only a refusal at the level of HTTP makes a client ask for a wider token.
 */
export function findWriteBeyondScope(service: Service, caller: Caller, body: unknown): CatalogTool | undefined {
  const { settings } = service.runtime;
  if (!caller.readOnly || settings.READ_ONLY) return undefined;
  const writable = service.tools(withWriteScope(caller));
  const mode = chooseToolMode(settings, writable);
  const scripts = findScriptTools(service.runtime, writable, mode);
  for (const { name: listedName, args } of listToolCalls(body)) {
    const name = removePrefix(listedName, settings.TOOL_PREFIX);
    if (name === undefined) continue;
    const operation =
      scripts.find((script) => script.name === name) ??
      findCalledOperation(settings, writable, listedName, args) ??
      findAliasedOperation(service.runtime.api, writable, { name, args }, takesAction(mode));
    if (operation && operation.danger !== "read") return operation;
  }
  return undefined;
}
