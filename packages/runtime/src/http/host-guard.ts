import type { Runtime } from "../call/scope.ts";
import { SettingsError } from "../contract/settings/error.ts";
import type { SettingName } from "../contract/settings/table.ts";
import { getVariableName } from "../settings/variables.ts";
import { isLoopback } from "../util/loopback.ts";
import { chooseAuthMode } from "./auth/authenticator.ts";
import { misconfigured, refuse } from "./replies.ts";

/** Keeps out web pages, also those that reach a private address by DNS rebinding. */
export interface HostGuard {
  /** The response that turns a request away for its `Host` or `Origin`, if either is not allowed. */
  check(request: Request, url: URL): Response | undefined;
  /** The request's origin, if its pages may read replies. */
  findCorsOrigin(request: Request): string | undefined;
}

/** From a name, an address, either with a port, or a URL. */
export function parseHostname(text: string): string | undefined {
  if (text.includes("://")) return URL.parse(text)?.hostname;
  const isBareIpv6 = /^[\da-f.:]+$/i.test(text) && text.split(":").length > 2;
  const host = isBareIpv6 ? `[${text}]` : text;
  return URL.parse(`http://${host}`)?.hostname;
}

/** For a hostname from `URL`, which has one spelling for each kind of address. */
function isIpAddress(hostname: string): boolean {
  return hostname.startsWith("[") || /^\d+\.\d+\.\d+\.\d+$/.test(hostname);
}

function parseOrigin(text: string): string | undefined {
  // `URL.origin` is "null" for the schemes of browser extensions and desktop shells.
  const url = URL.parse(text);
  return url?.host ? `${url.protocol}//${url.host}` : undefined;
}

function readAllowList(
  runtime: Runtime,
  setting: "MCP_ALLOWED_HOSTS" | "MCP_ALLOWED_ORIGINS",
  parse: (entry: string) => string | undefined,
  example: string,
): string[] {
  const entries = runtime.settings[setting] ?? [];
  return entries.map((entry) => {
    if (entry === "*") return entry;
    const parsed = parse(entry);
    if (parsed && !entry.includes("*")) return parsed;
    throw misconfigured(runtime, setting, `must be *, or a list such as ${example}`);
  });
}

/** Stops the start of a server that others could reach without authentication, unless the operator asked for that. */
function requireAuthBeyondLoopback({ api, settings }: Runtime, listensWide: boolean, hosts: readonly string[]): void {
  if (settings.MCP_AUTH || chooseAuthMode(settings) !== "none") return;
  let cause: SettingName;
  if (listensWide) cause = "MCP_HOST";
  else if (settings.MCP_URL && !isLoopback(new URL(settings.MCP_URL).hostname)) cause = "MCP_URL";
  else if (!hosts.every(isLoopback)) cause = "MCP_ALLOWED_HOSTS";
  else return;

  const auth = getVariableName(api, "MCP_AUTH");
  const problem = `${getVariableName(api, cause)} opens the server beyond loopback, which needs authentication.`;
  const advice = `Set ${getVariableName(api, "MCP_TOKEN")} or ${auth}; ${auth}=none lets in anyone who can reach it.`;
  throw new SettingsError(`${problem} ${advice}`);
}

/** `address` is where the server listens, or `undefined` when another program does the listening. */
export function createHostGuard(runtime: Runtime, address: string | undefined): HostGuard {
  const { api, settings } = runtime;
  const hosts = readAllowList(runtime, "MCP_ALLOWED_HOSTS", parseHostname, "mcp.example.com,example.org");
  const origins = readAllowList(runtime, "MCP_ALLOWED_ORIGINS", parseOrigin, "https://app.example.com");
  const publicUrl = settings.MCP_URL ? new URL(settings.MCP_URL) : undefined;
  if (publicUrl) hosts.push(publicUrl.hostname);

  const listensWide = address !== undefined && !isLoopback(parseHostname(address) ?? "");
  requireAuthBeyondLoopback(runtime, listensWide, hosts);

  const hasAuth = chooseAuthMode(settings) !== "none";
  const namesAreUnknown = hosts.length === 0 && (listensWide || address === undefined);
  // A rebound page has no token, so an authenticated server need not know its own names.
  const allowsAnyHost = hosts.includes("*") || (hasAuth && namesAreUnknown);

  function isAllowedHost(host: string | null, url: URL): boolean {
    if (allowsAnyHost) return true;
    const hostname = host === null || host === url.host ? url.hostname : parseHostname(host);
    if (!hostname) return false;
    if (isLoopback(hostname) || hosts.includes(hostname)) return true;
    // Rebinding needs a name.
    return listensWide && isIpAddress(hostname);
  }

  function isListedOrigin(origin: string): boolean {
    return origins.includes("*") || origins.includes(origin);
  }

  function isAllowedOrigin(origin: string | null): boolean {
    if (!origin || isListedOrigin(origin) || origin === publicUrl?.origin) return true;
    return isLoopback(URL.parse(origin)?.hostname ?? "");
  }

  function refuseHeader(header: string, setting: SettingName): Response {
    return refuse(403, `This ${header} is not allowed. The operator can add it to ${getVariableName(api, setting)}.`);
  }

  return {
    check({ headers }, url) {
      if (!isAllowedHost(headers.get("host"), url)) return refuseHeader("Host", "MCP_ALLOWED_HOSTS");
      if (!isAllowedOrigin(headers.get("origin"))) return refuseHeader("Origin", "MCP_ALLOWED_ORIGINS");
      return undefined;
    },
    findCorsOrigin({ headers }) {
      const origin = headers.get("origin");
      return origin && isListedOrigin(origin) ? origin : undefined;
    },
  };
}
