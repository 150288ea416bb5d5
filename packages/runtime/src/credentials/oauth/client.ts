// OAuth 2 as a client. Here: its endpoints and identity. Only saved.ts knows where a person's tokens are kept.
import * as z from "zod";
import type { OAuthCredential, OAuthUrls } from "../../contract/credentials.ts";
import { Failure } from "../../contract/failure.ts";
import { readSecret, readText } from "../../settings/variables.ts";
import { parseJson } from "../../util/json.ts";
import type { ProviderContext } from "../provider.ts";

/** All that a request to the authorization server needs. Its URLs are absolute. */
export interface OAuthClient {
  credential: OAuthCredential;
  context: ProviderContext;
  urls: OAuthUrls & { tokenUrl: string };
  /** Many password flows have no client. */
  id: string | undefined;
  secret: string | undefined;
}

const URL_KEYS = ["authorizationUrl", "deviceUrl", "tokenUrl", "refreshUrl", "revocationUrl"] as const;

const optionalText = z.string().optional().catch(undefined);
const metadataSchema = z.object({
  issuer: optionalText,
  token_endpoint: z.string(),
  authorization_endpoint: optionalText,
  device_authorization_endpoint: optionalText,
  revocation_endpoint: optionalText,
});

function resolveUrl(address: string | undefined, { baseUrl }: ProviderContext): string | undefined {
  const url = address === undefined ? null : URL.parse(address, `${baseUrl}/`);
  return url && /^https?:$/.test(url.protocol) ? url.href : undefined;
}

/** OpenID Connect's place, then RFC 8414's. A document gives the metadata's own address. */
function listMetadataUrls(issuer: string): string[] {
  if (issuer.includes("/.well-known/")) return [issuer];
  const { origin, pathname } = new URL(issuer);
  const path = pathname.replace(/\/$/, "");
  return [
    `${origin}${path}/.well-known/openid-configuration`,
    `${origin}/.well-known/oauth-authorization-server${path}`,
  ];
}

async function discoverUrls(issuer: string, credential: OAuthCredential, context: ProviderContext): Promise<OAuthUrls> {
  for (const url of listMetadataUrls(issuer)) {
    const reply = await context.send({ method: "GET", url, headers: new Map([["accept", "application/json"]]) });
    const { data } = metadataSchema.safeParse(parseJson(reply.body.toString()));
    if (!data) continue;
    return {
      issuer: data.issuer,
      authorizationUrl: data.authorization_endpoint,
      deviceUrl: data.device_authorization_endpoint,
      tokenUrl: data.token_endpoint,
      revocationUrl: data.revocation_endpoint,
    };
  }
  throw new Failure("unauthorized", `${issuer} publishes no OAuth metadata. Check ${credential.issuerEnv}.`);
}

/** A variable wins over the overlay, and a URL that is written out wins over the metadata. */
async function findUrls(credential: OAuthCredential, context: ProviderContext): Promise<OAuthClient["urls"]> {
  const { issuerEnv, tokenUrlEnv } = credential;
  const ownIssuer = issuerEnv && readSecret(context.env, issuerEnv)?.trim();
  const written: OAuthUrls = ownIssuer ? {} : { ...credential };
  const ownTokenUrl = readText(context.env, tokenUrlEnv);
  if (ownTokenUrl) written.tokenUrl = written.refreshUrl = ownTokenUrl;

  const issuer = resolveUrl(ownIssuer || credential.issuer, context);
  const discovered = issuer ? await discoverUrls(issuer, credential, context) : {};
  const urls: OAuthUrls = { issuer: discovered.issuer };
  for (const key of URL_KEYS) urls[key] = resolveUrl(written[key] ?? discovered[key], context);
  if (!urls.tokenUrl) throw new Failure("unauthorized", `Set ${tokenUrlEnv} to the URL of the token endpoint.`);
  return { ...urls, tokenUrl: urls.tokenUrl };
}

/** Reads the client from the environment, and finds its endpoints unless they are given. */
export async function loadClient(
  credential: OAuthCredential,
  context: ProviderContext,
  urls?: OAuthClient["urls"],
): Promise<OAuthClient> {
  const id = readSecret(context.env, credential.clientId)?.trim() || credential.defaultClientId;
  const secret = readSecret(context.env, credential.clientSecret);
  if (secret) context.hide([secret]);
  return { credential, context, id, secret, urls: urls ?? (await findUrls(credential, context)) };
}

export function requireClientId({ id, credential }: OAuthClient): string {
  if (id) return id;
  throw new Failure("unauthorized", `Set ${credential.clientId} to the OAuth client's id.`);
}

/** The scopes and the overlay's own parameters. */
export function listParameters({ scopes, parameters = {} }: OAuthCredential): [string, string][] {
  const pairs: [string, string][] = [];
  if (scopes.length) pairs.push(["scope", scopes.join(" ")]);
  for (const [name, values] of Object.entries(parameters)) {
    for (const value of [values].flat()) pairs.push([name, value]);
  }
  return pairs;
}
