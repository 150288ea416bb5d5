import { generateKeyPairSync } from "node:crypto";
import { once } from "node:events";
import Provider from "oidc-provider";
import { freePort } from "./programs.ts";

export interface OidcOptions {
  /** Where the authorization code flow may end. */
  redirectUris?: string[];
  /** The scopes that a client-credentials token may carry. */
  scopes?: string[];
}

export interface Oidc {
  issuer: string;
  jwksUrl: string;
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  /** A JWT from the client-credentials grant. Its subject is the client, `clientId` unless another is named. */
  token(request: { audience: string; scope?: string; client?: (typeof CLIENTS)[number] }): Promise<string>;
  /** Does what a person does in a browser: signs in as `user` and agrees. Gives the URL that they are sent back to. */
  signIn(authorizeUrl: string, user: string): Promise<URL>;
  stop(): Promise<void>;
}

const CLIENTS = ["first-client", "second-client"] as const;
const SECRET = "secret-of-the-test-provider";

/** Runs the oidc-provider package, a certified OpenID provider, on loopback. */
export async function startOidc({ redirectUris = [], scopes = [] }: OidcOptions = {}): Promise<Oidc> {
  const port = await freePort();
  const issuer = `http://127.0.0.1:${port}`;
  const browsers = redirectUris.length > 0;
  const provider = new Provider(issuer, {
    clients: CLIENTS.map((client_id) => ({
      client_id,
      client_secret: SECRET,
      grant_types: ["client_credentials", ...(browsers ? ["authorization_code"] : [])],
      response_types: browsers ? ["code"] : [],
      redirect_uris: redirectUris,
    })),
    jwks: { keys: [generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ format: "jwk" })] },
    cookies: { keys: [SECRET] },
    claims: { profile: ["preferred_username"], email: ["email"] },
    findAccount: (_context, sub) => ({ accountId: sub, claims: () => ({ sub, preferred_username: sub }) }),
    ttl: { AccessToken: 600, ClientCredentials: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    features: {
      devInteractions: { enabled: browsers },
      clientCredentials: { enabled: true },
      resourceIndicators: {
        getResourceServerInfo: (_context, audience) => ({
          audience,
          scope: scopes.join(" "),
          accessTokenFormat: "jwt",
        }),
      },
    },
  });
  const server = provider.listen(port, "127.0.0.1");
  await once(server, "listening");
  const tokenUrl = `${issuer}/token`;

  return {
    issuer,
    tokenUrl,
    jwksUrl: `${issuer}/jwks`,
    clientId: CLIENTS[0],
    clientSecret: SECRET,

    async token({ audience, scope, client = CLIENTS[0] }) {
      const response = await fetch(tokenUrl, {
        method: "POST",
        headers: { authorization: `Basic ${btoa(`${client}:${SECRET}`)}` },
        body: new URLSearchParams({ grant_type: "client_credentials", resource: audience, ...(scope && { scope }) }),
      });
      if (!response.ok) throw new Error(`The provider gave no token: ${await response.text()}`);
      return (await response.json()).access_token;
    },

    async signIn(authorizeUrl, user) {
      const cookies = new Map<string, string>();
      const forms = [{ prompt: "login", login: user }, { prompt: "consent" }];
      let url = new URL(authorizeUrl);
      while (url.origin === issuer) {
        const form = url.pathname.startsWith("/interaction/") && forms.shift();
        const response = await fetch(url, {
          redirect: "manual",
          headers: { cookie: [...cookies.values()].join("; ") },
          ...(form && { method: "POST", body: new URLSearchParams(form) }),
        });
        for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split("=")[0], cookie.split(";")[0]);
        const location = response.headers.get("location");
        if (!location) throw new Error(`Signing in stopped at ${url.pathname}: ${await response.text()}`);
        url = new URL(location, url);
      }
      return url;
    },

    async stop() {
      server.closeAllConnections();
      await once(server.close(), "close");
    },
  };
}
