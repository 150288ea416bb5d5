// Reads the environment into a server's settings and credentials, and reports every problem at once.
/** Reads a server's settings and credentials from its environment, and refuses a start that they make unsafe. */

import type { Api } from "../contract/api.ts";
import type { CredentialValue, Env, Extension, Upstream } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { getVariableName, listSettingVariables } from "../contract/settings/names.ts";
import { type Settings, settingInfo, settingsSchema } from "../contract/settings/table.ts";
import { nameOrigin, resolveAliases } from "./aliases.ts";
import { listSecrets, readCredential } from "./credentials.ts";
import { type FixedValues, listFixedSecrets, readFixedVariables } from "./fixed.ts";
import { findNearMisses } from "./near-misses.ts";
import { findUnknownTools } from "./tool-names.ts";
import { readSecret, readText } from "./variables.ts";

/** All that the environment decides. */
export interface Config {
  env: Env;
  settings: Settings;
  upstream: Upstream;
  fixed: FixedValues;
  /** Values that no output may hold. */
  secrets: readonly string[];
  hiddenTools: readonly string[];
}

/** The standard settings as they were typed. Both records go by the setting's name. */
interface TypedSettings {
  values: Record<string, string | undefined>;
  /** The variable that each value came from. */
  sources: Record<string, string>;
  secrets: string[];
}

/** Adds what `read` finds wrong to `problems`, so that one start reports everything. */
function collectProblems<Value>(problems: string[], read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    problems.push(...error.problems);
    return undefined;
  }
}

function readCredentials(api: Api, env: Env, problems: string[]): Record<string, CredentialValue> {
  const entries: [string, CredentialValue][] = [];
  for (const [name, credential] of Object.entries(api.credentials)) {
    const value = collectProblems(problems, () => readCredential(env, credential));
    if (value !== undefined) entries.push([name, value]);
  }
  return Object.fromEntries(entries);
}

/** The overlay's defaults. A credential that is the only one set may bring its own toolsets. */
function chooseDefaults(api: Api, credentials: Upstream["credentials"]): Record<string, string> {
  const defaults = { ...api.defaults };
  const [first, second] = Object.keys(credentials);
  if (!first || second) return defaults;
  const toolsets = api.credentials[first]?.toolsetsAlone;
  if (toolsets) defaults.TOOLSETS = toolsets.join(",");
  return defaults;
}

function readTypedSettings(api: Api, env: Env, defaults: Record<string, string>, problems: string[]): TypedSettings {
  const typed: TypedSettings = { values: {}, sources: {}, secrets: [] };
  for (const [name, schema] of Object.entries(settingsSchema.shape)) {
    const info = settingInfo.get(schema);
    const read = info?.secret ? readSecret : readText;
    typed.values[name] = defaults[name] ?? info?.default;
    typed.sources[name] = getVariableName(api, name);
    for (const variable of listSettingVariables(api, name)) {
      const value = collectProblems(problems, () => read(env, variable))?.trim();
      if (!value) continue;
      typed.values[name] = value;
      typed.sources[name] = variable;
      if (info?.secret && value.toLowerCase() !== info.keyword) typed.secrets.push(value);
      break;
    }
  }
  return typed;
}

function areKnownToolsets(api: Api, typed: string | undefined): boolean {
  const names = settingsSchema.shape.TOOLSETS.parse(typed);
  return names.length > 0 && names.every((name) => name === "all" || Object.hasOwn(api.toolsets, name));
}

/** Throws one `SettingsError` with every problem. */
export function readConfig(api: Api, extension: Extension, given: Env): Config {
  const { env, origins, problems } = resolveAliases(api, given);
  problems.push(...findNearMisses(api, given));
  const setup = collectProblems(problems, () => extension.setup?.(env)) ?? {};
  const credentials = setup.upstream?.credentials ?? readCredentials(api, env, problems);
  const { values, sources, secrets } = readTypedSettings(api, env, chooseDefaults(api, credentials), problems);

  const variables = collectProblems(problems, () => readFixedVariables(api, env)) ?? new Map();

  // Compiling a parser would cost more than the one parse that it serves.
  const { data: settings, error } = settingsSchema.safeParse(values, { jitless: true });
  for (const { path, message } of error?.issues ?? []) problems.push(`${sources[String(path[0])]} ${message}.`);
  if (!values.URL && !api.server && !setup.upstream?.url) {
    problems.push(`${sources.URL} must be set to the base URL of the ${api.title} API.`);
  }
  if (!areKnownToolsets(api, values.TOOLSETS)) {
    problems.push(`${sources.TOOLSETS} must be all, or a list from: ${Object.keys(api.toolsets).join(", ")}.`);
  }
  if (settings) problems.push(...findUnknownTools(api, settings));
  if (!settings || problems.length) {
    throw new SettingsError(...new Set(problems.map((problem) => nameOrigin(problem, origins))));
  }
  const fixed = { headers: settings.HEADERS ?? new Map(), variables };
  secrets.push(...listFixedSecrets(api, fixed));
  return {
    env,
    fixed,
    settings,
    upstream: setup.upstream ?? { url: settings.URL, credentials },
    secrets: [...Object.values(credentials).flatMap(listSecrets), ...(setup.secrets ?? []), ...secrets],
    hiddenTools: setup.hiddenTools ?? [],
  };
}
