import { createRemoteJWKSet, customFetch, type JWTVerifyGetKey } from "jose";
import * as oauth from "oauth4webapi";
import { buildUserAgent } from "../../call/request/build.ts";
import type { Runtime } from "../../call/scope.ts";
import { createFetch } from "../../credentials/fetch.ts";
import type { HttpReply, HttpRequest } from "../../host/transport.ts";
import { parseJson } from "../../util/json.ts";
import { valueAt } from "../../util/paths.ts";
import { isTrustworthy } from "./trust.ts";

const LIMITS = { timeoutMs: 5000, maxBytes: 2 ** 20, maxStreamBytes: 0 };

/** Not by `fetch`, which ignores the proxy variables. */
function send(runtime: Runtime, request: HttpRequest): Promise<HttpReply> {
  const headers = new Map(request.headers).set("user-agent", buildUserAgent(runtime));
  return runtime.transport.exchange({ ...request, headers }, LIMITS);
}

async function fetchKeys(runtime: Runtime, url: string): Promise<Response> {
  const headers = new Map([["accept", "application/json, application/jwk-set+json"]]);
  const { status, body } = await send(runtime, { method: "GET", url, headers });
  const keys = status === 200 ? parseJson(body.toString()) : undefined;
  return Response.json(keys ?? null);
}

/** OpenID Connect's place for the metadata, then RFC 8414's two. */
async function* requestMetadata(runtime: Runtime, issuer: URL): AsyncGenerator<Response> {
  const fetch = createFetch((request) => send(runtime, request));
  // The settings allow plain HTTP only on loopback.
  const options = { [oauth.customFetch]: fetch, [oauth.allowInsecureRequests]: true };
  yield oauth.discoveryRequest(issuer, { ...options, algorithm: "oidc" });
  yield oauth.discoveryRequest(issuer, { ...options, algorithm: "oauth2" });
  // The library does not know this place.
  const url = `${issuer.origin}/.well-known/openid-configuration${issuer.pathname.replace(/\/$/, "")}`;
  yield fetch(url, { method: "GET", headers: { accept: "application/json" } });
}

function explainOtherIssuer(name: unknown): Error {
  return new Error(`The issuer calls itself ${name}; the setting must be exactly that.`);
}

/** `undefined` if the reply is no metadata. */
async function readMetadata(issuer: string, response: Response): Promise<oauth.AuthorizationServer | undefined> {
  try {
    return await oauth.processDiscoveryResponse(new URL(issuer), response);
  } catch (error) {
    const isOtherIssuer =
      error instanceof oauth.OperationProcessingError && error.code === oauth.JSON_ATTRIBUTE_COMPARISON;
    if (isOtherIssuer) throw explainOtherIssuer(valueAt(error.cause, ["body", "issuer"]));
    return undefined;
  }
}

async function discoverKeysUrl(runtime: Runtime, issuer: string): Promise<string> {
  for await (const response of requestMetadata(runtime, new URL(issuer))) {
    const metadata = await readMetadata(issuer, response);
    if (typeof metadata?.jwks_uri !== "string") continue;
    // The library compares URLs, but a token's `iss` is compared as text.
    if (metadata.issuer !== issuer) throw explainOtherIssuer(metadata.issuer);
    if (!isTrustworthy(metadata.jwks_uri)) throw new Error("The issuer's jwks_uri is not https.");
    return metadata.jwks_uri;
  }
  throw new Error("The issuer publishes no metadata with a jwks_uri.");
}

/** The issuer's keys, looked up on first use so that the server can start before the issuer does. */
export function issuerKeys(runtime: Runtime, issuer: string): JWTVerifyGetKey {
  let keys: Promise<JWTVerifyGetKey> | undefined;
  const load = async (): Promise<JWTVerifyGetKey> =>
    createRemoteJWKSet(new URL(runtime.settings.MCP_JWKS_URL ?? (await discoverKeysUrl(runtime, issuer))), {
      [customFetch]: (url) => fetchKeys(runtime, url),
    });
  return async (header, token) => {
    keys ??= load().catch((error: unknown) => {
      keys = undefined;
      throw error;
    });
    return (await keys)(header, token);
  };
}
