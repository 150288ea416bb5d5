/** A cookie ties the steps of a sign-in to one browser, so that no other site can take one for the person. */
import { parse, serialize } from "cookie";
import type { Site } from "./site.ts";

const isSecure = ({ issuer }: Site): boolean => issuer.startsWith("https:");

/** The prefix keeps a sibling domain from setting it. Not every browser takes it on loopback. */
const nameCookie = (site: Site): string => (isSecure(site) ? "__Host-mcp-signin" : "mcp-signin");

export function readBrowserSecret(site: Site, { headers }: Request): string | undefined {
  const secret = parse(headers.get("cookie") ?? "")[nameCookie(site)];
  return secret && /^[\w-]{43}$/.test(secret) ? secret : undefined;
}

export function withBrowserSecret(site: Site, secret: string, response: Response): Response {
  const options = { path: "/", httpOnly: true, secure: isSecure(site), sameSite: "lax" } as const;
  response.headers.append("set-cookie", serialize(nameCookie(site), secret, options));
  return response;
}
