import { createMcpHandler, isLegacyRequest, type Server } from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import { createConsent, elicitsForms } from "../consent/elicitation.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { DANGER_RULES, findHighestDanger } from "../contract/dangers.ts";
import { createMcpServer } from "../mcp/server.ts";
import type { Service } from "../service/index.ts";
import type { InFlight } from "../util/in-flight.ts";
import { valueAt } from "../util/paths.ts";
import { readBody } from "./message.ts";
import { misconfigured, refuse } from "./replies.ts";
import { createSessions } from "./sessions.ts";
import { createStateless } from "./stateless.ts";

export interface Protocol {
  serve(request: Request, caller: Caller): Promise<Response>;
  /** Ends sessions and open streams. */
  close(): Promise<void>;
}

/** A hand-written tool, which has no route, may have reasons of its own. */
const mayAsk = (tool: CatalogTool): boolean => DANGER_RULES[findHighestDanger(tool)].needsConsent || !tool.route;

/** Streamable HTTP for an authenticated caller, in whichever generation of the protocol the request is. */
export function createProtocol(service: Service, inFlight: InFlight): Protocol {
  const { runtime } = service;
  const { settings } = runtime;
  if (settings.REDIS_URL && !settings.MCP_CONSENT_KEY) {
    const rule = "must be set, the same on every replica, when they share a Redis. `openssl rand -base64 32` makes one";
    throw misconfigured(runtime, "MCP_CONSENT_KEY", rule);
  }
  // Connects now, so that the log shows a wrong Redis address before any call does.
  void runtime.store.generation();
  const consent = createConsent(runtime.store, settings.MCP_CONSENT_KEY);
  const serverFor = (caller: Caller): Server => createMcpServer(service, consent, caller, inFlight);
  const stateless = createStateless(serverFor);
  const sessions = createSessions(runtime, serverFor);
  const callers = new WeakMap<Request, Caller>();
  const modern = createMcpHandler(
    ({ requestInfo }) => {
      const caller = requestInfo && callers.get(requestInfo);
      if (!caller) throw new Error("The SDK did not hand back the authenticated request.");
      return serverFor(caller);
    },
    { legacy: "reject" },
  );

  const needsSession = (body: unknown, caller: Caller): boolean =>
    settings.MCP_MAX_SESSIONS > 0 &&
    valueAt(body, ["method"]) === "initialize" &&
    elicitsForms(valueAt(body, ["params", "capabilities"])) &&
    service.tools(caller).some(mayAsk);

  return {
    async serve(request, caller) {
      const hasSession = request.headers.has("mcp-session-id");
      if (request.method === "DELETE" && hasSession) return sessions.resume(request, undefined, caller);
      // Nothing is ever sent outside a call, so there is no stream to GET.
      if (request.method !== "POST") return refuse(405, "Send requests with POST.", { headers: { allow: "POST" } });
      const parsedBody = await readBody(runtime, request);
      if (parsedBody instanceof Response) return parsedBody;
      if (!(await isLegacyRequest(request, parsedBody))) {
        callers.set(request, caller);
        return modern.fetch(request, { parsedBody });
      }
      if (needsSession(parsedBody, caller)) return sessions.open(request, parsedBody, caller);
      // A client may still send the id of a lost session when it starts over.
      const isResumed = hasSession && valueAt(parsedBody, ["method"]) !== "initialize";
      return (isResumed ? sessions.resume : stateless)(request, parsedBody, caller);
    },
    async close() {
      await Promise.all([modern.close(), sessions.close()]);
    },
  };
}
