import type { Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { readSecretFile } from "../host/node/secret-file.ts";

export { getVariableName } from "../contract/settings/names.ts";

const stripLineEnds = (text: string): string => text.replace(/[\r\n]+$/, "");

/** A blank variable counts as unset, since client configurations and env files leave optional ones empty. */
export function readText(env: Env, variable: string): string | undefined {
  return env[variable]?.trim() || undefined;
}

function readFileNamedBy(variable: string, path: string): string {
  let text: string;
  try {
    text = readSecretFile(path);
  } catch {
    throw new SettingsError(`${variable} must name a readable UTF-8 file.`);
  }
  // To take a secret that failed to mount as unset would turn off whatever it guards.
  if (!text.trim()) {
    throw new SettingsError(`${variable} names an empty file. Put the secret in it, or unset the variable.`);
  }
  return text;
}

/** Reads `variable`, or the file that `variable_FILE` names. Spaces are kept: a password may have them. */
export function readSecret(env: Env, variable: string): string | undefined {
  const fileVariable = `${variable}_FILE`;
  const path = readText(env, fileVariable);
  if (!path) return stripLineEnds(env[variable] ?? "") || undefined;
  if (readText(env, variable)) throw new SettingsError(`Set ${variable} or ${fileVariable}, not both.`);
  return stripLineEnds(readFileNamedBy(fileVariable, path));
}
