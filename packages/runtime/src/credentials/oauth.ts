import * as z from "zod";
import { buildUserAgent, resolveBaseUrl } from "../call/request/build.ts";
import { percentEncode } from "../call/request/styles.ts";
import type { Scope } from "../call/scope.ts";
import { transmit } from "../call/transport/retry.ts";
import type { Credential } from "../contract/api.ts";
import { Failure } from "../contract/failure.ts";
import { encodeBasic } from "../settings/credentials.ts";
import { readText } from "../settings/variables.ts";
import { parseJson } from "../util/json.ts";
import { cutText } from "../util/text.ts";

type OAuthCredential = Extract<Credential, { type: "oauth2" }>;
type OAuthClient = { username: string; password: string };
type Token = { value: string; renewAt: number };

const grantSchema = z.object({
  access_token: z.string().regex(/^[!-~]+$/),
  expires_in: z.coerce.number().optional().catch(undefined),
});

/** Renewing a little early keeps a token from expiring on its way. */
const RENEW_EARLY_MS = 30_000;

const tokens = new WeakMap<object, Promise<Token>>();

async function requestToken(scope: Scope, credential: OAuthCredential, client: OAuthClient): Promise<Token> {
  const { runtime } = scope;
  const url = URL.parse(
    readText(runtime.env, credential.tokenUrlEnv) ?? credential.tokenUrl,
    `${resolveBaseUrl(runtime, scope.upstream)}/`,
  );
  if (!url || !/^https?:$/.test(url.protocol))
    throw new Failure("unauthorized", `Set ${credential.tokenUrlEnv} to the URL of the token endpoint.`);
  const form = new URLSearchParams({ grant_type: "client_credentials" });
  if (credential.scopes.length) form.set("scope", credential.scopes.join(" "));
  const basic = encodeBasic({ username: percentEncode(client.username), password: percentEncode(client.password) });
  scope.redactor.hide([basic]);
  const headers = new Map([
    ["accept", "application/json"],
    ["authorization", `Basic ${basic}`],
    ["content-type", "application/x-www-form-urlencoded"],
    ["user-agent", buildUserAgent(runtime)],
  ]);
  // Other calls wait for the same token, so this one's cancellation must not end the request.
  const shared = { ...scope, signal: undefined };
  const reply = await transmit(
    shared,
    { method: "POST", url: url.href, headers, body: form.toString() },
    { isRead: true, isMetered: false, followRedirects: false },
  );
  const text = reply.body.toString();
  if (reply.status >= 300) {
    const advice = `Check ${credential.clientId}, ${credential.clientSecret} and ${credential.tokenUrlEnv}.`;
    const explanation = cutText(scope.redactor.text(text), 300);
    throw new Failure(
      reply.status >= 500 ? "server" : "unauthorized",
      `The token endpoint answered ${reply.status}: ${explanation}\n${advice}`,
    );
  }
  const { data } = grantSchema.safeParse(parseJson(text));
  if (!data)
    throw new Failure("malformed", `The token endpoint's reply has no access token. Check ${credential.tokenUrlEnv}.`);
  const lifetime = data.expires_in === undefined ? Number.POSITIVE_INFINITY : data.expires_in * 1000;
  return { value: data.access_token, renewAt: Date.now() + lifetime - Math.min(RENEW_EARLY_MS, lifetime / 4) };
}

/** The client-credentials grant. Calls that need a token at the same time share one request. */
export async function accessToken(scope: Scope, credential: OAuthCredential, client: OAuthClient): Promise<string> {
  const held = tokens.get(client);
  let token = await held;
  if (!token || token.renewAt <= Date.now()) {
    let renewal = tokens.get(client);
    if (!renewal || renewal === held) {
      renewal = requestToken(scope, credential, client);
      tokens.set(client, renewal);
      renewal.catch(() => tokens.delete(client));
    }
    token = await renewal;
  }
  scope.redactor.hide([token.value]);
  return token.value;
}

/** After a 401: the token may have been revoked before its time. Tells whether one was held. */
export function forgetToken(client: unknown): boolean {
  return typeof client === "object" && client !== null && tokens.delete(client);
}
