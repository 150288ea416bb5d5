import type { Api } from "../contract/api.ts";
import type { Env, Extension } from "../contract/extension.ts";
import { getVariableName, readText } from "../settings/variables.ts";

/** The package that the command line belongs to. */
export interface Server {
  api: Api;
  extension: Extension;
}

export const getBinName = ({ name }: Api): string => `${name}-mcp`;

export const toCommandName = (toolName: string): string => toolName.replaceAll("_", "-");

/** The defaults that spare a model's context do not serve a person or a script. Settings still win over these. */
export function forCommands(api: Api, env: Env): Api {
  const defaults: Record<string, string> = {
    ...api.defaults,
    TOOLSETS: "all",
    MAX_RESULT_BYTES: String(2 ** 28),
  };
  // The audit line of a write is noise beside its answer, unless someone keeps a log.
  if (!readText(env, getVariableName(api, "LOG_FILE"))) defaults.LOG_LEVEL = "warn";
  return { ...api, defaults };
}
