import { createMcpHandler, isLegacyRequest, type Server } from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import { type Consent, chooseWay } from "../consent/index.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { DANGER_RULES, findHighestDanger } from "../contract/dangers.ts";
import { createMcpServer } from "../mcp/index.ts";
import type { Service } from "../service/index.ts";
import type { InFlight } from "../util/in-flight.ts";
import { valueAt } from "../util/paths.ts";
import type { Authenticator } from "./auth/authenticator.ts";
import { readBody } from "./message.ts";
import { misconfigured, refuse } from "./replies.ts";
import { findWriteBeyondScope, withWriteScope } from "./scopes.ts";
import { createSessions } from "./sessions.ts";
import { createStateless, type Serve } from "./stateless.ts";

export interface Protocol {
  serve(request: Request, caller: Caller): Promise<Response>;
  /** Ends sessions and open streams. */
  close(): Promise<void>;
}

/** A hand-written tool, which has no route, may have reasons of its own. */
const mayAsk = (tool: CatalogTool): boolean => DANGER_RULES[findHighestDanger(tool)].needsConsent || !tool.route;

/** Streamable HTTP for an authenticated caller, in whichever generation of the protocol the request is. */
export function createProtocol(
  service: Service,
  authenticator: Authenticator,
  consent: Consent,
  inFlight: InFlight,
): Protocol {
  const { runtime } = service;
  const { settings } = runtime;
  const storeUrl = settings.STORE_URL ?? settings.REDIS_URL;
  // A folder may well have one server, which needs no set-up.
  if (storeUrl && !storeUrl.startsWith("file:") && !settings.MCP_CONSENT_KEY) {
    const rule = "must be set, the same on every replica, when they share a store. `openssl rand -base64 32` makes one";
    throw misconfigured(runtime, "MCP_CONSENT_KEY", rule);
  }
  // Connects now, so that the log shows a store's wrong address before any call does.
  void runtime.store.generation();
  const createServer = (caller: Caller): Server => createMcpServer(service, consent, caller, inFlight);
  const stateless = createStateless(createServer);
  const sessions = createSessions(runtime, createServer);
  const callers = new WeakMap<Request, Caller>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const caller = requestInfo && callers.get(requestInfo);
      if (!caller) throw new Error("The SDK did not hand back the authenticated request.");
      return createServer(caller);
    },
    { legacy: "reject" },
  );

  function needsSession(initialize: unknown, caller: Caller): boolean {
    if (settings.MCP_MAX_SESSIONS === 0) return false;
    // Such a client names its capabilities only now. The page needs none of them.
    const way = chooseWay(settings, valueAt(initialize, ["params", "capabilities"]));
    if (way !== "form" && way !== "card") return false;
    // A reader may get the write scope later without starting over, and its person must still be asked then.
    return service.tools(withWriteScope(caller)).some(mayAsk);
  }

  const serveLegacy: Serve = (request, body, caller) => {
    // Before the session id is looked at, since a client may still send that of a lost session when it starts over.
    if (valueAt(body, ["method"]) === "initialize") {
      return needsSession(body, caller) ? sessions.open(request, body, caller) : stateless(request, body, caller);
    }
    if (request.headers.has("mcp-session-id")) return sessions.resume(request, body, caller);
    return stateless(request, body, caller);
  };

  return {
    async serve(request, caller) {
      const hasSession = request.headers.has("mcp-session-id");
      if (request.method === "DELETE" && hasSession) return sessions.resume(request, undefined, caller);
      // Nothing is ever sent outside a call, so there is no stream to GET.
      if (request.method !== "POST") return refuse(405, "Send requests with POST.", { headers: { allow: "POST" } });
      const parsedBody = await readBody(runtime, request);
      if (parsedBody instanceof Response) return parsedBody;

      const write = findWriteBeyondScope(service, caller, parsedBody);
      const challenge = write && authenticator.requireWriteScope?.(new URL(request.url), write.name);
      if (challenge) return challenge;

      if (await isLegacyRequest(request, parsedBody)) return serveLegacy(request, parsedBody, caller);
      callers.set(request, caller);
      return modern.fetch(request, { parsedBody });
    },
    async close() {
      await Promise.all([modern.close(), sessions.close()]);
    },
  };
}
