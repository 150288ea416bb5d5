import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Caller, CallOptions } from "../call/scope.ts";
import { type Consent, elicitsForms } from "../consent/elicitation.ts";
import { isError, type Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { viewFor } from "../tool-modes/index.ts";
import { mapScalars, valueAt } from "../util/paths.ts";
import { servePrompts, serveResources } from "./extras.ts";

function canElicit(server: Server, { mcpReq }: ServerContext): boolean {
  const capabilities = valueAt(mcpReq.envelope, [CLIENT_CAPABILITIES_META_KEY]) ?? server.getClientCapabilities();
  return elicitsForms(capabilities);
}

function progressOf({ mcpReq }: ServerContext): CallOptions["progress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (progress, total, message) => {
    // Progress is a courtesy; a client that has gone must not fail the call.
    mcpReq
      .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
      .catch(() => {});
  };
}

function traceOf({ mcpReq, http }: ServerContext): CallOptions["trace"] {
  return mcpReq._meta?.traceparent ? mcpReq._meta : Object.fromEntries(http?.req?.headers ?? []);
}

function toolResult(result: Result, isStructured: boolean): CallToolResult {
  const { content, data } = result;
  if (isError(result)) return { content, isError: true };
  if (!isStructured) return { content };
  // The protocol's own JSON would round a bigint.
  const exact = mapScalars(data, (scalar) => (typeof scalar === "bigint" ? String(scalar) : scalar));
  return { content, structuredContent: data === undefined ? {} : { result: exact } };
}

/** The protocol's side of a service, for one connection or one stateless request. It is cheap to make. */
export function createMcpServer(service: Service, consent: Consent, caller: Caller): Server {
  const { api, settings } = service.runtime;
  const server = new Server(
    { name: `${api.name}-mcp`, title: api.title, version: api.version },
    { capabilities: { tools: {}, resources: {}, prompts: {} }, instructions: api.instructions },
  );
  server.setRequestHandler("tools/list", async () => ({ tools: (await viewFor(service, caller)).tools }));
  server.setRequestHandler("tools/call", async ({ params: { name, arguments: args = {} } }, context) => {
    const round = canElicit(server, context) ? consent(context, [caller.id, name, args]) : undefined;
    const view = await viewFor(service, caller);
    const result = await view.call(name, args, {
      caller,
      signal: context.mcpReq.signal,
      ask: round?.ask,
      progress: progressOf(context),
      trace: settings.OTLP_URL ? traceOf(context) : undefined,
    });
    return round?.question ?? toolResult(result, settings.OUTPUT_SCHEMAS);
  });
  serveResources(server, service, caller);
  servePrompts(server, service, caller);
  return server;
}
