/** The grants that a server runs by itself. */
import type { OAuthCredential } from "../../contract/credentials.ts";
import type { CredentialPair } from "../../settings/credentials.ts";
import { createBearerProvider } from "../key.ts";
import type { Provider, ProviderContext } from "../provider.ts";
import { PAUSE_MS, refusePassword, SignInRefusal, type Token, type TokenSlot } from "../tokens.ts";
import { listParameters, loadClient, type OAuthClient, requireClientId } from "./client.ts";
import { listTokenSecrets, OAuthFailure, requestToken } from "./endpoint.ts";
import { refresh } from "./flows.ts";

/** Sends the tokens that `obtain` gives, and has them replaced when they are due or refused. */
export function createTokenProvider(
  credential: OAuthCredential,
  context: ProviderContext,
  slot: TokenSlot,
  obtain: (previous: Token | undefined) => Promise<Token>,
): Provider {
  let used: Token | undefined;
  return {
    async attach(request) {
      used = await slot.get(obtain);
      context.hide(listTokenSecrets(used));
      return createBearerProvider(used.value, credential.prefix).attach(request);
    },
    observe({ status }) {
      if (status < 400) slot.noteSuccess();
    },
    renew: (status) => status === 401 && slot.noteRefusal(used),
  };
}

function requestFirstToken(client: OAuthClient, { grant, username, password }: CredentialPair): Promise<Token> {
  const parameters = listParameters(client.credential);
  if (grant === "refresh_token") return refresh(client, password);
  if (grant === "password") {
    return requestToken(client, "password", [["username", username], ["password", password], ...parameters]);
  }
  requireClientId(client);
  return requestToken(client, "client_credentials", parameters);
}

function explainRefusal(failure: OAuthFailure, credential: OAuthCredential, { grant }: CredentialPair): Error {
  const { message, answered, blamesClient } = failure;
  const { username, password, refreshToken, clientId, clientSecret, tokenUrlEnv } = credential;
  if (answered >= 500) return failure;
  const isElsewhere = answered === 404 || answered === 405;
  if (grant === "password" && !blamesClient && !isElsewhere) {
    return refusePassword(message, answered, `${username} and ${password}`);
  }
  const suspects = [clientId, clientSecret];
  if (grant === "refresh_token" && refreshToken) suspects.unshift(refreshToken);
  const advice = `Check ${suspects.join(", ")} and ${tokenUrlEnv}. They are not sent again for a minute.`;
  return new SignInRefusal(answered === 429 ? "rate-limit" : "unauthorized", `${message}\n${advice}`, PAUSE_MS);
}

/** Gives `undefined` if the refresh token is spent. */
function tryToRefresh(client: OAuthClient, refreshToken: string): Promise<Token | undefined> {
  return refresh(client, refreshToken).catch((error: unknown) => {
    if (error instanceof OAuthFailure && error.answered < 500) return undefined;
    throw error;
  });
}

/** Exchanges a client's id and secret, a user and password, or a refresh token for access tokens. */
export function createOAuthProvider(
  credential: OAuthCredential,
  pair: CredentialPair,
  context: ProviderContext,
): Provider {
  return createTokenProvider(credential, context, context.tokens.getSlot(pair), async (previous) => {
    let client = await loadClient(credential, context);
    if (!pair.grant) client = { ...client, id: pair.username || client.id, secret: pair.password };
    const refreshed = previous?.refreshToken && (await tryToRefresh(client, previous.refreshToken));
    if (refreshed) return refreshed;
    return requestFirstToken(client, pair).catch((error: unknown) => {
      throw error instanceof OAuthFailure ? explainRefusal(error, credential, pair) : error;
    });
  });
}
