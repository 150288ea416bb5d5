/** The steps of a person's sign-in. They keep nothing and need no browser, so any platform can run them. */
import * as oauth from "oauth4webapi";
import * as z from "zod";
import { Failure } from "../../contract/failure.ts";
import { cutText } from "../../util/text.ts";
import type { Token } from "../tokens.ts";
import { listParameters, type OAuthClient, requireClientId } from "./client.ts";
import { isAboutRequest, type LibraryRequest, OAuthFailure, post, requestToken } from "./endpoint.ts";

/** Plain data, to be kept secret until the person comes back from `url`. */
export interface Authorization {
  url: string;
  redirectUri: string;
  state: string;
  verifier: string;
}

export interface DeviceAuthorization {
  url: string;
  userCode: string;
  deviceCode: string;
  intervalMs: number;
  expiresAt: number;
}

const DEVICE_GRANT = "urn:ietf:params:oauth:grant-type:device_code";
/** RFC 8628's default interval, and its step after `slow_down`. */
const POLL_STEP_SECONDS = 5;

const deviceSchema = z.object({
  device_code: z.string(),
  user_code: z.string(),
  verification_uri_complete: z.string().optional(),
  verification_uri: z.string().optional(),
  // Google's spelling.
  verification_url: z.string().optional(),
  expires_in: z.coerce.number().positive().catch(900),
  interval: z.coerce.number().positive().catch(POLL_STEP_SECONDS),
});

/** RFC 8707 has `resource` repeated at the token endpoint. Other parameters belong to the first request alone. */
function listResources({ credential }: OAuthClient): [string, string][] {
  return listParameters(credential).filter(([name]) => name === "resource");
}

/** Begins the authorization-code flow with PKCE. */
export async function beginAuthorization(
  client: OAuthClient,
  redirectUri: string,
  state: string = oauth.generateRandomState(),
): Promise<Authorization> {
  const { authorizationUrl } = client.urls;
  if (!authorizationUrl) throw new Failure("invalid", "The overlay gives this credential no authorizationUrl.");
  const verifier = oauth.generateRandomCodeVerifier();
  const url = new URL(authorizationUrl);
  for (const [name, value] of listParameters(client.credential)) url.searchParams.append(name, value);
  url.searchParams.set("response_type", "code");
  url.searchParams.set("client_id", requireClientId(client));
  url.searchParams.set("redirect_uri", redirectUri);
  url.searchParams.set("state", state);
  url.searchParams.set("code_challenge", await oauth.calculatePKCECodeChallenge(verifier));
  url.searchParams.set("code_challenge_method", "S256");
  return { url: url.href, redirectUri, state, verifier };
}

/** Exchanges the code in `answer`, the query that the person was sent back with. */
export async function finishAuthorization(
  client: OAuthClient,
  { redirectUri, state, verifier }: Omit<Authorization, "url">,
  answer: URLSearchParams,
): Promise<Token> {
  const { issuer } = client.urls;
  const isOtherIssuer = issuer && answer.has("iss") && answer.get("iss") !== issuer;
  if (answer.get("state") !== state || isOtherIssuer) {
    throw new Failure("unauthorized", "The answer belongs to another sign-in.");
  }
  const code = answer.get("code");
  if (!code) {
    const cause = [answer.get("error") ?? "no code came back", answer.get("error_description")].filter(Boolean);
    throw new Failure("unauthorized", `The sign-in was refused: ${cutText(cause.join(": "), 300)}`);
  }
  client.context.hide([code, verifier]);
  return requestToken(client, "authorization_code", [
    ["code", code],
    ["redirect_uri", redirectUri],
    ["code_verifier", verifier],
    ...listResources(client),
  ]);
}

/** A provider that rotates refresh tokens takes each once, so keep the result before anyone else refreshes. */
export async function refresh(client: OAuthClient, refreshToken: string): Promise<Token> {
  const urls = { ...client.urls, tokenUrl: client.urls.refreshUrl ?? client.urls.tokenUrl };
  client.context.hide([refreshToken]);
  const form: [string, string][] = [["refresh_token", refreshToken], ...listResources(client)];
  const token = await requestToken({ ...client, urls }, "refresh_token", form);
  return { ...token, refreshToken: token.refreshToken ?? refreshToken };
}

/** Tells whether the provider has a way to revoke. The refresh token goes first, since it can make more. */
export async function revoke(client: OAuthClient, { value, refreshToken }: Token): Promise<boolean> {
  if (!client.urls.revocationUrl) return false;
  const send = (token: string, token_type_hint: string): Promise<unknown> => {
    client.context.hide([token]);
    const request: LibraryRequest = (server, identity, authenticate, options) =>
      oauth.revocationRequest(server, identity, authenticate, token, {
        ...options,
        additionalParameters: { token_type_hint },
      });
    return post(client, request, { isRepeatable: true, mayBeMisplaced: isAboutRequest });
  };
  if (refreshToken) await send(refreshToken, "refresh_token");
  await send(value, "access_token").catch((error: unknown) => {
    // Many providers revoke only refresh tokens, and let the short-lived access token run out.
    if (!refreshToken || !(error instanceof OAuthFailure)) throw error;
  });
  return true;
}

export async function beginDeviceAuthorization(client: OAuthClient): Promise<DeviceAuthorization> {
  requireClientId(client);
  if (!client.urls.deviceUrl) throw new Failure("invalid", "This provider has no device flow that the overlay names.");
  const request: LibraryRequest = (server, identity, authenticate, options) =>
    oauth.deviceAuthorizationRequest(server, identity, authenticate, listParameters(client.credential), options);
  const { data } = deviceSchema.safeParse(await post(client, request, { mayBeMisplaced: isAboutRequest }));
  const url = data?.verification_uri_complete ?? data?.verification_uri ?? data?.verification_url;
  if (!data || !url) throw new Failure("malformed", "The device endpoint's reply has no code and address.");
  return {
    url,
    userCode: data.user_code,
    deviceCode: data.device_code,
    intervalMs: data.interval * 1000,
    expiresAt: Date.now() + data.expires_in * 1000,
  };
}

/** Asks the provider, as often as it allows, until the person has answered. */
export async function finishDeviceAuthorization(client: OAuthClient, device: DeviceAuthorization): Promise<Token> {
  let { intervalMs } = device;
  while (Date.now() < device.expiresAt) {
    await new Promise((resolve) => setTimeout(resolve, intervalMs));
    try {
      return await requestToken(client, DEVICE_GRANT, [["device_code", device.deviceCode], ...listResources(client)]);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const code = error instanceof OAuthFailure ? error.code : undefined;
      const isTransient = ["network", "timeout", "server"].includes(error.reason);
      if (code === "slow_down" || isTransient) intervalMs += POLL_STEP_SECONDS * 1000;
      else if (code !== "authorization_pending") throw error;
    }
  }
  throw new Failure("timeout", "The code expired before it was entered.");
}
