import * as oauth from "oauth4webapi";
import * as z from "zod";
import type { Credential } from "../contract/api.ts";
import { Failure } from "../contract/failure.ts";
import { type CredentialPair, encodeBasic } from "../settings/credentials.ts";
import { readText } from "../settings/variables.ts";
import { parseJson } from "../util/json.ts";
import { cutText } from "../util/text.ts";
import { encodeUrlPart } from "../util/url-part.ts";
import { createFetch } from "./fetch.ts";
import { type Provider, type ProviderContext, withHeader } from "./provider.ts";
import { createToken, type Token } from "./tokens.ts";

type OAuthCredential = Extract<Credential, { type: "oauth2" }>;

const SECRET_FIELDS = ["access_token", "refresh_token", "id_token", "client_secret"];

/** The library's own reader refuses replies that work: one with no `token_type`, a list as `scope` or the status 201. */
const grantSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().optional().catch(undefined),
});

function findTokenEndpoint({ tokenUrl, tokenUrlEnv }: OAuthCredential, { env, baseUrl }: ProviderContext): URL {
  const url = URL.parse(readText(env, tokenUrlEnv) ?? tokenUrl, `${baseUrl}/`);
  if (url && /^https?:$/.test(url.protocol)) return url;
  throw new Failure("unauthorized", `Set ${tokenUrlEnv} to the URL of the token endpoint.`);
}

/** The library's `ClientSecretBasic` also escapes `-`, `_` and `.`, which fails where a server does not decode them. */
function authenticateWithBasic({ username, password }: CredentialPair, context: ProviderContext): oauth.ClientAuth {
  const encoded = encodeBasic({ username: encodeUrlPart(username), password: encodeUrlPart(password) });
  context.hide([encoded]);
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${encoded}`);
}

async function readGrant(response: Response, credential: OAuthCredential, context: ProviderContext): Promise<Token> {
  const { clientId, clientSecret, tokenUrlEnv } = credential;
  const text = await response.text();
  if (!response.ok) {
    const explanation = cutText(context.redact(text, SECRET_FIELDS), 300);
    throw new Failure(
      response.status >= 500 ? "server" : "unauthorized",
      `The token endpoint answered ${response.status}: ${explanation}\nCheck ${clientId}, ${clientSecret} and ${tokenUrlEnv}.`,
    );
  }
  const { data: grant } = grantSchema.safeParse(parseJson(text));
  if (!grant) throw new Failure("malformed", `The token endpoint's reply has no access token. Check ${tokenUrlEnv}.`);
  return createToken(grant.access_token, grant.expires_in);
}

async function requestToken(
  credential: OAuthCredential,
  client: CredentialPair,
  context: ProviderContext,
): Promise<Token> {
  const endpoint = findTokenEndpoint(credential, context);
  if (!client.username) throw new Failure("unauthorized", `Set ${credential.clientId} to the OAuth client's id.`);
  const parameters = new URLSearchParams({ grant_type: "client_credentials" });
  if (credential.scopes.length) parameters.set("scope", credential.scopes.join(" "));
  const response = await oauth.clientCredentialsGrantRequest(
    { issuer: endpoint.origin, token_endpoint: endpoint.href },
    { client_id: client.username },
    authenticateWithBasic(client, context),
    parameters,
    // A self-hosted API and its token endpoint are often plain HTTP on a private network.
    { [oauth.customFetch]: createFetch(context.send), [oauth.allowInsecureRequests]: true },
  );
  return readGrant(response, credential, context);
}

/** The client-credentials grant: the client's id and secret are exchanged for an access token. */
export function createOAuthProvider(
  credential: OAuthCredential,
  client: CredentialPair,
  context: ProviderContext,
): Provider {
  return {
    async attach(request) {
      const token = await context.tokens.get(client, () => requestToken(credential, client, context));
      context.hide([token.value]);
      return withHeader(request, "authorization", `Bearer ${token.value}`);
    },
    // The token may have been revoked before its time.
    renew: () => context.tokens.forget(client),
  };
}
