import type { Api } from "../../contract/api.ts";
import type { Env, Extension } from "../../contract/extension.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import { listKnownVariables, listSettingVariables, withFileTwin } from "../../contract/settings/names.ts";
import type { SettingName, Settings } from "../../contract/settings/table.ts";
import { STORE_ADVICE } from "../../host/workers/bindings.ts";
import { resolveAliases } from "../../settings/aliases.ts";
import { type Config, readConfig } from "../../settings/read.ts";
import { getVariableName, readText } from "../../settings/variables.ts";

const NO_FILES = "a Worker has no files";
const NO_CERTIFICATE = "a Worker's requests cannot present a client certificate from a file";
const OWN_STORES = `a Worker has its own stores. ${STORE_ADVICE.replace(/\.$/, "")}`;
const PROXY_VARIABLES = ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"];

/** To ignore one of these would send requests, or keep state, in another way than was asked. */
const REFUSED: [SettingName, reason: string][] = [
  ["ENV_FILE", `${NO_FILES}. Its settings are its variables and secrets`],
  ["TLS_CERT_FILE", NO_CERTIFICATE],
  ["TLS_KEY_FILE", NO_CERTIFICATE],
  ["STORE_URL", OWN_STORES],
  ["REDIS_URL", OWN_STORES],
];

/** The server does less without these, and starts. */
const SWITCHED_OFF: [SettingName, reason: string][] = [
  ["FILES_DIR", NO_FILES],
  ["LOG_FILE", NO_FILES],
  ["SCRIPTS", "a Worker has no thread to run a script on, and so no way to stop one"],
  ["OTLP_URL", "a Worker can end before a batch is sent. Cloudflare exports its own traces"],
];

/** Looks at the variables as they were given, since reading them would already try the files. */
function findRefusedVariables(api: Api, given: Env): string[] {
  const { env } = resolveAliases(api, given);
  const known = listKnownVariables(api);
  const reasons = new Map<string, string>();
  for (const name of known) {
    const [, file = ""] = withFileTwin(name);
    if (known.includes(file)) reasons.set(file, `${NO_FILES}. Make ${name} a secret`);
  }
  for (const [setting, reason] of REFUSED) {
    for (const name of listSettingVariables(api, setting)) reasons.set(name, reason);
  }
  for (const name of PROXY_VARIABLES) reasons.set(name, "a Worker's requests cannot go through a proxy");
  const refused = [...reasons].filter(([name]) => readText(env, name));
  return refused.map(([name, reason]) => `${name} cannot be used: ${reason}.`);
}

function findSettingProblems(api: Api, settings: Settings): string[] {
  const name = (setting: SettingName): string => getVariableName(api, setting);
  const problems: string[] = [];
  if (!settings.MCP_AUTH && !settings.MCP_TOKEN) {
    const advice = `Set ${name("MCP_TOKEN")} or ${name("MCP_AUTH")}; ${name("MCP_AUTH")}=none lets in anyone.`;
    problems.push(`A Worker is public, so it needs authentication. ${advice}`);
  }
  if (settings.APPROVAL_VIA === "browser") {
    problems.push(`${name("APPROVAL_VIA")} must be a URL to send the link to: a Worker has no browser to open.`);
  } else if (settings.APPROVAL_VIA && !settings.APPROVAL_URL && !settings.MCP_URL) {
    problems.push(`${name("MCP_URL")} must be set to the endpoint's public URL, for the links to the approval page.`);
  }
  return problems;
}

/** Gives the settings without what a Worker cannot do, and a warning for each such one. Throws a `SettingsError`. */
export function readWorkerConfig(api: Api, extension: Extension, env: Env): { config: Config; warnings: string[] } {
  const refused = findRefusedVariables(api, env);
  if (refused.length) throw new SettingsError(...refused);
  const config = readConfig(api, extension, env);
  const problems = findSettingProblems(api, config.settings);
  if (problems.length) throw new SettingsError(...problems);

  const warnings: string[] = [];
  for (const [setting, reason] of SWITCHED_OFF) {
    if (!config.settings[setting]) continue;
    warnings.push(`${getVariableName(api, setting)} is switched off: ${reason}.`);
    Object.assign(config.settings, { [setting]: undefined });
  }
  return { config, warnings };
}
