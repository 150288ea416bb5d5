import { distance } from "fastest-levenshtein";
import type { Api, Credential } from "../../contract/api.ts";
import type { Env } from "../../contract/extension.ts";
import { settingInfo, settingsSchema } from "../../contract/settings/table.ts";
import { getVariableName, readText } from "../../settings/variables.ts";
import { nearest } from "../../util/suggest.ts";
import type { Finding } from "./finding.ts";

const withFile = (variable: string): string[] => [variable, `${variable}_FILE`];

function variablesFor(credential: Credential): string[] {
  if (credential.type === "basic") return [credential.username, credential.password].flatMap(withFile);
  if (credential.type === "key") return credential.env.flatMap(withFile);
  return [
    ...[...credential.env, credential.clientId, credential.clientSecret].flatMap(withFile),
    credential.tokenUrlEnv,
  ];
}

function knownVariables(api: Api): string[] {
  const standard = Object.entries(settingsSchema.shape).flatMap(([name, schema]) => {
    const variables = [getVariableName(api, name), `${api.envPrefix}_${name}`];
    return settingInfo.get(schema)?.secret ? variables.flatMap(withFile) : variables;
  });
  return [
    ...standard,
    ...Object.values(api.credentials).flatMap(variablesFor),
    ...(api.customVariables ?? []).flatMap(withFile),
  ];
}

/** Variables that look meant for this server, and that nothing reads. */
export function checkVariables(api: Api, env: Env): Finding[] {
  const prefix = `${api.envPrefix}_`;
  const known = knownVariables(api);
  const endings = known.filter((name) => name.startsWith(prefix)).map((name) => name.slice(prefix.length));
  return Object.keys(env).flatMap((name): Finding[] => {
    if (known.includes(name) || !readText(env, name)) return [];
    const finding = { check: name, message: "This server does not read it." };
    const upper = name.toUpperCase();
    if (!upper.startsWith(prefix)) {
      const meant = known.find((variable) => !readText(env, variable) && distance(upper, variable) <= 1);
      return meant
        ? [{ status: "warn", ...finding, fix: `If it is meant for this server, rename it to ${meant}.` }]
        : [];
    }
    const ending = upper.slice(prefix.length);
    const misspelt = nearest(ending, endings);
    if (misspelt) return [{ status: "fail", ...finding, fix: `Rename it to ${prefix}${misspelt}.` }];
    // The service itself may read variables with the same prefix.
    const similar = endings.find((other) => ending.endsWith(`_${other}`) || other.endsWith(`_${ending}`));
    const fix = similar ? `Did you mean ${prefix}${similar}? If not, remove it` : "Remove it";
    return [{ status: "warn", ...finding, fix: `${fix}, unless another program needs it.` }];
  });
}
