import type { FieldPath } from "../util/paths.ts";

/** A request that changes nothing, and the statuses that it gets with a good credential. */
export interface Probe {
  method: string;
  path: string;
  status: readonly number[];
}

/** The request that exchanges a user and password for a key. */
export interface Login {
  /** The variables that hold them. */
  username: string;
  password: string;
  method: string;
  /** Below the base URL. */
  path: string;
  /** How the two travel: in a body of this kind, or as basic auth. */
  format: "json" | "form" | "multipart" | "basic";
  usernameField: FieldPath;
  passwordField: FieldPath;
  /** More fields of the body. */
  body?: Readonly<Record<string, unknown>>;
  /** Where the reply holds the key. With neither, the key is a cookie that the reply sets, or else its whole body. */
  tokenField?: FieldPath;
  tokenHeader?: string;
  /** The statuses with which the API refuses a key that has expired. */
  expired: readonly number[];
}

/** A token that a session's writes repeat in a header. With no `cookie` or `field`, replies give it in that header. */
export interface Csrf {
  header: string;
  cookie?: string;
  /** In the reply to the login or to `page`. */
  field?: FieldPath;
  /** A path that gives the token. It is read before the login, and again after one that gave no new token. */
  page?: string;
}

export const OAUTH_FLOWS = ["authorizationCode", "device", "password", "clientCredentials"] as const;
export type OAuthFlow = (typeof OAUTH_FLOWS)[number];

/** Each may be relative to the API's base URL. */
export interface OAuthUrls {
  /** Its metadata gives the URLs that are left out. It may also be the metadata's own address. */
  issuer?: string;
  authorizationUrl?: string;
  deviceUrl?: string;
  tokenUrl?: string;
  refreshUrl?: string;
  revocationUrl?: string;
}

interface CommonCredential {
  description?: string;
  /** A value is good when all of these hold. `doctor` and forwarded keys use them. */
  probes?: readonly Probe[];
  /** The default toolsets when no other credential is set. */
  toolsetsAlone?: readonly string[];
}

/** `env` lists variables in order of preference. A bearer token is the key `Authorization` with the prefix `Bearer `. */
export interface KeyCredential extends CommonCredential {
  type: "key";
  env: readonly string[];
  in: "header" | "query" | "cookie";
  name: string;
  prefix?: string;
  login?: Login;
  csrf?: Csrf;
}

export interface BasicCredential extends CommonCredential {
  type: "basic";
  username: string;
  password: string;
}

/** A token in `env` is sent as it is; otherwise one of the flows gets one. */
export interface OAuthCredential extends CommonCredential, OAuthUrls {
  type: "oauth2";
  /** From here to `issuerEnv`, each names a variable. */
  env: readonly string[];
  clientId: string;
  clientSecret: string;
  username?: string;
  password?: string;
  refreshToken?: string;
  tokenUrlEnv: string;
  issuerEnv?: string;
  /** Left out, client credentials alone. */
  flows?: readonly OAuthFlow[];
  scopes: readonly string[];
  /** The client's id when its variable is unset. */
  defaultClientId?: string;
  /** Where the client's id and secret go. Left out, the header is tried and then the form. */
  clientAuth?: "header" | "form";
  /** Such as `audience` and `resource`. A list repeats its parameter. */
  parameters?: Readonly<Record<string, string | readonly string[]>>;
  /** For a provider that takes only one exact loopback address. */
  redirectUri?: string;
  prefix?: string;
}

export type Credential = KeyCredential | BasicCredential | OAuthCredential;

export function hasFlow({ flows = ["clientCredentials"] }: OAuthCredential, ...wanted: OAuthFlow[]): boolean {
  return wanted.some((flow) => flows.includes(flow));
}

/** Whether a person can sign in to it with `auth login`. */
export function canSignIn(credential: Credential): boolean {
  return credential.type === "oauth2" && hasFlow(credential, "authorizationCode", "device");
}

/** What a variable holds. `token` is a key or a ready access token; `username` and `clientId` begin a pair. */
export type VariableRole =
  "token" | "username" | "password" | "clientId" | "clientSecret" | "refreshToken" | "tokenUrl" | "issuer";

export interface CredentialVariable {
  name: string;
  role: VariableRole;
}

function listOtherVariables(credential: Credential): [VariableRole, string | undefined][] {
  const account = credential.type === "key" ? credential.login : credential;
  const variables: [VariableRole, string | undefined][] = [
    ["username", account?.username],
    ["password", account?.password],
  ];
  if (credential.type !== "oauth2") return variables;
  return [
    ...variables,
    ["clientId", credential.clientId],
    ["clientSecret", credential.clientSecret],
    ["refreshToken", credential.refreshToken],
    ["tokenUrl", credential.tokenUrlEnv],
    ["issuer", credential.issuerEnv],
  ];
}

/** The one list of a credential's variables. Settings, `doctor`, generated docs and the change report all read it. */
export function listCredentialVariables(credential: Credential): CredentialVariable[] {
  const tokens = credential.type === "basic" ? [] : credential.env;
  const variables = tokens.map((name): CredentialVariable => ({ name, role: "token" }));
  for (const [role, name] of listOtherVariables(credential)) {
    if (name) variables.push({ name, role });
  }
  return variables;
}

/** The names of the variables that have one of these roles, in order of preference. */
export function findVariables(credential: Credential, ...roles: VariableRole[]): string[] {
  return listCredentialVariables(credential)
    .filter(({ role }) => roles.includes(role))
    .map(({ name }) => name);
}
