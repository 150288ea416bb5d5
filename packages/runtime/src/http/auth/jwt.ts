import { errors, type JWTPayload, type JWTVerifyGetKey, jwtVerify } from "jose";
import type { Runtime } from "../../call/scope.ts";
import { getVariableName } from "../../settings/variables.ts";
import { sha256 } from "../../util/hash.ts";
import { valueAt } from "../../util/paths.ts";
import { misconfigured, unavailable } from "../replies.ts";
import { type Authenticator, type ChallengeParameters, readAuthorization } from "./authenticator.ts";
import { issuerKeys } from "./issuer.ts";
import { challengeForResource, describeResource, listScopes } from "./resource.ts";
import { isTrustworthy } from "./trust.ts";

const SHARED_SECRET_ALGORITHMS = ["HS256", "HS384", "HS512"];
const PUBLIC_KEY_ALGORITHMS = [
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
/** In place of an issuer, an audience or a scope: that claim is not checked. */
const ANY = "*";

/** Each kind of key has its own algorithms, so that a public key can never be used as a shared secret. */
function chooseKeys(runtime: Runtime, issuer: string): { getKey: JWTVerifyGetKey; algorithms: string[] } {
  const { MCP_AUTH, MCP_JWT_SECRET, MCP_JWKS_URL } = runtime.settings;
  if (MCP_AUTH === "jwt" && MCP_JWT_SECRET) {
    const secret = new TextEncoder().encode(MCP_JWT_SECRET);
    return { getKey: () => secret, algorithms: SHARED_SECRET_ALGORITHMS };
  }
  if (MCP_AUTH === "jwt" && !MCP_JWKS_URL) {
    throw misconfigured(
      runtime,
      "MCP_JWT_SECRET",
      "must be set for jwt authentication; oauth uses an issuer's keys instead",
    );
  }
  // An issuer signs for many servers, while a shared secret can belong to this one alone.
  const unchecked = (["MCP_ISSUER", "MCP_AUDIENCE"] as const).find((name) => runtime.settings[name] === ANY);
  if (unchecked) throw misconfigured(runtime, unchecked, "may be * only for jwt with a shared secret");
  if (!MCP_JWKS_URL && !isTrustworthy(issuer)) {
    throw misconfigured(runtime, "MCP_ISSUER", "must be an https:// URL, or http:// on loopback");
  }
  return { getKey: issuerKeys(runtime, issuer), algorithms: PUBLIC_KEY_ALGORITHMS };
}

/** What is wrong with the token, or `undefined` if the fault lies in getting the keys. */
function explainBadToken(error: unknown): string | undefined {
  if (error instanceof errors.JWTExpired) return "The token has expired.";
  if (error instanceof errors.JWTClaimValidationFailed) {
    return `The token's ${error.claim} claim is missing or not accepted.`;
  }
  if (error instanceof errors.JWKSInvalid) return undefined;
  if (error instanceof errors.JOSEError) return "The token is not a JWT signed by this server's issuer.";
  return undefined;
}

/** RFC 9068 has `scope`; Okta and Entra write `scp`, as a list or as text. */
function readScopes({ scope, scp }: JWTPayload): string[] {
  const texts = [scope, scp].flat().filter((claim) => typeof claim === "string");
  return texts.flatMap((text) => text.split(" "));
}

/** Tokens without a subject are each a caller of their own. */
async function identifySubject({ sub, client_id }: JWTPayload, token: string): Promise<string> {
  if (sub && typeof sub === "string") return `sub:${sub}`;
  if (client_id && typeof client_id === "string") return `client:${client_id}`;
  // The signature is left out, since one token can have several spellings of it.
  const digest = await sha256(token.slice(0, token.lastIndexOf(".")), "base64url");
  return `jwt:${digest.slice(0, 22)}`;
}

/** Never taken from a request, whose Host the caller chooses. */
function chooseAudience(runtime: Runtime): string | string[] {
  const { MCP_AUDIENCE, MCP_URL } = runtime.settings;
  if (MCP_AUDIENCE) return MCP_AUDIENCE;
  if (MCP_URL) return [MCP_URL, `${MCP_URL}/`];
  const rule = `or ${getVariableName(runtime.api, "MCP_URL")} must be set, to tell this server's tokens from others`;
  throw misconfigured(runtime, "MCP_AUDIENCE", rule);
}

/** `jwt` and `oauth`. The token is checked here and goes no further. */
export function createJwtAuthenticator(runtime: Runtime): Authenticator {
  const { settings, log } = runtime;
  const { MCP_ISSUER: issuer, MCP_URL, MCP_WRITE_SCOPE } = settings;
  if (!issuer) throw misconfigured(runtime, "MCP_ISSUER", "must be set to the tokens' issuer");
  const audience = chooseAudience(runtime);
  const { getKey, algorithms } = chooseKeys(runtime, issuer);
  const rules = {
    issuer: issuer === ANY ? undefined : issuer,
    audience: audience === ANY ? undefined : audience,
    algorithms,
    requiredClaims: ["exp"],
    clockTolerance: CLOCK_TOLERANCE_SECONDS,
  };
  const needsNoScope = MCP_WRITE_SCOPE === ANY;
  const scopes = listScopes(runtime);
  const getResourceUrl = (url: URL): string => MCP_URL ?? url.origin + settings.MCP_PATH;

  function turnAway(url: URL, message: string, parameters: ChallengeParameters = {}): Response {
    return challengeForResource(runtime, getResourceUrl(url), message, parameters);
  }

  async function verify(token: string, url: URL): Promise<JWTPayload | Response> {
    try {
      const { payload } = await jwtVerify(token, getKey, rules);
      return payload;
    } catch (error) {
      const fault = explainBadToken(error);
      if (fault) return turnAway(url, fault, { error: "invalid_token" });
      log("error", "issuer-failed", { error: String(error), code: valueAt(error, ["cause", "code"]) });
      return unavailable("The issuer's keys could not be read.");
    }
  }

  return {
    async identify(request, url) {
      const token = readAuthorization(request, "bearer");
      if (!token) return turnAway(url, "Send an access token in the header Authorization: Bearer <token>.");
      const claims = await verify(token, url);
      if (claims instanceof Response) return claims;

      const id = await identifySubject(claims, token);
      if (needsNoScope) return { id, readOnly: false };
      const granted = readScopes(claims);
      if (!scopes.some((scope) => granted.includes(scope))) {
        return turnAway(url, `The token needs the scope ${scopes.join(" or ")}.`, { error: "insufficient_scope" });
      }
      return { id, readOnly: !granted.includes(MCP_WRITE_SCOPE) };
    },
    requireWriteScope(url, tool) {
      const message = `Nothing was sent. ${tool} needs a token with the scope ${MCP_WRITE_SCOPE}.`;
      return turnAway(url, message, { error: "insufficient_scope" });
    },
    metadata: (url) => describeResource(runtime, getResourceUrl(url), issuer),
  };
}
