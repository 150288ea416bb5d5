/** Requests to the token endpoint and its kin, with the client's id and secret where that server wants them. */
import * as oauth from "oauth4webapi";
import * as z from "zod";
import { Failure } from "../../contract/failure.ts";
import { encodeBasic } from "../../settings/credentials.ts";
import { parseJson } from "../../util/json.ts";
import { valueAt } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import { encodeUrlPart } from "../../util/url-part.ts";
import { createFetch } from "../fetch.ts";
import { createToken, type Token } from "../tokens.ts";
import type { OAuthClient } from "./client.ts";

const SECRET_FIELDS = ["access_token", "refresh_token", "id_token", "client_secret", "password", "device_code"];

/** The library's own reader refuses replies that work: one with no `token_type`, a list as `scope` or the status 201. */
const grantSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  refresh_token: z.string().min(1).optional().catch(undefined),
  expires_in: z
    .union([z.number(), z.string().regex(/^\d+$/).transform(Number)])
    .optional()
    .catch(undefined),
});

/** An endpoint's answer that is no success. */
export class OAuthFailure extends Failure {
  readonly answered: number;
  /** Such as `invalid_grant`. */
  readonly code: string | undefined;

  constructor(message: string, answered: number, code: string | undefined) {
    super(answered >= 500 ? "server" : "unauthorized", message);
    this.answered = answered;
    this.code = code;
  }

  get blamesClient(): boolean {
    return this.code === "invalid_client" || this.code === "unauthorized_client";
  }
}

type Place = "header" | "form";

/** One of the library's requests, given all but its own parameters. */
export type LibraryRequest = (
  server: oauth.AuthorizationServer,
  client: oauth.Client,
  authenticate: oauth.ClientAuth,
  options: oauth.TokenEndpointRequestOptions,
) => Promise<Response>;

interface PostOptions {
  /** It may be sent again after a timeout. A code or a refresh token works once, and a password is counted. */
  isRepeatable?: boolean;
  /** Whether a refusal may mean only that the client's id and secret were in the wrong place. */
  mayBeMisplaced(failure: OAuthFailure): boolean;
}

function authenticateClient({ id, secret, context }: OAuthClient, place: Place): oauth.ClientAuth {
  if (!id) return () => {};
  if (place === "form") return secret ? oauth.ClientSecretPost(secret) : oauth.None();
  // The library's `ClientSecretBasic` also escapes `-`, `_` and `.`, which fails where a server does not decode them.
  const encoded = encodeBasic({ username: encodeUrlPart(id), password: encodeUrlPart(secret ?? "") });
  context.hide([encoded]);
  return (_server, _client, _body, headers) => headers.set("authorization", `Basic ${encoded}`);
}

/** Some providers answer in a form, whatever is asked for. */
function parseReply(text: string): unknown {
  return parseJson(text) ?? Object.fromEntries(new URLSearchParams(text));
}

async function postOnce(
  client: OAuthClient,
  place: Place,
  request: LibraryRequest,
  isRepeatable = false,
): Promise<unknown> {
  const { urls, context } = client;
  const server = {
    issuer: urls.issuer ?? new URL(urls.tokenUrl).origin,
    token_endpoint: urls.tokenUrl,
    device_authorization_endpoint: urls.deviceUrl,
    revocation_endpoint: urls.revocationUrl,
  };
  const response = await request(server, { client_id: client.id ?? "unsent" }, authenticateClient(client, place), {
    [oauth.customFetch]: createFetch((outgoing) => context.send(outgoing, { isRepeatable })),
    // A self-hosted API and its token endpoint are often plain HTTP on a private network.
    [oauth.allowInsecureRequests]: true,
  });
  const text = await response.text();
  const reply = parseReply(text);
  const error = valueAt(reply, ["error"]);
  // Some report an error with the status 200.
  const code = typeof error === "string" && error ? error : undefined;
  if (response.ok && !code) return reply;
  const explanation = cutText(context.redact(text, SECRET_FIELDS), 300);
  throw new OAuthFailure(`The token endpoint answered ${response.status}: ${explanation}`, response.status, code);
}

/** RFC 6749 lets a server take the secret in the header or the form, and few say which. The one that works is kept. */
function listPlaces({ credential, context, urls, secret }: OAuthClient): [Place, Place?] {
  if (credential.clientAuth) return [credential.clientAuth];
  const known = context.tokens.clientAuth.get(urls.tokenUrl);
  if (known) return [known];
  return secret === undefined ? ["form"] : ["header", "form"];
}

/** Gives the parsed reply, or throws an `OAuthFailure`. */
export async function post(client: OAuthClient, request: LibraryRequest, options: PostOptions): Promise<unknown> {
  const postIn = async (place: Place): Promise<unknown> => {
    const reply = await postOnce(client, place, request, options.isRepeatable);
    if (client.secret !== undefined) client.context.tokens.clientAuth.set(client.urls.tokenUrl, place);
    return reply;
  };
  const [first, second] = listPlaces(client);
  try {
    return await postIn(first);
  } catch (error) {
    const isRefusal = error instanceof OAuthFailure && error.answered < 500 && error.answered !== 429;
    if (!second || !isRefusal || !options.mayBeMisplaced(error)) throw error;
    return postIn(second);
  }
}

/** A refusal that names no fault of the grant itself. */
export function isAboutRequest({ code, blamesClient }: OAuthFailure): boolean {
  return blamesClient || code === undefined || code === "invalid_request";
}

/** A password is sent a second time only when the first refusal was plainly not about it. */
function chooseOptions(grantType: string): PostOptions {
  if (grantType === "client_credentials") return { isRepeatable: true, mayBeMisplaced: () => true };
  if (grantType === "password") return { mayBeMisplaced: ({ blamesClient }) => blamesClient };
  return { mayBeMisplaced: isAboutRequest };
}

export async function requestToken(client: OAuthClient, grantType: string, pairs: [string, string][]): Promise<Token> {
  const form: [string, string][] = [["grant_type", grantType], ...pairs];
  const request: LibraryRequest = (server, identity, authenticate, options) =>
    oauth.genericTokenEndpointRequest(server, identity, authenticate, grantType, form, options);
  const { data: grant } = grantSchema.safeParse(await post(client, request, chooseOptions(grantType)));
  if (!grant) {
    throw new Failure(
      "malformed",
      `The token endpoint's reply has no access token. Check ${client.credential.tokenUrlEnv}.`,
    );
  }
  const token = { ...createToken(grant.access_token, grant.expires_in), refreshToken: grant.refresh_token };
  client.context.hide(listTokenSecrets(token));
  return token;
}

export function listTokenSecrets({ value, refreshToken }: Token): string[] {
  return refreshToken ? [value, refreshToken] : [value];
}
