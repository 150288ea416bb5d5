import type { Runtime } from "../call/scope.ts";
import { SettingsError } from "../contract/settings/error.ts";
import type { SettingName } from "../contract/settings/table.ts";
import { listAliases } from "../settings/aliases.ts";
import { getVariableName } from "../settings/variables.ts";

const SERVER_ERROR = -32000;

/** Turns a request away before any tool is involved, in the JSON-RPC shape that clients show. */
export function refuse(
  status: number,
  message: string,
  { code = SERVER_ERROR, headers }: { code?: number; headers?: Record<string, string> } = {},
): Response {
  return Response.json({ jsonrpc: "2.0", error: { code, message }, id: null }, { status, headers });
}

/** For a fault that is not the caller's and may pass. */
export function unavailable(message: string): Response {
  return refuse(503, `${message} Try again shortly.`, { headers: { "retry-after": "5" } });
}

/** Stops the start over a setting that does not fit the others. */
export function misconfigured({ api, env }: Runtime, setting: SettingName, rule: string): SettingsError {
  const variable = getVariableName(api, setting);
  const aliases = listAliases(api, env, variable);
  const others = aliases.length ? ` (or ${aliases.join(", ")})` : "";
  return new SettingsError(`${variable}${others} ${rule}.`);
}
