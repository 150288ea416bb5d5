import { readFileSync } from "node:fs";
import type { Api } from "../contract/api.ts";
import type { Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";

export type Naming = Pick<Api, "envPrefix" | "rename">;

/** The variable that docs and messages name for a setting. */
export function getVariableName({ envPrefix, rename }: Naming, setting: string): string {
  return rename?.[setting] ?? `${envPrefix}_${setting}`;
}

/** A blank variable counts as unset, since client configurations and env files leave optional ones empty. */
export function readText(env: Env, variable: string): string | undefined {
  return env[variable]?.trim() || undefined;
}

/** Reads `variable`, or the file that `variable_FILE` names. Spaces are kept: a password may have them. */
export function readSecret(env: Env, variable: string): string | undefined {
  const path = readText(env, `${variable}_FILE`);
  if (!path) return env[variable]?.replace(/[\r\n]+$/, "") || undefined;
  if (readText(env, variable)) throw new SettingsError(`Set ${variable} or ${variable}_FILE, not both.`);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path)).replace(/[\r\n]+$/, "");
  } catch {
    throw new SettingsError(`${variable}_FILE must name a readable UTF-8 file.`);
  }
}
