import type { Agent, ClientRequest } from "node:http";
import type { RequestOptions } from "node:https";
import { checkServerIdentity } from "node:tls";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";
import { Failure } from "../../contract/failure.ts";
import { isLoopback } from "../../util/loopback.ts";
import { valueAt } from "../../util/paths.ts";

/** The way through a proxy, for one request. */
export interface HttpProxy {
  options: RequestOptions;
  /** Whether the platform has used the agent at all. Those that only imitate `node:http` ignore it. */
  wasDialled(): boolean;
  /** Calls `fail` if the proxy itself is what keeps the request from being sent. */
  watch(request: ClientRequest, fail: (failure: Failure) => void): void;
  /** Ends a connection that the proxy has left hanging, which the request cannot reach. */
  abandon(): void;
}

interface ProxyAgent extends Agent {
  connect(request: ClientRequest, options: object): Promise<unknown>;
}

/** In curl, Go and Python a name in NO_PROXY covers its subdomains; the library matches it alone. */
function isExempt({ protocol, host, hostname }: URL): boolean {
  const isName = /[a-z]\.?$/.test(hostname);
  const labels = isName ? host.split(".") : [host];
  const domains = labels.map((_, index) => `${protocol}//${labels.slice(index).join(".")}`);
  return isLoopback(hostname) || domains.some((domain) => URL.canParse(domain) && !getProxyForUrl(domain));
}

/** `variable` is the one that is set for this URL's scheme. Gives `undefined` for a URL that is reached directly. */
export function resolveProxy(address: string, variable: string): HttpProxy | undefined {
  const url = new URL(address);
  if (isExempt(url)) return undefined;
  const given = process.env[variable]?.trim() ?? "";
  const proxy = URL.parse(given.includes("://") ? given : `http://${given}`);
  if (!proxy || !/^https?:$/.test(proxy.protocol)) {
    throw new Failure("network", `Nothing was sent. ${variable} must be an http:// or https:// URL.`);
  }
  const blameProxy = (problem: string): Failure =>
    new Failure(
      "network",
      `Nothing was sent. The proxy in ${variable} ${problem}. To reach ${url.hostname} directly, add it to NO_PROXY.`,
    );
  const ended = new AbortController();
  const AgentClass = url.protocol === "https:" ? HttpsProxyAgent : HttpProxyAgent;
  const agent: ProxyAgent = new AgentClass(proxy, { signal: ended.signal });
  let wasDialled = false;
  const connect = agent.connect.bind(agent);
  agent.connect = (request, options) => {
    wasDialled = true;
    return connect(request, options);
  };
  return {
    options: {
      agent,
      // For an IP address, the library would check the certificate against the proxy's name.
      checkServerIdentity: (_, certificate) => checkServerIdentity(url.hostname.replace(/^\[|\]$/g, ""), certificate),
    },
    wasDialled: () => wasDialled,
    abandon: () => ended.abort(),
    watch(request, fail) {
      let isConnected = false;
      request.on("proxyConnect", ({ statusCode = 200 }: { statusCode?: number }) => {
        isConnected = statusCode === 200;
        if (!isConnected) fail(blameProxy(`answered ${statusCode}`));
      });
      request.prependListener("error", (error) => {
        if (isConnected || !wasDialled) return;
        const code = valueAt(error, ["code"]) ?? "ECONNRESET";
        fail(blameProxy(`cannot be reached (${code})`));
      });
    },
  };
}
