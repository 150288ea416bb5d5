import type { Probe } from "../contract/api.ts";
import type { CredentialValue } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import { choose } from "../credentials/choice.ts";
import { listSecrets } from "../settings/credentials.ts";
import { own } from "../util/paths.ts";
import { withCredentials } from "./authenticate.ts";
import { buildUserAgent, resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { transmit } from "./transport/retry.ts";

export interface Finding {
  /** `unreachable` says nothing about the credential: the API gave no answer that judges it. */
  verdict: "good" | "refused" | "unreachable";
  /** A redacted sentence on what was seen; empty when all is well. */
  detail: string;
}

/** For a probe of a caller's credential. Anyone can set one off, so it is short. */
export const PROBE_MS = 10_000;

/** A wrong address, a proxy or an outage gives these to a good credential too. */
function isInconclusive(status: number): boolean {
  const isRedirect = status >= 300 && status < 400;
  return isRedirect || status >= 500 || [404, 405, 407, 408, 429].includes(status);
}

/** Gives the status of the reply. */
async function sendProbe(scope: Scope, name: string, value: CredentialValue, { method, path }: Probe): Promise<number> {
  const upstream = { ...scope.upstream, credentials: { [name]: value } };
  const headers = new Map([
    ["accept", "application/json, */*;q=0.8"],
    ["user-agent", buildUserAgent(scope.runtime)],
  ]);
  const bare = { method, url: resolveBaseUrl(scope.runtime, upstream) + path, headers };
  const request = await withCredentials(scope, upstream, choose([[name]], upstream), bare);
  const options = { isRead: true, isMetered: false, followRedirects: false, lookup: upstream.lookup };
  return (await transmit(scope, request, options)).status;
}

/** Tries `value` as the credential `name`, changing nothing. A credential without probes is `good` untried. */
export async function probeCredential(scope: Scope, name: string, value: CredentialValue): Promise<Finding> {
  scope.redactor.hide(listSecrets(value));
  try {
    for (const probe of own(scope.runtime.api.credentials, name)?.probes ?? []) {
      const status = await sendProbe(scope, name, value, probe);
      if (probe.status.includes(status)) continue;
      return {
        verdict: isInconclusive(status) ? "unreachable" : "refused",
        detail: `${probe.method} ${probe.path} answered ${status}, not ${probe.status.join(" or ")}.`,
      };
    }
    return { verdict: "good", detail: "" };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    // An OAuth client is refused by the token endpoint, before any probe.
    const verdict = error.reason === "unauthorized" ? "refused" : "unreachable";
    return { verdict, detail: scope.redactor.text(error.message) };
  }
}
