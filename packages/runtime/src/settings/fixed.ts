/** Values that the operator sets and no caller can change: `HEADERS`, and the overlay's arguments from a variable. */
import type { Api } from "../contract/api.ts";
import type { Env } from "../contract/extension.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { readSecret } from "./variables.ts";

export interface FixedValues {
  /** By lower-case name. */
  headers: ReadonlyMap<string, string>;
  /** By the variable's name. */
  variables: ReadonlyMap<string, string>;
}

export const NO_FIXED_VALUES: FixedValues = { headers: new Map(), variables: new Map() };

const SECRET_NAME = /auth(?!or(?!i[sz]))|token|secret|passw|credential|cookie|session|signature|jwt|key$/i;
const SCHEME_AND_TOKEN = /^(?:bearer|basic|token) +(\S+)$/i;
const JWT = /^eyJ[\w-]+\.[\w-]+\.[\w-]*$/;
const LONG_WORD = /[a-z\d+/]{24,}/i;

/** An id such as a UUID or `acme-eu-1` has no long run of letters and digits. */
function looksRandom(value: string): boolean {
  const [word = ""] = LONG_WORD.exec(value) ?? [];
  return /\d/.test(word) && /[a-z]/.test(word) && /[A-Z]/.test(word);
}

/** A tenant or a version shows in most replies, so only what is or looks like a credential is redacted. */
function findSecrets(name: string, value: string, isDeclared = false): string[] {
  const token = SCHEME_AND_TOKEN.exec(value)?.[1];
  if (token) return [token];
  if (name === "cookie") return value.split(";").map((cookie) => cookie.slice(cookie.indexOf("=") + 1).trim());
  const isSecret = isDeclared || SECRET_NAME.test(name) || JWT.test(value) || looksRandom(value);
  return isSecret ? [value] : [];
}

export function listFixedSecrets(api: Api, { headers, variables }: FixedValues): string[] {
  const secrets = [...headers].flatMap(([name, value]) => findSecrets(name, value));
  for (const [name, value] of variables) {
    const isDeclared = api.fixedVariables?.[name]?.secret;
    // The prefix names the service, which may well be called `auth`.
    if (isDeclared !== false) secrets.push(...findSecrets(name.replace(api.envPrefix, ""), value, isDeclared));
  }
  return secrets;
}

/** A call without one of these could reach what it was meant to shut out, so each must have a value. */
export function readFixedVariables(api: Api, env: Env): Map<string, string> {
  const values = new Map<string, string>();
  const problems: string[] = [];
  for (const [name, { default: fallback }] of Object.entries(api.fixedVariables ?? {})) {
    const value = readSecret(env, name)?.trim() || fallback;
    if (value === undefined) problems.push(`${name} must be set. The overlay sends it in place of an argument.`);
    else values.set(name, value);
  }
  if (problems.length) throw new SettingsError(...problems);
  return values;
}
