/** The authorization server itself is a library's. Here it gets this server's addresses, store and accounts. */
import {
  OAuthAuthorizationServer,
  OAuthError,
  type OAuthHelpers,
  type TokenExchangeCallbackOptions,
} from "@cloudflare/workers-oauth-provider";
import * as z from "zod";
import type { Service } from "../../../service/index.ts";
import { listScopes } from "../resource.ts";
import type { Accounts } from "./accounts.ts";
import { IDLE_MS } from "./records.ts";
import { buildRouteUrl, type Route, type Site } from "./site.ts";
import { type Namespace, openStorage, type Storage } from "./storage.ts";

/** What every step of signing in works with. */
export interface Provider {
  service: Service;
  site: Site;
  accounts: Accounts;
  storage: Storage;
  helpers: OAuthHelpers;
  /** Has the library answer a request to one of its own endpoints, whose body has been read. */
  answer(route: Route, request: Request, body?: string): Promise<Response>;
  /** `undefined` for a token that is unknown, has expired or is for another audience. */
  validate(token: string): Promise<{ signIn: z.output<typeof signInSchema>; scopes: string[] } | undefined>;
}

type Bindings = { OAUTH_KV: Namespace };

const ACCESS_TOKEN_SECONDS = 3600;
const signInSchema = z.object({ id: z.string(), secret: z.string(), readOnly: z.boolean() });

export function createProvider(service: Service, accounts: Accounts, site: Site): Provider {
  const { runtime } = service;
  const storage = openStorage(runtime, (id) => accounts.remove(id));
  const bindings = { OAUTH_KV: storage.namespace };

  /** Runs before tokens are issued. A key that its owner has revoked ends the sign-in here at the latest. */
  async function prolong({ props, clientId, grantType }: TokenExchangeCallbackOptions<Bindings>): Promise<void> {
    const signIn = signInSchema.parse(props);
    const account = await accounts.read(signIn);
    const needsCheck = account && !account.oauth && grantType === "refresh_token";
    const fault = needsCheck ? await accounts.findFault(account) : undefined;
    if (!account || fault?.verdict === "refused") {
      throw new OAuthError("invalid_grant", { description: "The sign-in has ended. Sign in again." });
    }
    await accounts.prolong(signIn, account);
    await storage.keepClient(clientId);
  }

  const server = new OAuthAuthorizationServer<Bindings>({
    issuer: site.issuer,
    resources: [site.resource],
    authorizeEndpoint: buildRouteUrl(site, "authorize"),
    tokenEndpoint: buildRouteUrl(site, "token"),
    clientRegistrationEndpoint: buildRouteUrl(site, "register"),
    scopesSupported: listScopes(runtime),
    accessTokenTTL: ACCESS_TOKEN_SECONDS,
    refreshTokenTTL: IDLE_MS / 1000,
    refreshTokenIdleTTL: IDLE_MS / 1000,
    // The storage decides how long a client is kept.
    clientRegistrationTTL: undefined,
    tokenExchangeCallback: prolong,
    onError({ status, code }) {
      runtime.log("debug", "refused", { status, code });
    },
  });

  return {
    service,
    site,
    accounts,
    storage,
    helpers: server.getOAuthApi(bindings),
    answer(route, { method, headers }, body) {
      const request = new Request(buildRouteUrl(site, route), { method, headers, body });
      return server.fetch(request, bindings, undefined);
    },
    async validate(token) {
      const found = await server.validateToken<unknown>(site.resource, token, bindings);
      return found ? { signIn: signInSchema.parse(found.props), scopes: found.scope } : undefined;
    },
  };
}
