import { Failure } from "../../../call/failure.ts";
import type { Finding as Verdict } from "../../../call/probe.ts";
import type { Scope } from "../../../call/scope.ts";
import { send } from "../../../call/send.ts";
import type { CatalogTool } from "../../../definition/catalog.ts";
import type { Upstream } from "../../../definition/extension.ts";
import type { Operation } from "../../../definition/operation.ts";
import { own } from "../../../json/paths.ts";

const MAX_LOADED = 40;
const MAX_TRIED = 5;
const OWN_ACCOUNT = /\/(me|@me|self|whoami|user|account|profile|current[\w/-]*)\/?$/i;
/** Some APIs end a session on a GET, and an overlay's draft may still call that a read. */
const SESSION_END = /(log|sign)[_-]?(out|off)|revoke/i;

/** Plain reads, those of one's own account first, since any credential may make them. */
function candidates(catalog: readonly CatalogTool[]): CatalogTool[] {
  const cost = ({ route = "" }: CatalogTool): number => route.length + (OWN_ACCOUNT.test(route) ? 0 : 1000);
  return catalog
    .filter(({ danger, route = "" }) => danger === "read" && /^GET [^{]*$/.test(route) && !SESSION_END.test(route))
    .filter(({ inputSchema }) => !inputSchema.required?.length)
    .sort((a, b) => cost(a) - cost(b))
    .slice(0, MAX_LOADED);
}

async function statusOf(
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

/** Judges a credential that has no probes by a read that is refused without it. `undefined` if no read tells. */
export async function tryOnReads(scope: Scope, name: string): Promise<Verdict | undefined> {
  const { api } = scope.runtime;
  const { credentials } = scope.upstream;
  let tried = 0;
  for (const tool of candidates(api.catalog)) {
    const operation = (await own(api.tools, tool.name)?.())?.default;
    if (!operation || "run" in operation) continue;
    const together = operation.auth?.find(
      (names) => names.includes(name) && names.every((each) => own(credentials, each)),
    );
    if (!together) continue;
    if (tried++ === MAX_TRIED) break;
    const without = await statusOf(scope, operation, {});
    if (without !== 401 && without !== 403) continue;
    const status = await statusOf(
      scope,
      operation,
      Object.fromEntries(Object.entries(credentials).filter(([each]) => together.includes(each))),
    );
    if (status === 401) return { verdict: "refused", detail: `${tool.route} answered 401.` };
    // A 403 may only mean that a good credential lacks one right.
    if (status !== undefined && status < 300) return { verdict: "good", detail: "" };
  }
  return undefined;
}
