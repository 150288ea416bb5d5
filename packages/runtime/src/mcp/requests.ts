import {
  type PaginatedRequestParams,
  PROTOCOL_VERSION_META_KEY,
  ProtocolError,
  ProtocolErrorCode,
  type Server,
  type ServerContext,
} from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import type { Service } from "../service/index.ts";
import type { ObservedRequest, ReportResult } from "../service/observe/index.ts";
import type { InFlight } from "../util/in-flight.ts";
import { valueAt } from "../util/paths.ts";

/** What the handlers of one connection, or of one stateless request, share. */
export interface Connection {
  server: Server;
  service: Service;
  caller: Caller;
  inFlight: InFlight;
}

type Target = Omit<ObservedRequest, "method" | "protocol">;

function describeProtocol(server: Server, { mcpReq, http, sessionId }: ServerContext): ObservedRequest["protocol"] {
  const headers = Object.fromEntries(http?.req?.headers ?? []);
  // A stateless 2025 request has had no handshake, and names its version only in a header.
  const version =
    valueAt(mcpReq.envelope, [PROTOCOL_VERSION_META_KEY]) ??
    server.getNegotiatedProtocolVersion() ??
    headers["mcp-protocol-version"];
  return {
    requestId: mcpReq.id,
    version: typeof version === "string" ? version : undefined,
    sessionId,
    isHttp: http?.req !== undefined,
    traceCarrier: mcpReq._meta?.traceparent ? mcpReq._meta : headers,
  };
}

/** Every handler's work runs through this, so that a shutdown waits for it and telemetry sees it. */
export function handleRequest<Value>(
  { server, service, inFlight }: Connection,
  context: ServerContext,
  target: Target,
  work: (report: ReportResult) => Promise<Value>,
): Promise<Value> {
  if (!service.observe) return inFlight.track(work(() => {}));
  const request = { ...target, method: context.mcpReq.method, protocol: describeProtocol(server, context) };
  return inFlight.track(service.observe(request, work));
}

/** Every list is given whole, so no cursor can be one of ours. Some clients send an empty one for the first page. */
export function handleList<Value>(
  connection: Connection,
  context: ServerContext,
  params: PaginatedRequestParams | undefined,
  list: () => Value | Promise<Value>,
): Promise<Value> {
  return handleRequest(connection, context, {}, async () => {
    if (params?.cursor) {
      const message = "This server never gave that cursor. Its lists have one page; ask again without a cursor.";
      throw new ProtocolError(ProtocolErrorCode.InvalidParams, message);
    }
    return list();
  });
}

/** The resources or prompts that this caller is offered. */
export function filterOffered<Item extends { needs?: string }>(
  { service, caller }: Connection,
  items: readonly Item[] = [],
): Item[] {
  const tools = service.tools(caller);
  return items.filter(({ needs }) => {
    if (needs) return tools.some(({ name }) => name === needs);
    // A caller who is held to certain tools gets nothing that does not say which tool it stands for.
    return !caller.tools;
  });
}
