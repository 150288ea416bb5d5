import type { Api } from "../api.ts";
import { findVariables, listCredentialVariables } from "../credentials.ts";
import { settingInfo, settingsSchema } from "./table.ts";

export type Naming = Pick<Api, "envPrefix" | "rename">;

/** The variable that docs and messages name for a setting. */
export function getVariableName({ envPrefix, rename }: Naming, setting: string): string {
  return rename?.[setting] ?? `${envPrefix}_${setting}`;
}

/** The variables that give a setting, in order of preference. A renamed setting keeps its standard name too. */
export function listSettingVariables(naming: Naming, setting: string): string[] {
  return [...new Set([getVariableName(naming, setting), `${naming.envPrefix}_${setting}`])];
}

/** A secret's variable, and its twin that names a file. */
export function withFileTwin(variable: string): string[] {
  return [variable, `${variable}_FILE`];
}

/** Every variable of the server's own that gives the same setting as this one. */
export function listSpellings(api: Api, variable: string): string[] {
  const base = variable.replace(/_FILE$/, "");
  const groups = [
    ...Object.values(api.credentials).map((credential) => findVariables(credential, "token")),
    ...Object.keys(api.rename ?? {}).map((setting) => listSettingVariables(api, setting)),
  ];
  return (groups.find((group) => group.includes(base)) ?? [base]).flatMap(withFileTwin);
}

/** Every variable that a server reads, aliases included. */
export function listKnownVariables(api: Api): string[] {
  return [...listOwnVariables(api), ...Object.keys(api.settingAliases ?? {})];
}

export function listOwnVariables(api: Naming & Pick<Api, "credentials" | "customVariables">): string[] {
  const known: string[] = [];
  for (const [setting, schema] of Object.entries(settingsSchema.shape)) {
    const variables = listSettingVariables(api, setting);
    known.push(...(settingInfo.get(schema)?.secret ? variables.flatMap(withFileTwin) : variables));
  }
  for (const { name, role } of Object.values(api.credentials).flatMap(listCredentialVariables)) {
    known.push(...(role === "tokenUrl" ? [name] : withFileTwin(name)));
  }
  known.push(...(api.customVariables ?? []).flatMap(withFileTwin));
  return known;
}
