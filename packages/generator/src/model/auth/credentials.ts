import type { Credential } from "@opmint/runtime/contract";
import { settingsSchema } from "@opmint/runtime/contract";
import { listOperations, type SecurityScheme } from "../../document/types.ts";
import type { CredentialEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { fingerprint, groupBy } from "../../util/values.ts";
import { shorten, tidy } from "../catalog/text.ts";
import { type Context, checkKnown } from "../context.ts";
import { snakeCase } from "../names.ts";

const MAX_DESCRIPTION = 300;
/** These need a challenge or a handshake, so no fixed header can stand for them. */
const INTERACTIVE = ["digest", "negotiate", "ntlm", "hoba", "mutual", "scram-sha-1", "scram-sha-256"];

export const toEnvPrefix = (name: string): string => name.toUpperCase().replaceAll("-", "_");

export function isSupported({ type, scheme = "", name = "", in: place }: SecurityScheme): boolean {
  const isToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);
  if (type === "apiKey") return place === "query" ? name !== "" : place !== undefined && isToken(name);
  return type === "http" ? isToken(scheme) && !INTERACTIVE.includes(scheme) : type !== "mutualTLS";
}

export function listCredentialVariables(credential: Credential): string[] {
  if (credential.type === "basic") return [credential.username, credential.password];
  if (credential.type === "key") return [...credential.env];
  return [...credential.env, credential.clientId, credential.clientSecret, credential.tokenUrlEnv];
}

/** The scopes that the exposed operations ask of a scheme. */
function scopesOf(scheme: string, { document, overlay }: Context): string[] {
  const exposed = listOperations(document).filter(({ key }) => !("skip" in (overlay.operations[key] ?? {})));
  const requirements = exposed.flatMap(({ security }) => security ?? document.security ?? []);
  return [...new Set(requirements.flatMap((requirement) => requirement[scheme] ?? []))].sort();
}

function credentialOf(entry: CredentialEntry, scheme: SecurityScheme, stem: string, context: Context): Credential {
  const { env, aliases = [], probes, toolsetsAlone } = entry;
  const description = entry.description ?? (shorten(tidy(scheme.description ?? ""), MAX_DESCRIPTION) || undefined);
  const shared = {
    description,
    probes: probes?.map((one) => ({ ...one, method: one.method.toUpperCase() })),
    toolsetsAlone,
  };
  const base = typeof env === "string" ? env : stem;
  const pair = (first: string, second: string): [string, string] =>
    Array.isArray(env) ? env : [`${base}_${first}`, `${base}_${second}`];

  if (scheme.type === "http" && scheme.scheme === "basic") {
    const [username, password] = pair("USERNAME", "PASSWORD");
    return { type: "basic", username, password, ...shared };
  }
  const tokenUrl = scheme.flows?.clientCredentials?.tokenUrl;
  if (tokenUrl !== undefined) {
    const [clientId, clientSecret] = pair("CLIENT_ID", "CLIENT_SECRET");
    const scopes = entry.scopes ?? scopesOf(entry.scheme, context);
    const exchange = { clientId, clientSecret, tokenUrl, tokenUrlEnv: `${base}_TOKEN_URL`, scopes };
    return { type: "oauth2", env: [base, ...aliases], ...exchange, ...shared };
  }
  const word = (scheme.type === "http" && scheme.scheme) || "bearer";
  const { in: place = "header", name = "Authorization" } = scheme.type === "apiKey" ? scheme : {};
  const prefix =
    entry.prefix ?? (scheme.type === "apiKey" ? undefined : `${word.replace(/^./, (c) => c.toUpperCase())} `);
  return { type: "key", env: [base, ...aliases], in: place, name, prefix, ...shared };
}

function checkFit(entry: CredentialEntry, { type }: Credential, at: Path, { problems }: Context): void {
  const unfit = [
    type === "key" && Array.isArray(entry.env) && (["env", "this scheme takes one variable"] as const),
    type === "basic" && entry.aliases && (["aliases", "basic auth takes no aliases"] as const),
    type !== "key" && entry.prefix !== undefined && (["prefix", "only a key or a bearer token takes one"] as const),
    type !== "oauth2" && entry.scopes && (["scopes", "only OAuth 2 client credentials take them"] as const),
  ];
  for (const fault of unfit) if (fault) problems.overlay([...at, fault[0]], fault[1]);
}

export function buildCredentials(context: Context): Record<string, Credential> {
  const { overlay, document, problems } = context;
  const prefix = toEnvPrefix(overlay.name);
  const schemes = document.components.securitySchemes;
  const entries = Object.entries(overlay.credentials);
  const settings = new Set([
    ...Object.keys(settingsSchema.shape).map((name) => `${prefix}_${name}`),
    ...Object.values(overlay.settings.rename ?? {}),
  ]);
  const taken = new Set([...settings, ...entries.flatMap(([, { env = [], aliases = [] }]) => [env, aliases].flat())]);
  // Each variable has a twin that names a file. Everything under `MCP_` is kept for hosting.
  const isTaken = (name: string): boolean =>
    [name, `${name}_FILE`, name.replace(/_FILE$/, "")].some((one) => taken.has(one)) ||
    name.startsWith(`${prefix}_MCP_`);
  const byScheme = groupBy(entries, ([, entry]) => entry.scheme);

  const built = entries.flatMap(([name, entry]): [string, Credential][] => {
    const at = ["credentials", name];
    const scheme = schemes[entry.scheme];
    checkKnown(problems, [...at, "scheme"], "a security scheme of the document", entry.scheme, Object.keys(schemes));
    if (!scheme) return [];
    if (!isSupported(scheme))
      problems.overlay([...at, "scheme"], "opmint cannot send this kind of credential", "Remove it.");

    const source = byScheme.get(entry.scheme)?.length === 1 ? entry.scheme : name;
    const word = snakeCase(source).toUpperCase() || "KEY";
    const withStem = (stem: string): Credential => compact(credentialOf(entry, scheme, `${prefix}_${stem}`, context));
    const free = [word, `AUTH_${word}`]
      .map(withStem)
      .find((one) => entry.env || !listCredentialVariables(one).some(isTaken));
    const credential = free ?? withStem(`AUTH_${word}_${fingerprint(source).toUpperCase()}`);
    for (const variable of listCredentialVariables(credential)) {
      if (settings.has(variable))
        problems.overlay([...at, "env"], `${variable} is a standard setting`, "Choose another name.");
      taken.add(variable);
    }
    checkFit(entry, credential, at, context);
    return [[name, credential]];
  });
  return Object.fromEntries(built);
}
