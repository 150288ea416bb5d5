import type { Credential } from "../contract/api.ts";
import { findVariables, hasFlow, listCredentialVariables, type OAuthCredential } from "../contract/credentials.ts";
import type { CredentialValue, Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { readSecret, readText } from "./variables.ts";

export interface CredentialPair {
  username: string;
  password: string;
  /** For OAuth, where a pair is otherwise the client's id and secret. A refresh token stands in `password`. */
  grant?: "password" | "refresh_token";
}

function findAccountVariables(credential: Credential): [string, string] | undefined {
  const [user] = findVariables(credential, "username");
  const [password] = findVariables(credential, "password");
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

function readClientPair(env: Env, credential: OAuthCredential): CredentialPair | undefined {
  const { clientId, clientSecret, defaultClientId } = credential;
  if (!hasFlow(credential, "clientCredentials")) return undefined;
  const secret = readSecret(env, clientSecret);
  if (secret && defaultClientId) {
    return { username: readSecret(env, clientId)?.trim() || defaultClientId, password: secret };
  }
  // An id alone is a public client, which the other flows take.
  if (!secret && hasFlow(credential, "authorizationCode", "device", "password")) return undefined;
  return readPair(env, clientId, clientSecret);
}

/** A ready token wins. Then come a user and password, a refresh token, and a client's id and secret. */
export function readCredential(env: Env, credential: Credential): CredentialValue | CredentialPair | undefined {
  const key = readKey(env, findVariables(credential, "token"));
  if (key) return key;
  const accountVariables = findAccountVariables(credential);
  const account = accountVariables && readPair(env, ...accountVariables);
  if (credential.type !== "oauth2") return account;
  if (account) return { ...account, grant: "password" };
  const refreshToken = readKey(env, findVariables(credential, "refreshToken"));
  if (refreshToken) return { username: "", password: refreshToken, grant: "refresh_token" };
  return readClientPair(env, credential);
}

/** Reads a credential's files again. Gives `current` itself unless they hold another usable value. */
export function rereadCredential(env: Env, credential: Credential, current: CredentialValue): CredentialValue {
  const usesFile = listCredentialVariables(credential).some(({ name }) => readText(env, `${name}_FILE`));
  if (!usesFile) return current;
  try {
    const value = readCredential(env, credential) ?? current;
    return JSON.stringify(value) === JSON.stringify(current) ? current : value;
  } catch (error) {
    // The file may be in the middle of being replaced.
    if (error instanceof SettingsError) return current;
    throw error;
  }
}

/** The variables to set, as a phrase. */
export function describeCredentialVariables(credential: Credential): string {
  const [token = ""] = findVariables(credential, "token");
  const pairs: string[] = [];
  const account = findAccountVariables(credential);
  if (account) pairs.push(account.join(" and "));
  if (credential.type === "oauth2" && hasFlow(credential, "clientCredentials")) {
    pairs.push(`${credential.clientId} and ${credential.clientSecret}`);
  }
  if (!pairs.length) return token;
  return token ? `${pairs.join(", or ")} (or a token in ${token})` : pairs.join(", or ");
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
