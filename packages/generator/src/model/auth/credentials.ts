import { type Credential, listCredentialVariables, settingsSchema } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations, type SecurityScheme } from "../../document/types.ts";
import type { CredentialEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { fingerprint, groupBy } from "../../util/values.ts";
import { shorten, tidy } from "../catalog/text.ts";
import { type Context, checkKnown } from "../context.ts";
import { snakeCase } from "../names.ts";

type KeyCredential = Extract<Credential, { type: "key" }>;

const MAX_DESCRIPTION = 300;
/** These need a challenge or a handshake, so no fixed header can stand for them. */
const INTERACTIVE = ["digest", "negotiate", "ntlm", "hoba", "mutual", "scram-sha-1", "scram-sha-256"];

export const toEnvPrefix = (name: string): string => name.toUpperCase().replaceAll("-", "_");

const isHttpToken = (text: string): boolean => /^[\w!#$%&'*+.^`|~-]+$/.test(text);
const capitalize = (word: string): string => word.replace(/^./, (letter) => letter.toUpperCase());

export function isSupported({ type, scheme = "", name = "", in: place }: SecurityScheme): boolean {
  if (type === "http") return isHttpToken(scheme) && !INTERACTIVE.includes(scheme);
  if (type !== "apiKey") return type !== "mutualTLS";
  if (place === "query") return name !== "";
  return place !== undefined && isHttpToken(name);
}

export function listVariableNames(credential: Credential): string[] {
  return listCredentialVariables(credential).map(({ name }) => name);
}

/** The overlay lists an operation by its key or by its route. One that it does not list may still be exposed later. */
function isSkipped({ key, method, path }: ListedOperation, { overlay }: Context): boolean {
  const entry = overlay.operations[key] ?? overlay.operations[`${method} ${path}`];
  return entry !== undefined && "skip" in entry;
}

/** The scopes that the exposed operations ask of a scheme. */
function listNeededScopes(scheme: string, context: Context): string[] {
  const { document } = context;
  const exposed = listOperations(document).filter((operation) => !isSkipped(operation, context));
  const requirements = exposed.flatMap(({ security }) => security ?? document.security ?? []);
  return [...new Set(requirements.flatMap((requirement) => requirement[scheme] ?? []))].sort();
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
function buildCredential(entry: CredentialEntry, scheme: SecurityScheme, stem: string, context: Context): Credential {
  const { env, aliases = [], probes, toolsetsAlone } = entry;
  const description = entry.description ?? (shorten(tidy(scheme.description ?? ""), MAX_DESCRIPTION) || undefined);
  const shared = {
    description,
    probes: probes?.map((probe) => ({ ...probe, method: probe.method.toUpperCase() })),
    toolsetsAlone,
  };
  const base = typeof env === "string" ? env : stem;
  const namePair = (first: string, second: string): [string, string] =>
    Array.isArray(env) ? env : [`${base}_${first}`, `${base}_${second}`];

  if (scheme.type === "http" && scheme.scheme === "basic") {
    const [username, password] = namePair("USERNAME", "PASSWORD");
    return { type: "basic", username, password, ...shared };
  }
  const tokenUrl = scheme.flows?.clientCredentials?.tokenUrl;
  if (tokenUrl !== undefined) {
    const [clientId, clientSecret] = namePair("CLIENT_ID", "CLIENT_SECRET");
    const scopes = entry.scopes ?? listNeededScopes(entry.scheme, context);
    const grant = { clientId, clientSecret, tokenUrl, tokenUrlEnv: `${base}_TOKEN_URL`, scopes };
    return { type: "oauth2", env: [base, ...aliases], ...grant, ...shared };
  }
  return { type: "key", env: [base, ...aliases], ...placeKey(entry, scheme), ...shared };
}

/** Reports the overlay's keys that this kind of credential has no use for. */
function checkKeysFit(entry: CredentialEntry, { type }: Credential, at: Path, { problems }: Context): void {
  const report = (key: string, message: string): void => problems.overlay([...at, key], message);
  if (type === "key" && Array.isArray(entry.env)) report("env", "this scheme takes one variable");
  if (type === "basic" && entry.aliases) report("aliases", "basic auth takes no aliases");
  if (type !== "key" && entry.prefix !== undefined) report("prefix", "only a key or a bearer token takes one");
  if (type !== "oauth2" && entry.scopes) report("scopes", "only OAuth 2 client credentials take them");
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
    [name, `${name}_FILE`, name.replace(/_FILE$/, "")].some((variable) => taken.has(variable)) ||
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
    const withStem = (stem: string): Credential =>
      compact(buildCredential(entry, scheme, `${prefix}_${stem}`, context));
    const free = [word, `AUTH_${word}`]
      .map(withStem)
      .find((candidate) => entry.env || !listVariableNames(candidate).some(isTaken));
    const credential = free ?? withStem(`AUTH_${word}_${fingerprint(source).toUpperCase()}`);
    for (const variable of listVariableNames(credential)) {
      if (settings.has(variable))
        problems.overlay([...at, "env"], `${variable} is a standard setting`, "Choose another name.");
      taken.add(variable);
    }
    checkKeysFit(entry, credential, at, context);
    return [[name, credential]];
  });
  return Object.fromEntries(built);
}
