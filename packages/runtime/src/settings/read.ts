import type { Api } from "../contract/api.ts";
import type { CredentialValue, Env, Extension, Upstream } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { type Settings, settingInfo, settingsSchema } from "../contract/settings/table.ts";
import { listSecrets, readCredential } from "./credentials.ts";
import { getVariableName, readSecret, readText } from "./variables.ts";

/** All that the environment decides. */
export interface Config {
  env: Env;
  settings: Settings;
  upstream: Upstream;
  /** Values that no output may hold. */
  secrets: readonly string[];
  hiddenTools: readonly string[];
}

type Attempt = <Value>(read: () => Value) => Value | undefined;

function readCredentials(api: Api, env: Env, attempt: Attempt): Record<string, CredentialValue> {
  return Object.fromEntries(
    Object.entries(api.credentials).flatMap(([name, credential]) => {
      const value = attempt(() => readCredential(env, credential));
      return value === undefined ? [] : [[name, value]];
    }),
  );
}

function defaultsOf(api: Api, credentials: Upstream["credentials"]): Readonly<Record<string, string | undefined>> {
  const [only, another] = Object.keys(credentials);
  const toolsets = only && !another ? api.credentials[only]?.toolsetsAlone : undefined;
  return toolsets ? { ...api.defaults, TOOLSETS: toolsets.join(",") } : { ...api.defaults };
}

/** Throws one `SettingsError` with every problem. */
export function readConfig(api: Api, extension: Extension, env: Env): Config {
  const problems: string[] = [];
  const attempt: Attempt = (read) => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof SettingsError)) throw error;
      problems.push(...error.problems);
      return undefined;
    }
  };

  const setup = attempt(() => extension.setup?.(env)) ?? {};
  const credentials = setup.upstream?.credentials ?? readCredentials(api, env, attempt);
  const secrets = [...Object.values(credentials).flatMap(listSecrets), ...(setup.secrets ?? [])];
  const defaults = defaultsOf(api, credentials);
  const given: Record<string, string | undefined> = {};
  const source: Record<string, string> = {};
  for (const [name, schema] of Object.entries(settingsSchema.shape)) {
    const info = settingInfo.get(schema);
    const read = (variable: string): string | undefined =>
      info?.secret ? attempt(() => readSecret(env, variable)?.trim() || undefined) : readText(env, variable);
    source[name] = getVariableName(api, name);
    let value = read(source[name]);
    if (value === undefined && api.rename?.[name]) {
      source[name] = `${api.envPrefix}_${name}`;
      value = read(source[name]);
    }
    if (info?.secret && value) secrets.push(value);
    given[name] = value ?? defaults[name] ?? info?.default;
  }

  // Compiling a parser would cost more than the one parse that it serves.
  const { data: settings, error } = settingsSchema.safeParse(given, { jitless: true });
  for (const { path, message } of error?.issues ?? []) problems.push(`${source[String(path[0])]} ${message}.`);
  if (!given.URL && !api.server && !setup.upstream?.url) {
    problems.push(`${getVariableName(api, "URL")} must be set to the base URL of the ${api.title} API.`);
  }
  const toolsets = settingsSchema.shape.TOOLSETS.parse(given.TOOLSETS);
  if (!toolsets.length || toolsets.some((name) => name !== "all" && !Object.hasOwn(api.toolsets, name))) {
    problems.push(`${source.TOOLSETS} must be all, or a list from: ${Object.keys(api.toolsets).join(", ")}.`);
  }
  if (!settings || problems.length) throw new SettingsError(...new Set(problems));
  return {
    env,
    settings,
    upstream: setup.upstream ?? { url: settings.URL, credentials },
    secrets,
    hiddenTools: setup.hiddenTools ?? [],
  };
}
