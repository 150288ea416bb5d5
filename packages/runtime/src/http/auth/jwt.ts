import { hash } from "node:crypto";
import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import { errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Runtime } from "../../call/scope.ts";
import { getVariableName } from "../../settings/variables.ts";
import { valueAt } from "../../util/paths.ts";
import { misconfigured, unavailable } from "../replies.ts";
import { type Authenticator, authorization, challenge } from "./authenticator.ts";
import { issuerKeys, isTrustworthy } from "./issuer.ts";

const SHARED_SECRET = ["HS256", "HS384", "HS512"];
const PUBLIC_KEY = [
  "RS256",
  "RS384",
  "RS512",
  "PS256",
  "PS384",
  "PS512",
  "ES256",
  "ES384",
  "ES512",
  "EdDSA",
  "Ed25519",
];
const CLOCK_TOLERANCE_SECONDS = 5;

/** Each kind of key has its own algorithms, so that a public key can never be used as a shared secret. */
function keysOf(runtime: Runtime, issuer: string): { getKey: JWTVerifyGetKey; algorithms: string[] } {
  const { MCP_AUTH, MCP_JWT_SECRET, MCP_JWKS_URL } = runtime.settings;
  if (MCP_AUTH === "jwt" && MCP_JWT_SECRET) {
    const secret = Buffer.from(MCP_JWT_SECRET);
    return { getKey: () => secret, algorithms: SHARED_SECRET };
  }
  if (MCP_AUTH === "jwt" && !MCP_JWKS_URL) {
    throw misconfigured(
      runtime,
      "MCP_JWT_SECRET",
      "must be set for jwt authentication; oauth uses an issuer's keys instead",
    );
  }
  if (!MCP_JWKS_URL && !isTrustworthy(issuer)) {
    throw misconfigured(runtime, "MCP_ISSUER", "must be an https:// URL, or http:// on loopback");
  }
  return { getKey: issuerKeys(runtime, issuer), algorithms: PUBLIC_KEY };
}

/** What is wrong with the token, or `undefined` if the fault lies in getting the keys. */
function faultOf(error: unknown): string | undefined {
  if (error instanceof errors.JWTExpired) return "The token has expired.";
  if (error instanceof errors.JWTClaimValidationFailed)
    return `The token's ${error.claim} claim is missing or not accepted.`;
  const isTokensFault = error instanceof errors.JOSEError && !(error instanceof errors.JWKSInvalid);
  return isTokensFault ? "The token is not a JWT signed by this server's issuer." : undefined;
}

/** RFC 9068 has `scope`; Okta and Entra write `scp`, as a list or as text. */
function scopesOf({ scope, scp }: JWTPayload): string[] {
  return [scope, scp].flat().flatMap((scopes) => (typeof scopes === "string" ? scopes.split(" ") : []));
}

/** Tokens without a subject are each a caller of their own. */
function callerIdOf({ sub, client_id }: JWTPayload, token: string): string {
  if (sub && typeof sub === "string") return `sub:${sub}`;
  if (client_id && typeof client_id === "string") return `client:${client_id}`;
  // The signature is left out, since one token can have several spellings of it.
  return `jwt:${hash("sha256", token.slice(0, token.lastIndexOf(".")), "base64url").slice(0, 22)}`;
}

/** `jwt` and `oauth`. The token is checked here and goes no further. */
export function jwtAuthenticator(runtime: Runtime): Authenticator {
  const { api, settings, log } = runtime;
  const { MCP_ISSUER: issuer, MCP_URL, MCP_READ_SCOPE, MCP_WRITE_SCOPE } = settings;
  if (!issuer) throw misconfigured(runtime, "MCP_ISSUER", "must be set to the tokens' issuer");
  // Never taken from a request, whose Host the caller chooses.
  const audience = settings.MCP_AUDIENCE ?? (MCP_URL && [MCP_URL, `${MCP_URL}/`]);
  if (!audience) {
    throw misconfigured(
      runtime,
      "MCP_AUDIENCE",
      `or ${getVariableName(api, "MCP_URL")} must be set, to tell this server's tokens from others`,
    );
  }
  const { getKey, algorithms } = keysOf(runtime, issuer);
  const rules = { issuer, audience, algorithms, requiredClaims: ["exp"], clockTolerance: CLOCK_TOLERANCE_SECONDS };
  const scopes = [...new Set([MCP_READ_SCOPE, MCP_WRITE_SCOPE])];
  const resourceAt = (url: URL): string => MCP_URL ?? url.origin + settings.MCP_PATH;

  return {
    metadata: (url) => ({
      resource: resourceAt(url),
      resource_name: api.title,
      authorization_servers: /^https?:/.test(issuer) ? [issuer] : undefined,
      scopes_supported: scopes,
      bearer_methods_supported: ["header"],
    }),
    async identify(request, url) {
      const turnAway: typeof challenge = (message, parameters) =>
        challenge(message, {
          ...parameters,
          scope: scopes.join(" "),
          resource_metadata: getOAuthProtectedResourceMetadataUrl(new URL(resourceAt(url))),
        });
      const token = authorization(request, "bearer");
      if (!token) return turnAway("Send an access token in the header Authorization: Bearer <token>.");
      try {
        const { payload } = await jwtVerify(token, getKey, rules);
        const granted = scopesOf(payload);
        const readOnly = !granted.includes(MCP_WRITE_SCOPE);
        if (!readOnly || granted.includes(MCP_READ_SCOPE)) return { id: callerIdOf(payload, token), readOnly };
        return turnAway(`The token needs the scope ${scopes.join(" or ")}.`, { error: "insufficient_scope" });
      } catch (error) {
        const fault = faultOf(error);
        if (fault) return turnAway(fault, { error: "invalid_token" });
        log("error", "issuer-failed", { error: String(error), code: valueAt(error, ["cause", "code"]) });
        return unavailable("The issuer's keys could not be read.");
      }
    },
  };
}
