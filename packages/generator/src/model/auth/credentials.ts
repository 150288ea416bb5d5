// This folder settles a server's credentials, their variables, and which of them each operation takes.

import {
  type Credential,
  findVariables,
  type KeyCredential,
  listCredentialVariables,
  settingsSchema,
} from "@opmint/runtime/contract";
import type { SecurityScheme } from "../../document/types.ts";
import type { CredentialEntry, Overlay } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { fingerprint } from "../../util/values.ts";
import { shorten, tidy } from "../catalog/text.ts";
import type { Context } from "../context.ts";
import { snakeCase } from "../names.ts";
import { buildCsrf, buildLogin, checkLogin } from "./login.ts";
import { buildOAuthCredential, checkOAuth, listFlows } from "./oauth.ts";
import { resolveScheme, usesAuthorizationHeader } from "./schemes.ts";

const MAX_DESCRIPTION = 300;

export const toEnvPrefix = (name: string): string => name.toUpperCase().replaceAll("-", "_");

const capitalize = (word: string): string => word.replace(/^./, (letter) => letter.toUpperCase());

export function listVariableNames(credential: Credential): string[] {
  return listCredentialVariables(credential).map(({ name }) => name);
}

/** Where a key travels, and the text that goes before it. */
function placeKey(entry: CredentialEntry, scheme: SecurityScheme): Pick<KeyCredential, "in" | "name" | "prefix"> {
  if (scheme.type === "apiKey") {
    return { in: scheme.in ?? "header", name: scheme.name ?? "Authorization", prefix: entry.prefix };
  }
  const word = scheme.type === "http" && scheme.scheme ? scheme.scheme : "bearer";
  return { in: "header", name: "Authorization", prefix: entry.prefix ?? `${capitalize(word)} ` };
}

/** `stem` begins the name of each variable that the overlay does not name. */
function buildKind(entry: CredentialEntry, scheme: SecurityScheme, stem: string, context: Context): Credential {
  const { env, aliases = [] } = entry;
  const base = typeof env === "string" ? env : stem;
  const account: [string, string] = Array.isArray(env) ? env : [`${base}_USERNAME`, `${base}_PASSWORD`];
  if (scheme.type === "http" && scheme.scheme === "basic") {
    return { type: "basic", username: account[0], password: account[1] };
  }
  const runsOAuth = usesAuthorizationHeader(scheme) && listFlows(entry, scheme).length > 0;
  if (runsOAuth && !entry.login) return buildOAuthCredential(entry, scheme, base, context);

  const place = placeKey(entry, scheme);
  const login = entry.login && buildLogin(entry.login, place.in, account, context);
  return { type: "key", env: [base, ...aliases], ...place, login, csrf: buildCsrf(entry) };
}

function buildCredential(entry: CredentialEntry, scheme: SecurityScheme, stem: string, context: Context): Credential {
  const documented = shorten(tidy(scheme.description ?? ""), MAX_DESCRIPTION) || undefined;
  return compact({
    ...buildKind(entry, scheme, stem, context),
    description: entry.description ?? documented,
    probes: entry.probes?.map((probe) => ({ ...probe, method: probe.method.toUpperCase() })),
    toolsetsAlone: entry.toolsetsAlone,
  });
}

/** Reports the overlay's keys that this kind of credential has no use for, or that it lacks. */
function checkEntry(entry: CredentialEntry, credential: Credential, at: Path, context: Context): void {
  const report = (key: string, message: string): void => context.problems.overlay([...at, key], message);
  const { type } = credential;
  if (type === "key" && Array.isArray(entry.env) && !entry.login) report("env", "this scheme takes one variable");
  if (type === "basic" && entry.aliases) report("aliases", "basic auth takes no aliases");
  if (type === "basic" && entry.prefix !== undefined) report("prefix", "only a key or a bearer token takes one");
  if (type !== "oauth2" && entry.scopes) report("scopes", "only OAuth 2 flows take them");
  if (type !== "oauth2" && (entry.oauth || entry.type === "oauth2")) {
    report("oauth", "needs `flows`, an `issuer` or an `authorizationUrl`, on a bearer token with no `login`");
  }
  if (type !== "key" && entry.login) report("login", "only a key, a bearer token or a cookie comes from a login");
  if (type !== "key" && entry.csrf) report("csrf", "only a session takes one");

  if (type === "oauth2") checkOAuth(entry, credential, at, context);
  if (type === "key" && entry.login && credential.login)
    checkLogin(entry.login, credential.login, [...at, "login"], context);
}

/** The variables by which a credential's stem is chosen. Those of later flows are left out, so that no stem moves. */
function listMainVariables(credential: Credential): string[] {
  if (credential.type === "basic") return listVariableNames(credential);
  const hasOwnRights = credential.type === "oauth2" && (credential.flows?.includes("clientCredentials") ?? true);
  if (hasOwnRights) return findVariables(credential, "token", "clientId", "clientSecret", "tokenUrl");
  return findVariables(credential, "token");
}

/** Hands out variable names that clash with no setting and no other credential. */
class VariableNames {
  readonly settings: ReadonlySet<string>;
  readonly #overlay: Overlay;
  readonly #prefix: string;
  readonly #taken: Set<string>;

  constructor(overlay: Overlay) {
    this.#overlay = overlay;
    this.#prefix = toEnvPrefix(overlay.name);
    const standard = Object.keys(settingsSchema.shape).map((name) => `${this.#prefix}_${name}`);
    this.settings = new Set([...standard, ...Object.values(overlay.settings.rename ?? {})]);
    const written = Object.values(overlay.credentials).flatMap(({ env = [], aliases = [] }) => [env, aliases].flat());
    this.#taken = new Set([...this.settings, ...written]);
  }

  /** Builds the credential with the first stem that leaves its variables free, and takes them. */
  assign(name: string, entry: CredentialEntry, build: (stem: string) => Credential): Credential {
    const source = this.#chooseSource(name, entry);
    const word = snakeCase(source).toUpperCase() || "KEY";
    const candidates = [word, `AUTH_${word}`].map((stem) => build(`${this.#prefix}_${stem}`));
    const free = candidates.find((candidate) => entry.env || listMainVariables(candidate).every(this.#isFree));
    const credential = free ?? build(`${this.#prefix}_AUTH_${word}_${fingerprint(source).toUpperCase()}`);
    for (const variable of listMainVariables(credential)) this.#taken.add(variable);
    return credential;
  }

  /** A scheme names the variables, unless several credentials share it. */
  #chooseSource(name: string, { scheme }: CredentialEntry): string {
    const sharers = Object.values(this.#overlay.credentials).filter((other) => other.scheme === scheme);
    return scheme !== undefined && sharers.length === 1 ? scheme : name;
  }

  readonly #isFree = (name: string): boolean => {
    // Everything under `MCP_` is kept for hosting, and each variable has a twin that names a file.
    if (name.startsWith(`${this.#prefix}_MCP_`)) return false;
    const twins = [name, `${name}_FILE`, name.replace(/_FILE$/, "")];
    return !twins.some((variable) => this.#taken.has(variable));
  };
}

export function buildCredentials(context: Context): Record<string, Credential> {
  const { overlay, problems } = context;
  const names = new VariableNames(overlay);
  const built: [string, Credential][] = [];
  for (const [name, entry] of Object.entries(overlay.credentials)) {
    const at = ["credentials", name];
    const scheme = resolveScheme(entry, at, context);
    if (!scheme) continue;
    const credential = names.assign(name, entry, (stem) => buildCredential(entry, scheme, stem, context));
    for (const variable of listVariableNames(credential)) {
      if (!names.settings.has(variable)) continue;
      problems.overlay([...at, "env"], `${variable} is a standard setting`, "Choose another name.");
    }
    checkEntry(entry, credential, at, context);
    built.push([name, credential]);
  }
  return Object.fromEntries(built);
}
