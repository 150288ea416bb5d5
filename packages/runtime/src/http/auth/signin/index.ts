// Makes the server its own OAuth authorization server, at which each person signs in to the API.
import { LRUCache } from "lru-cache";
import { LOCAL_CALLER } from "../../../call/scope.ts";
import { Failure } from "../../../contract/failure.ts";
import type { Service } from "../../../service/index.ts";
import { getVariableName } from "../../../settings/variables.ts";
import { refuse, unavailable } from "../../replies.ts";
import { type Authenticator, readAuthorization } from "../authenticator.ts";
import { challengeForResource, describeResource } from "../resource.ts";
import { Accounts } from "./accounts.ts";
import { serveCallback } from "./api-flow.ts";
import { serveAuthorize } from "./authorize.ts";
import { createCallerFinder } from "./callers.ts";
import { refuseClient, serveMetadata, serveRegistration, serveToken } from "./endpoints.ts";
import { LimitReached } from "./limits.ts";
import { chooseMethod } from "./method.ts";
import { showProblem } from "./page.ts";
import { createProvider, type Provider } from "./provider.ts";
import { checkSettings, findRoute, findSite, type Route } from "./site.ts";

/** Without a public URL, each loopback name and port is a site. */
const MAX_SITES = 8;

async function turnAway(route: Route, status: number, message: string, waitSeconds?: number): Promise<Response> {
  const isForPerson = route === "authorize" || route === "callback";
  const code = status === 429 || status === 503 ? "temporarily_unavailable" : "invalid_request";
  const response = isForPerson ? await showProblem(status, message) : refuseClient(status, code, message);
  if (waitSeconds) response.headers.set("retry-after", String(waitSeconds));
  return response;
}

export function createSignInAuthenticator(service: Service): Authenticator {
  const { runtime } = service;
  checkSettings(runtime);
  const method = chooseMethod(runtime);
  const accounts = new Accounts(service);
  const findCaller = createCallerFinder(service);
  const providers = new LRUCache<string, Provider>({ max: MAX_SITES });
  const askForUrl = `The operator must set ${getVariableName(runtime.api, "MCP_URL")} to this server's public URL.`;

  function findProvider(url: URL): Provider | undefined {
    const site = findSite(runtime, url);
    if (!site) return undefined;
    const provider = providers.get(site.resource) ?? createProvider(service, accounts, site);
    providers.set(site.resource, provider);
    return provider;
  }

  /** The cause may name the API's address or quote its provider, so only the log gets it. */
  function logFailure(failure: Failure): void {
    const { redactor } = service.scope("signin", { caller: LOCAL_CALLER });
    runtime.log("error", "signin-failed", { error: redactor.text(failure.message) });
  }

  function dispatch(provider: Provider, route: Route, request: Request): Promise<Response> {
    switch (route) {
      case "metadata":
        return serveMetadata(provider, request);
      case "register":
        return serveRegistration(provider, request);
      case "authorize":
        return serveAuthorize(provider, method, request);
      case "callback":
        return serveCallback(provider, request);
      case "token":
        return serveToken(provider, request);
    }
  }

  async function serveRoute(route: Route, request: Request): Promise<Response> {
    const provider = findProvider(new URL(request.url));
    if (!provider) return turnAway(route, 403, askForUrl);
    try {
      return await dispatch(provider, route, request);
    } catch (error) {
      if (error instanceof LimitReached) return turnAway(route, error.status, error.message, error.waitSeconds);
      if (!(error instanceof Failure)) throw error;
      if (error.reason === "invalid") return turnAway(route, 400, error.message);
      logFailure(error);
      return turnAway(route, 503, "Signing in failed; the server's log has the cause. Try again shortly.", 5);
    }
  }

  return {
    serve(request, path) {
      const route = findRoute(path);
      return route && serveRoute(route, request);
    },
    async identify(request, url) {
      const provider = findProvider(url);
      if (!provider) return refuse(403, askForUrl);
      const { resource } = provider.site;
      const token = readAuthorization(request, "bearer");
      if (!token) return challengeForResource(runtime, resource, `Sign in to ${runtime.api.title}, by OAuth.`);
      try {
        const caller = await findCaller(provider, token);
        const message = "The token has expired, or its sign-in has ended.";
        return caller ?? challengeForResource(runtime, resource, message, { error: "invalid_token" });
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        logFailure(error);
        return unavailable("Your sign-in could not be checked.");
      }
    },
    metadata(url) {
      const site = findSite(runtime, url);
      return site && describeResource(runtime, site.resource, site.issuer);
    },
  };
}
