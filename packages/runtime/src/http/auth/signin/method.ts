/** How a person signs in to this API, and what they type for it. */
import type { Runtime } from "../../../call/scope.ts";
import { type Credential, hasFlow } from "../../../contract/credentials.ts";
import { SettingsError } from "../../../contract/settings/error.ts";
import { readSecret } from "../../../settings/variables.ts";
import { misconfigured } from "../../replies.ts";
import { toBareKey } from "../forward.ts";
import type { Account } from "./accounts.ts";

/** A credential that the page asks for. */
export interface Field {
  name: string;
  credential: Credential;
  /** A user name and password, and not a key. */
  isPair: boolean;
}

/** `name` is the credential's. */
export type Method = { kind: "oauth"; name: string } | { kind: "keys"; fields: Field[] };

function takesPair(credential: Credential): boolean {
  if (credential.type === "key") return credential.login !== undefined;
  return credential.type === "basic" || hasFlow(credential, "password");
}

/** A key can be revoked by itself, so a password is asked for only where there is none. A cookie comes last. */
function chooseFields(all: Field[]): Field[] {
  const isCookie = ({ credential }: Field): boolean => credential.type === "key" && credential.in === "cookie";
  const keys = all.filter((field) => !field.isPair && !isCookie(field));
  if (keys.length) return keys;
  const pair = all.find((field) => field.isPair);
  return pair ? [pair] : all;
}

/** Throws a `SettingsError` if nobody could sign in. */
export function chooseMethod(runtime: Runtime): Method {
  const { api, env, log } = runtime;
  const typed: Field[] = [];
  let unsetClientId: string | undefined;
  for (const [name, credential] of Object.entries(api.credentials)) {
    const isPair = takesPair(credential);
    if (credential.type === "oauth2" && hasFlow(credential, "authorizationCode")) {
      if (readSecret(env, credential.clientId)?.trim() || credential.defaultClientId) return { kind: "oauth", name };
      unsetClientId ??= credential.clientId;
      if (!isPair) continue;
    }
    typed.push({ name, credential, isPair });
  }

  const fields = chooseFields(typed);
  if (unsetClientId) {
    const problem = `${unsetClientId} must be set for people to sign in by OAuth. Register this server's /oauth/callback as an application with ${api.title}.`;
    if (!fields.length) throw new SettingsError(problem);
    log("warn", "oauth-unused", { reason: problem });
  }
  if (!fields.length) throw misconfigured(runtime, "MCP_AUTH", "can be signin only if the overlay has a credential");
  for (const { name, credential } of fields) {
    if (credential.probes?.length) continue;
    log("warn", "keys-unchecked", {
      credential: name,
      reason: "It has no probes in the overlay, so keys are tried on reads.",
    });
  }
  return { kind: "keys", fields };
}

/** The names of a field's inputs, which cannot clash with the form's others. */
export function nameInputs({ name }: Field): { user: string; secret: string } {
  return { user: `user.${name}`, secret: `key.${name}` };
}

function readField(form: URLSearchParams, field: Field): Account["keys"][string] | undefined {
  const inputs = nameInputs(field);
  const secret = form.get(inputs.secret) ?? "";
  if (!field.isPair) return toBareKey(secret.trim(), field.credential).trim() || undefined;
  const pair = { username: form.get(inputs.user)?.trim() ?? "", password: secret };
  if (!pair.username && !pair.password) return undefined;
  return field.credential.type === "oauth2" ? { ...pair, grant: "password" } : pair;
}

/** Leaves out the fields that are empty. */
export function readKeys(form: URLSearchParams, fields: readonly Field[]): Account["keys"] {
  const entries: [string, Account["keys"][string]][] = [];
  for (const field of fields) {
    const value = readField(form, field);
    if (value) entries.push([field.name, value]);
  }
  return Object.fromEntries(entries);
}
