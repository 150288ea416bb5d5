/** A request that changes nothing, and the statuses that it gets with a good credential. */
export interface Probe {
  method: string;
  path: string;
  status: readonly number[];
}

/** Each `env` lists variables in order of preference. A bearer token is the key `Authorization` with the prefix `Bearer `. */
export type Credential = {
  description?: string;
  /** A value is good when all of these hold. `doctor` and forwarded keys use them. */
  probes?: readonly Probe[];
  /** The default toolsets when no other credential is set. */
  toolsetsAlone?: readonly string[];
} & (
  | { type: "key"; env: readonly string[]; in: "header" | "query" | "cookie"; name: string; prefix?: string }
  | { type: "basic"; username: string; password: string }
  /** A token in `env` is sent as it is; otherwise the client's id and secret are exchanged for one. */
  | {
      type: "oauth2";
      env: readonly string[];
      clientId: string;
      clientSecret: string;
      tokenUrl: string;
      tokenUrlEnv: string;
      scopes: readonly string[];
    }
);

/** What a variable holds. `token` is a key or a ready access token; `username` and `clientId` begin a pair. */
export type VariableRole = "token" | "username" | "password" | "clientId" | "clientSecret" | "tokenUrl";

export interface CredentialVariable {
  name: string;
  role: VariableRole;
}

const toTokenVariable = (name: string): CredentialVariable => ({ name, role: "token" });

/** The one list of a credential's variables. Settings, `doctor`, generated docs and the change report all read it. */
export function listCredentialVariables(credential: Credential): CredentialVariable[] {
  switch (credential.type) {
    case "key":
      return credential.env.map(toTokenVariable);
    case "basic":
      return [
        { name: credential.username, role: "username" },
        { name: credential.password, role: "password" },
      ];
    case "oauth2":
      return [
        ...credential.env.map(toTokenVariable),
        { name: credential.clientId, role: "clientId" },
        { name: credential.clientSecret, role: "clientSecret" },
        { name: credential.tokenUrlEnv, role: "tokenUrl" },
      ];
  }
}

/** The names of the variables that have one of these roles, in order of preference. */
export function findVariables(credential: Credential, ...roles: VariableRole[]): string[] {
  return listCredentialVariables(credential)
    .filter(({ role }) => roles.includes(role))
    .map(({ name }) => name);
}
