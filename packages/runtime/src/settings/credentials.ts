import type { Credential } from "../contract/api.ts";
import type { CredentialValue, Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { readSecret } from "./variables.ts";

function readKey(env: Env, variables: readonly string[]): string | undefined {
  for (const variable of variables) {
    const key = readSecret(env, variable)?.trim();
    if (!key) continue;
    if (!/^[ -~]+$/.test(key)) throw new SettingsError(`${variable} must be one line of printable ASCII.`);
    return key;
  }
  return undefined;
}

function readPair(env: Env, userVariable: string, passwordVariable: string): CredentialValue | undefined {
  const username = readSecret(env, userVariable)?.trim();
  const password = readSecret(env, passwordVariable);
  if (!username && !password) return undefined;
  // Some APIs take a key as one half and nothing as the other, so a half may be empty, but only on purpose.
  if (!password && env[passwordVariable] === undefined) {
    throw new SettingsError(`${passwordVariable} must be set together with ${userVariable}, even if empty.`);
  }
  if (!username && env[userVariable] === undefined) {
    throw new SettingsError(`${userVariable} must be set together with ${passwordVariable}, even if empty.`);
  }
  return { username: username ?? "", password: password ?? "" };
}

export function readCredential(env: Env, credential: Credential): CredentialValue | undefined {
  if (credential.type === "basic") return readPair(env, credential.username, credential.password);
  const key = readKey(env, credential.env);
  return credential.type === "key" ? key : (key ?? readPair(env, credential.clientId, credential.clientSecret));
}

/** The variables to set, as a phrase. */
export function describeCredentialVariables(credential: Credential): string {
  if (credential.type === "basic") return `${credential.username} and ${credential.password}`;
  if (credential.type === "key") return credential.env[0] ?? "";
  return `${credential.clientId} and ${credential.clientSecret} (or a token in ${credential.env[0]})`;
}

export function basicToken({ username, password }: { username: string; password: string }): string {
  return Buffer.from(`${username}:${password}`).toString("base64");
}

/** What must not show of a credential. */
export function listSecrets(value: CredentialValue): string[] {
  if (typeof value === "string") return [value];
  // Redacting a password that equals the user's name would hide the name and give the password away.
  const secret = value.password === value.username ? [] : [value.password || value.username];
  return [basicToken(value), ...secret];
}
