import { OAUTH_FLOWS, type OAuthCredential, type OAuthFlow, type OAuthUrls } from "@opmint/runtime/contract";
import { type ListedOperation, listOperations, type SecurityScheme } from "../../document/types.ts";
import type { CredentialEntry } from "../../overlay/schema.ts";
import { compact, mapSorted, sortedSet } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import type { Context } from "../context.ts";

/** The overlay lists an operation by its key or by its route. One that it does not list may still be exposed later. */
function isSkipped({ key, method, path }: ListedOperation, { overlay }: Context): boolean {
  const entry = overlay.operations[key] ?? overlay.operations[`${method} ${path}`];
  return entry !== undefined && "skip" in entry;
}

/** The scopes that the exposed operations ask of a scheme. */
function listNeededScopes({ scheme }: CredentialEntry, context: Context): string[] {
  if (scheme === undefined) return [];
  const { document } = context;
  const exposed = listOperations(document).filter((operation) => !isSkipped(operation, context));
  const requirements = exposed.flatMap(({ security }) => security ?? document.security ?? []);
  const scopes = requirements.flatMap((requirement) => requirement[scheme] ?? []);
  if (document.components.securitySchemes[scheme]?.type === "openIdConnect") scopes.push("openid");
  return sortedSet(scopes);
}

/** The flows that a server can run. The implicit flow is not one: it gives its token to a web page. */
export function listFlows(
  { oauth = {} }: CredentialEntry,
  { flows = {}, openIdConnectUrl }: SecurityScheme,
): OAuthFlow[] {
  if (oauth.flows) return oauth.flows;
  const issuer = oauth.issuer ?? openIdConnectUrl;
  const evidence: Record<OAuthFlow, string | undefined> = {
    authorizationCode: flows.authorizationCode?.tokenUrl ?? oauth.authorizationUrl ?? issuer,
    device: flows.deviceAuthorization?.tokenUrl ?? oauth.deviceUrl ?? issuer,
    password: flows.password?.tokenUrl,
    clientCredentials: flows.clientCredentials?.tokenUrl,
  };
  return OAUTH_FLOWS.filter((flow) => evidence[flow] !== undefined);
}

/** An endpoint on the document's own server moves with the URL setting, so no password goes to the author's host. */
function followApi(url: string | undefined, { document }: Context): string | undefined {
  const parsed = URL.parse(url ?? "");
  const isOnApi = parsed && document.servers.some((server) => URL.parse(server.url)?.origin === parsed.origin);
  return isOnApi ? parsed.pathname + parsed.search : url;
}

function findUrls({ oauth = {} }: CredentialEntry, scheme: SecurityScheme, context: Context): OAuthUrls {
  const { authorizationCode, deviceAuthorization, password, clientCredentials } = scheme.flows ?? {};
  // The overlay's issuer stands for all that the document says.
  if (oauth.issuer) return pickUrls(oauth);
  const personal = authorizationCode ?? deviceAuthorization ?? password;
  return {
    issuer: followApi(scheme.openIdConnectUrl, context),
    authorizationUrl: followApi(authorizationCode?.authorizationUrl, context),
    deviceUrl: followApi(deviceAuthorization?.deviceAuthorizationUrl, context),
    tokenUrl: clientCredentials?.tokenUrl ?? followApi(personal?.tokenUrl, context),
    refreshUrl: oauth.tokenUrl ? undefined : followApi(personal?.refreshUrl, context),
    ...pickUrls(oauth),
  };
}

function pickUrls({ issuer, authorizationUrl, deviceUrl, tokenUrl, refreshUrl, revocationUrl }: OAuthUrls): OAuthUrls {
  return compact({ issuer, authorizationUrl, deviceUrl, tokenUrl, refreshUrl, revocationUrl });
}

/** `base` begins the name of each variable. A pair in `env` names the client's, or else the user's. */
export function buildOAuthCredential(
  entry: CredentialEntry,
  scheme: SecurityScheme,
  base: string,
  context: Context,
): OAuthCredential {
  const { env, aliases = [], oauth = {} } = entry;
  const flows = listFlows(entry, scheme);
  const credential: OAuthCredential = {
    type: "oauth2",
    env: [base, ...aliases],
    clientId: `${base}_CLIENT_ID`,
    clientSecret: `${base}_CLIENT_SECRET`,
    ...findUrls(entry, scheme, context),
    tokenUrlEnv: `${base}_TOKEN_URL`,
    scopes: entry.scopes ?? listNeededScopes(entry, context),
    defaultClientId: oauth.clientId,
    clientAuth: oauth.clientAuth,
    parameters: oauth.parameters && mapSorted(oauth.parameters, (value) => [value].flat().map(String)),
    redirectUri: oauth.redirectUri,
    prefix: entry.prefix,
  };
  if (credential.issuer) credential.issuerEnv = `${base}_ISSUER`;
  if (flows.some((flow) => flow !== "clientCredentials")) {
    credential.flows = flows;
    credential.refreshToken = `${base}_REFRESH_TOKEN`;
  }
  if (flows.includes("password")) {
    credential.username = `${base}_USERNAME`;
    credential.password = `${base}_PASSWORD`;
  }
  if (!Array.isArray(env)) return credential;
  const namesUser = flows.includes("password") && !flows.includes("clientCredentials");
  if (namesUser) [credential.username, credential.password] = env;
  else [credential.clientId, credential.clientSecret] = env;
  return credential;
}

/** Reports what the overlay's own flows lack. What a document lacks shows only when someone signs in. */
export function checkOAuth(
  { oauth }: CredentialEntry,
  credential: OAuthCredential,
  at: Path,
  { problems }: Context,
): void {
  if (!oauth || credential.issuer) return;
  const requireUrl = (key: keyof OAuthUrls): void => {
    if (credential[key] === undefined)
      problems.overlay([...at, "oauth"], `needs \`${key}\``, "Give it, or the `issuer`.");
  };
  requireUrl("tokenUrl");
  if (oauth.flows?.includes("authorizationCode")) requireUrl("authorizationUrl");
  if (oauth.flows?.includes("device")) requireUrl("deviceUrl");
}
