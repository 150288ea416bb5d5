import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from "jose";
import * as z from "zod";
import { buildUserAgent } from "../../call/request/build.ts";
import type { Runtime } from "../../call/scope.ts";
import { parseJson } from "../../util/json.ts";
import { isLoopback } from "../../util/loopback.ts";

const LIMITS = { timeoutMs: 5000, maxBytes: 2 ** 20, maxStreamBytes: 0 };

const metadataSchema = z.object({ issuer: z.string(), jwks_uri: z.url() });

/** Keys that travel in the clear could be swapped on the way. */
export function isTrustworthy(address: string): boolean {
  const url = URL.parse(address);
  return url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback(url.hostname));
}

/** Not by `fetch`, which ignores the proxy variables. */
async function getJson(runtime: Runtime, url: string): Promise<unknown> {
  const headers = new Map([
    ["accept", "application/json, application/jwk-set+json"],
    ["user-agent", buildUserAgent(runtime)],
  ]);
  const { status, body } = await runtime.transport.exchange({ method: "GET", url, headers }, LIMITS);
  return status === 200 ? parseJson(body.toString()) : undefined;
}

/** Tries OpenID Connect's place for the metadata, then RFC 8414's. */
async function discoverKeysUrl(runtime: Runtime, issuer: string): Promise<string> {
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  const places = [
    `${path}/.well-known/openid-configuration`,
    `/.well-known/oauth-authorization-server${path}`,
    `/.well-known/openid-configuration${path}`,
  ];
  for (const place of places) {
    const { data } = metadataSchema.safeParse(await getJson(runtime, origin + place));
    if (!data) continue;
    if (data.issuer !== issuer)
      throw new Error(`The issuer calls itself ${data.issuer}; the setting must be exactly that.`);
    if (!isTrustworthy(data.jwks_uri)) throw new Error("The issuer's jwks_uri is not https.");
    return data.jwks_uri;
  }
  throw new Error("The issuer publishes no metadata with a jwks_uri.");
}

/** The issuer's keys, looked up on first use so that the server can start before the issuer does. */
export function issuerKeys(runtime: Runtime, issuer: string): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const load = async (): Promise<JWTVerifyGetKey> =>
    createRemoteJWKSet(new URL(runtime.settings.MCP_JWKS_URL ?? (await discoverKeysUrl(runtime, issuer))), {
      [customFetch]: async (url) => Response.json((await getJson(runtime, url)) ?? null),
    });
  return async (header, token) => {
    keys ??= load().catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    return (await keys)(header, token);
  };
}
