import type { ClientRequest } from "node:http";
import type { RequestOptions } from "node:https";
import { checkServerIdentity } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { Failure } from "../../contract/failure.ts";
import { isLoopback } from "../../util/loopback.ts";
import { valueAt } from "../../util/paths.ts";

/** The way through a proxy, for one request. */
export interface Detour {
  options: RequestOptions;
  /** Calls `fail` if the proxy itself is what keeps the request from being sent. */
  watch(request: ClientRequest, fail: (failure: Failure) => void): void;
  /** Ends a connection that the proxy has left hanging, which the request cannot reach. */
  abandon(): void;
}

/** In curl, Go and Python a name in NO_PROXY covers its subdomains; the library matches it alone. */
function isExempt({ protocol, host, hostname }: URL): boolean {
  const labels = /[a-z]\.?$/.test(hostname) ? host.split(".") : [host];
  const domains = labels.map((_, index) => `${protocol}//${labels.slice(index).join(".")}`);
  return isLoopback(hostname) || domains.some((domain) => URL.canParse(domain) && !getProxyForUrl(domain));
}

/** `variable` is the one that is set for this URL's scheme. Gives `undefined` for a URL that is reached directly. */
export function resolveProxy(address: string, variable: string): Detour | undefined {
  const url = new URL(address);
  if (isExempt(url)) return undefined;
  const given = process.env[variable]?.trim() ?? "";
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (!proxy || !/^https?:$/.test(proxy.protocol)) {
    throw new Failure("network", `Nothing was sent. ${variable} must be an http:// or https:// URL.`);
  }
  const failure = (problem: string): Failure =>
    new Failure(
      "network",
      `Nothing was sent. The proxy in ${variable} ${problem}. To reach ${url.hostname} directly, add it to NO_PROXY.`,
    );
  const ended = new AbortController();
  return {
    options: {
      agent: new (url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent)(proxy, { signal: ended.signal }),
      // For an IP address, the library would check the certificate against the proxy's name.
      checkServerIdentity: (_, certificate) => checkServerIdentity(url.hostname.replace(/^\[|\]$/g, ""), certificate),
    },
    abandon: () => ended.abort(),
    watch(request, fail) {
      let isThrough = false;
      request.on("proxyConnect", ({ statusCode = 200 }: { statusCode?: number }) => {
        isThrough = statusCode === 200;
        if (!isThrough) fail(failure(`answered ${statusCode}`));
      });
      request.prependListener("error", (error) => {
        if (!isThrough) fail(failure(`cannot be reached (${valueAt(error, ["code"]) ?? "ECONNRESET"})`));
      });
    },
  };
}
