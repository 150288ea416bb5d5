import { LOCAL_CALLER } from "../call/scope.ts";
import { findApprovalToken } from "../call/secrets/approval-link.ts";
import { createConsent } from "../consent/index.ts";
import type { Service } from "../service/index.ts";
import { InFlight } from "../util/in-flight.ts";
import { createAuthenticator } from "./auth/index.ts";
import { allowOrigin, answerPreflight } from "./cors.ts";
import { createHostGuard } from "./host-guard.ts";
import { createProtocol } from "./protocol.ts";
import { refuse, unavailable } from "./replies.ts";

/** The web-standard shape that Bun, Deno, Hono and most hosts take. */
export interface Handler {
  fetch(request: Request): Promise<Response>;
  /** Turns new requests away, lets calls in flight finish and scripts pause, and then ends all else. */
  close(): Promise<void>;
}

const METADATA_PATH = /^\/\.well-known\/oauth-protected-resource(\/|$)/;

const withoutClosingSlash = (path: string): string => path.replace(/\/$/, "");

/** Everything between a request and the protocol: routes, Host and Origin, authentication. Throws a `SettingsError`. */
export async function createEndpoint(
  service: Service,
  address?: string,
  findLocalUrl?: () => string,
): Promise<Handler> {
  const { settings, log } = service.runtime;
  const hostGuard = createHostGuard(service.runtime, address);
  const authenticator = await createAuthenticator(service);
  const inFlight = new InFlight();
  // Never from a request's Host header, with which a caller could have the person bring the link to them.
  const consent = createConsent(service.runtime, () => settings.APPROVAL_URL ?? settings.MCP_URL ?? findLocalUrl?.());
  const protocol = createProtocol(service, authenticator, consent, inFlight);

  async function serveMcp(request: Request, url: URL): Promise<Response> {
    if (request.method === "OPTIONS") return answerPreflight(request);
    const caller = await authenticator.identify(request, url);
    if (!(caller instanceof Response)) return protocol.serve(request, caller);
    // Not the URL: its query may hold a key.
    log("debug", "refused", { status: caller.status });
    return caller;
  }

  async function route(request: Request): Promise<Response> {
    if (inFlight.isStopping) return unavailable("The server is shutting down.");
    const url = new URL(request.url);
    const path = withoutClosingSlash(url.pathname);
    // Before the Host check, since orchestrators probe by whatever name they like.
    if (path === "/health") return Response.json({ status: "ok" });
    // Its token guards it, under whatever name the person's device knows this server.
    if (settings.APPROVAL_VIA && findApprovalToken(path)) {
      const { servePage } = await import("../consent/page/serve.ts");
      return servePage(service.runtime, request);
    }
    const metadata = METADATA_PATH.test(path) && authenticator.metadata?.(url);
    if (metadata) {
      return allowOrigin("*", request.method === "OPTIONS" ? answerPreflight(request) : Response.json(metadata));
    }
    // Clients of any origin sign in, and a form on a page that sends no referrer has the origin `null`.
    const signInStep = authenticator.serve?.(request, path);
    if (signInStep) return signInStep;
    const refusal = hostGuard.check(request, url);
    if (refusal) return refusal;
    if (path !== withoutClosingSlash(settings.MCP_PATH)) {
      return refuse(404, `The MCP endpoint is ${settings.MCP_PATH}.`);
    }
    return allowOrigin(hostGuard.findCorsOrigin(request), await serveMcp(request, url));
  }

  return {
    fetch: (request) =>
      inFlight.track(route(request)).catch((error: unknown) => {
        const { redactor } = service.scope("http", { caller: LOCAL_CALLER });
        log("error", "internal", { error: redactor.text(String(error)) });
        return refuse(500, "The server itself failed; its log has the cause.");
      }),
    async close() {
      inFlight.isStopping = true;
      consent.stopWaiting();
      await inFlight.drain();
      await protocol.close();
    },
  };
}
