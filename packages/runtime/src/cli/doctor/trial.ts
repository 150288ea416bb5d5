import type { Finding as Verdict } from "../../call/probe.ts";
import type { Scope } from "../../call/scope.ts";
import { send } from "../../call/send.ts";
import type { Api } from "../../contract/api.ts";
import type { CatalogTool } from "../../contract/catalog.ts";
import type { Upstream } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { Operation } from "../../contract/operation.ts";
import { own } from "../../util/paths.ts";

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

async function fetchStatus(
  scope: Scope,
  operation: Operation,
  credentials: Upstream["credentials"],
): Promise<number | undefined> {
  try {
    return (await send(scope, { operation, input: {}, upstream: { ...scope.upstream, credentials } })).status;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // An OAuth client is refused by the token endpoint, before the read.
    return error.reason === "unauthorized" ? 401 : error.status;
  }
}

/** The paths of the plain reads that were tried, if every one gave 404. Empty once any is there. */
export async function findMissingPaths(scope: Scope): Promise<string[]> {
  const paths: string[] = [];
  for await (const operation of loadPlainReads(scope.runtime.api)) {
    if ((await fetchStatus(scope, operation, scope.upstream.credentials)) !== 404) return [];
    paths.push(operation.path);
    if (paths.length === MAX_TRIED) break;
  }
  return paths;
}

/** Judges a credential that has no probes by a read that is refused without it. `undefined` if no read tells. */
export async function tryOnReads(scope: Scope, name: string): Promise<Verdict | undefined> {
  const { api } = scope.runtime;
  const { credentials } = scope.upstream;
  let tried = 0;
  for await (const operation of loadPlainReads(api)) {
    const together = operation.auth?.find(
      (names) => names.includes(name) && names.every((each) => own(credentials, each)),
    );
    if (!together) continue;
    if (tried === MAX_TRIED) break;
    tried++;
    const without = await fetchStatus(scope, operation, {});
    if (without !== 401 && without !== 403) continue;
    const needed = Object.entries(credentials).filter(([each]) => together.includes(each));
    const status = await fetchStatus(scope, operation, Object.fromEntries(needed));
    if (status === 401) return { verdict: "refused", detail: `GET ${operation.path} answered 401.` };
    // A 403 may only mean that a good credential lacks one right.
    if (status !== undefined && status < 300) return { verdict: "good", detail: "" };
  }
  return undefined;
}
