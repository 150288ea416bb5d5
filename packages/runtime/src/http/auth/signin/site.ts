import type { Runtime } from "../../../call/scope.ts";
import { isLoopback } from "../../../util/loopback.ts";
import { parseHostname } from "../../host-guard.ts";
import { misconfigured } from "../../replies.ts";
import { isTrustworthy } from "../trust.ts";

/** The addresses under which clients and people know this server. */
export interface Site {
  /** The MCP endpoint, and the audience of every token. */
  resource: string;
  issuer: string;
}

const ROUTES = ["authorize", "callback", "token", "register"] as const;
export type Route = (typeof ROUTES)[number] | "metadata";

const METADATA_PATH = "/.well-known/oauth-authorization-server";

/** Goes by the path's end, since a proxy may or may not pass its own prefix on. */
export function findRoute(path: string): Route | undefined {
  if (`${path}/`.startsWith(`${METADATA_PATH}/`)) return "metadata";
  return ROUTES.find((route) => path.endsWith(`/oauth/${route}`));
}

export function buildRouteUrl({ issuer }: Site, route: Route): string {
  if (route !== "metadata") return `${issuer}/oauth/${route}`;
  const { origin } = new URL(issuer);
  return origin + METADATA_PATH + issuer.slice(origin.length);
}

export function checkSettings(runtime: Runtime): void {
  const { MCP_URL, MCP_HOST, MCP_WRITE_SCOPE } = runtime.settings;
  if (MCP_WRITE_SCOPE === "*") throw misconfigured(runtime, "MCP_WRITE_SCOPE", "must name a scope for signin");
  if (MCP_URL && !isTrustworthy(MCP_URL)) {
    throw misconfigured(runtime, "MCP_URL", "must be an https:// URL for signin, or http:// on loopback");
  }
  if (!MCP_URL && !isLoopback(parseHostname(MCP_HOST) ?? "")) {
    throw misconfigured(runtime, "MCP_URL", "must be set to the endpoint's public URL for signin beyond loopback");
  }
}

/** Without a public URL, only a loopback name is taken from the request, whose Host the caller chooses. */
export function findSite({ settings }: Runtime, requested: URL): Site | undefined {
  if (!settings.MCP_URL && !isLoopback(requested.hostname)) return undefined;
  const { origin, pathname } = new URL(settings.MCP_URL ?? requested.origin + settings.MCP_PATH);
  const resource = origin + pathname.replace(/\/$/, "");
  // Clients of 2025-03-26 look only at the origin. Any other path stays, so that servers can share a host.
  return { resource, issuer: origin + resource.slice(origin.length).replace(/\/mcp$/, "") };
}
