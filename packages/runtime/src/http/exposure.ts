import { isIP } from "node:net";
import type { Runtime } from "../call/scope.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { getVariableName } from "../settings/variables.ts";
import { isLoopback } from "../util/loopback.ts";
import { chooseAuthMode } from "./auth/authenticator.ts";
import { misconfigured, refuse } from "./replies.ts";

/** From a name, an address, either with a port, or a URL. */
export function parseHostname(text: string): string | undefined {
  const host = isIP(text) === 6 ? `[${text}]` : text;
  return URL.parse(host.includes("://") ? host : `http://${host}`)?.hostname;
}

function originOf(text: string): string | undefined {
  // `URL.origin` is "null" for the schemes of browser extensions and desktop shells.
  const url = URL.parse(text);
  return url?.host ? `${url.protocol}//${url.host}` : undefined;
}

function allowList(
  runtime: Runtime,
  setting: "MCP_ALLOWED_HOSTS" | "MCP_ALLOWED_ORIGINS",
  normalise: (entry: string) => string | undefined,
  example: string,
): string[] {
  return (runtime.settings[setting] ?? []).map((entry) => {
    const normal = entry === "*" ? entry : !entry.includes("*") && normalise(entry);
    if (!normal) throw misconfigured(runtime, setting, `must be *, or a list such as ${example}`);
    return normal;
  });
}

export interface Exposure {
  /** Keeps out web pages, also those that reach a private address by DNS rebinding. */
  refusal(request: Request, url: URL): Response | undefined;
  /** The request's origin, if its pages may read replies. */
  sharedOrigin(request: Request): string | undefined;
}

/** `address` is where the server listens, or `undefined` when another program does the listening. */
export function createExposure(runtime: Runtime, address: string | undefined): Exposure {
  const { api, settings } = runtime;
  const hosts = allowList(runtime, "MCP_ALLOWED_HOSTS", parseHostname, "mcp.example.com,example.org");
  const origins = allowList(runtime, "MCP_ALLOWED_ORIGINS", originOf, "https://app.example.com");
  const publicUrl = settings.MCP_URL ? new URL(settings.MCP_URL) : undefined;
  if (publicUrl) hosts.push(publicUrl.hostname);

  const isBoundWide = address !== undefined && !isLoopback(parseHostname(address) ?? "");
  const hasAuth = chooseAuthMode(settings) !== "none";
  if (!hasAuth && !settings.MCP_AUTH && (isBoundWide || !hosts.every(isLoopback))) {
    const cause = isBoundWide
      ? "MCP_HOST"
      : publicUrl && !isLoopback(publicUrl.hostname)
        ? "MCP_URL"
        : "MCP_ALLOWED_HOSTS";
    const auth = getVariableName(api, "MCP_AUTH");
    throw new SettingsError(
      `${getVariableName(api, cause)} opens the server beyond loopback, which needs authentication. Set ${getVariableName(api, "MCP_TOKEN")} or ${auth}; ${auth}=none lets in anyone who can reach it.`,
    );
  }

  // A rebound page has no token, so an authenticated server need not know its own names.
  const takesAnyHost = hosts.includes("*") || (hasAuth && !hosts.length && (isBoundWide || address === undefined));
  const isOwnHost = (hostname: string): boolean =>
    isLoopback(hostname) ||
    hosts.includes(hostname) ||
    // Rebinding needs a name.
    (isBoundWide && isIP(hostname.replace(/^\[|\]$/g, "")) !== 0);
  const isListed = (origin: string): boolean => origins.includes("*") || origins.includes(origin);

  return {
    refusal({ headers }, url) {
      const host = headers.get("host") ?? url.host;
      if (!takesAnyHost && !isOwnHost(host === url.host ? url.hostname : (parseHostname(host) ?? ""))) {
        return refuse(
          403,
          `This Host is not allowed. The operator can add it to ${getVariableName(api, "MCP_ALLOWED_HOSTS")}.`,
        );
      }
      const origin = headers.get("origin");
      if (!origin || isListed(origin) || origin === publicUrl?.origin) return undefined;
      if (isLoopback(URL.parse(origin)?.hostname ?? "")) return undefined;
      return refuse(
        403,
        `This Origin is not allowed. The operator can add it to ${getVariableName(api, "MCP_ALLOWED_ORIGINS")}.`,
      );
    },
    sharedOrigin({ headers }) {
      const origin = origins.length ? headers.get("origin") : undefined;
      return origin && isListed(origin) ? origin : undefined;
    },
  };
}
