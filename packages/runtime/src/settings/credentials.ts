import type { Credential } from "../contract/api.ts";
import { findVariables } from "../contract/credentials.ts";
import type { CredentialValue, Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { readSecret } from "./variables.ts";

/** A user and password, or an OAuth client's id and secret. */
export type CredentialPair = Exclude<CredentialValue, string>;

function findPairVariables(credential: Credential): [string, string] | undefined {
  const [user] = findVariables(credential, "username", "clientId");
  const [password] = findVariables(credential, "password", "clientSecret");
  return user && password ? [user, password] : undefined;
}

function readKey(env: Env, variables: readonly string[]): string | undefined {
  for (const variable of variables) {
    const key = readSecret(env, variable)?.trim();
    if (!key) continue;
    if (!/^[ -~]+$/.test(key)) throw new SettingsError(`${variable} must be one line of printable ASCII.`);
    return key;
  }
  return undefined;
}

function readPair(env: Env, userVariable: string, passwordVariable: string): CredentialPair | undefined {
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

/** A ready token wins over a pair. */
export function readCredential(env: Env, credential: Credential): CredentialValue | undefined {
  const key = readKey(env, findVariables(credential, "token"));
  if (key) return key;
  const pairVariables = findPairVariables(credential);
  return pairVariables && readPair(env, ...pairVariables);
}

/** The variables to set, as a phrase. */
export function describeCredentialVariables(credential: Credential): string {
  const [token = ""] = findVariables(credential, "token");
  const pair = findPairVariables(credential)?.join(" and ");
  if (!pair) return token;
  return token ? `${pair} (or a token in ${token})` : pair;
}

/** What follows `Basic` in an `Authorization` header. */
export function encodeBasic({ username, password }: CredentialPair): string {
  return Buffer.from(`${username}:${password}`).toString("base64");
}

/** What must not show of a credential. */
export function listSecrets(value: CredentialValue): string[] {
  if (typeof value === "string") return [value];
  // Redacting a password that equals the user's name would hide the name and give the password away.
  if (value.password === value.username) return [encodeBasic(value)];
  return [encodeBasic(value), value.password || value.username];
}
