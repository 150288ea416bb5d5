import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { CredentialValue, Upstream } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation } from "../contract/operation.ts";
import { choose } from "../credentials/choice.ts";
import { own } from "../util/paths.ts";
import { withCredentials } from "./authenticate.ts";
import { toWireInput } from "./input/wire.ts";
import { type Finding, probeCredential } from "./probe.ts";
import { resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { send } from "./send.ts";

const MAX_LOADED = 40;
const MAX_TRIED = 5;
const OWN_ACCOUNT = /\/(me|@me|self|whoami|user|account|profile|current[\w/-]*)\/?$/i;
/** Some APIs end a session on a GET, and an overlay's draft may still call that a read. */
const SESSION_END = /(log|sign)[_-]?(out|off)|revoke/i;

/** Plain reads, those of one's own account first, since any credential may make them. */
async function* loadPlainReads({ catalog, tools }: Api): AsyncGenerator<Operation> {
  const cost = ({ route = "" }: CatalogTool): number => route.length + (OWN_ACCOUNT.test(route) ? 0 : 1000);
  const listed = catalog
    .filter(({ danger, route = "" }) => danger === "read" && /^GET [^{]*$/.test(route) && !SESSION_END.test(route))
    .filter(({ inputSchema }) => !inputSchema.required?.length)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MAX_LOADED);
  for (const { name } of listed) {
    const code = (await own(tools, name)?.())?.default;
    if (code && !("run" in code)) yield code;
  }
}

/** Without `credentials`, the read is sent as a tool's would be. Gives no status if the API did not answer. */
async function fetchStatus(
  scope: Scope,
  operation: Operation,
  credentials?: Upstream["credentials"],
): Promise<number | undefined> {
  const upstream = credentials && { ...scope.upstream, credentials };
  try {
    return (await send(scope, { operation, input: toWireInput(operation, {}, scope.runtime.fixed), upstream })).status;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.status;
  }
}

const isRefusal = (status: number | undefined): boolean => status === 401 || status === 403;

/** The paths of the plain reads that were tried, if every one gave 404. Empty once any is there. */
export async function findMissingPaths(scope: Scope): Promise<string[]> {
  const paths: string[] = [];
  for await (const operation of loadPlainReads(scope.runtime.api)) {
    if ((await fetchStatus(scope, operation)) !== 404) return [];
    paths.push(operation.path);
    if (paths.length === MAX_TRIED) break;
  }
  return paths;
}

/** The first plain read that the API refuses under the present settings. */
export async function findRefusedRead(scope: Scope): Promise<{ operation: Operation; status?: number } | undefined> {
  let tried = 0;
  for await (const operation of loadPlainReads(scope.runtime.api)) {
    const status = await fetchStatus(scope, operation);
    if (isRefusal(status)) return { operation, status };
    tried++;
    if (tried === MAX_TRIED) break;
  }
  return undefined;
}

/** Obtains the credential's token or session, if it needs one. `undefined` unless that fails. */
export async function trySigningIn(scope: Scope, name: string): Promise<Finding | undefined> {
  const { runtime, upstream } = scope;
  const unsent = { method: "GET", url: `${resolveBaseUrl(runtime, upstream)}/`, headers: new Map() };
  try {
    await withCredentials(scope, upstream, choose([[name]], upstream), unsent);
    return undefined;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return {
      verdict: error.reason === "unauthorized" ? "refused" : "unreachable",
      detail: scope.redactor.text(error.message),
    };
  }
}

/** Judges a credential that has no probes by a read that is refused without it. `undefined` if no read tells. */
export async function tryOnReads(scope: Scope, name: string): Promise<Finding | undefined> {
  const { credentials } = scope.upstream;
  const isAtHand = (each: string): boolean => each === name || own(credentials, each) !== undefined;
  const forbidden: string[] = [];
  let tried = 0;
  for await (const operation of loadPlainReads(scope.runtime.api)) {
    const together = operation.auth?.find((names) => names.includes(name) && names.every(isAtHand));
    if (!together) continue;
    if (tried === MAX_TRIED) break;
    tried++;
    if (!isRefusal(await fetchStatus(scope, operation, {}))) continue;
    const status = await fetchStatus(scope, { ...operation, auth: [together] });
    if (status === 401) return { verdict: "refused", detail: `GET ${operation.path} answered 401.` };
    if (status === 403) forbidden.push(`GET ${operation.path}`);
    if (status !== undefined && status < 300) return { verdict: "good", detail: "" };
  }
  // One 403 may mean that a good credential lacks one right, but some APIs answer a bad one so.
  if (!forbidden.length) return undefined;
  return { verdict: "refused", detail: `${forbidden.join(", ")} answered 403, and no read that needs it worked.` };
}

/** Judges one of the scope's own credentials, by its probes or else by reads. `undefined` if nothing tells. */
export async function judgeCredential(
  scope: Scope,
  name: string,
  value: CredentialValue,
): Promise<Finding | undefined> {
  const credential = own(scope.runtime.api.credentials, name);
  const failure = await trySigningIn(scope, name);
  if (failure) return failure;
  if (credential?.probes?.length) return probeCredential(scope, name, value);
  const found = await tryOnReads(scope, name);
  const isExchanged = credential?.type === "oauth2" || (credential?.type === "key" && credential.login !== undefined);
  const hasSignedIn = isExchanged && typeof value !== "string";
  if (!found && hasSignedIn) return { verdict: "good", detail: "" };
  return found;
}
