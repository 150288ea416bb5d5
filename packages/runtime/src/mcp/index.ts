// Speaks the Model Context Protocol for a service: its tools, resources and prompts.
import { type CacheHint, type CallToolResult, Server, type ServerContext } from "@modelcontextprotocol/server";
import type { Caller, CallOptions, Runtime } from "../call/scope.ts";
import type { Consent } from "../consent/index.ts";
import type { Api } from "../contract/api.ts";
import { findReasonCode } from "../present/reason-code.ts";
import { isError, type Result } from "../present/result.ts";
import { toStructuredContent } from "../present/structured.ts";
import type { Service } from "../service/index.ts";
import { findCalledOperation } from "../tool-modes/called-operation.ts";
import { createReword, getListedMode } from "../tool-modes/prefix.ts";
import type { InFlight } from "../util/in-flight.ts";
import { callAsking, findWay, listMarkedTools } from "./asking.ts";
import { servePrompts } from "./prompts.ts";
import { type Connection, handleList, handleRequest } from "./requests.ts";
import { serveResources } from "./resources.ts";

/** A list changes only with a restart, but it depends on the caller's rights, so no shared cache may keep it. */
const LIST_CACHE: CacheHint = { ttlMs: 300_000, cacheScope: "private" };
const CACHE_HINTS = {
  "tools/list": LIST_CACHE,
  "prompts/list": LIST_CACHE,
  "resources/list": LIST_CACHE,
  "resources/templates/list": LIST_CACHE,
};

function createProgressReporter({ mcpReq }: ServerContext): CallOptions["progress"] {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return undefined;
  return (progress, total, message) => {
    // Progress is a courtesy; a client that has gone must not fail the call.
    mcpReq
      .notify({ method: "notifications/progress", params: { progressToken, progress, total, message } })
      .catch(() => {});
  };
}

function toolError(api: Api, result: Result): CallToolResult {
  const coded = findReasonCode(api, result);
  if (!coded) return { content: result.content, isError: true };
  const { code, text } = coded;
  // Some clients show the model nothing but the structured content, so it holds the whole text.
  const structuredContent = { error: { message: text, data: { reason: code } } };
  return { content: [{ type: "text", text }], structuredContent, isError: true };
}

function toolResult(result: Result, { api, settings }: Runtime): CallToolResult {
  const { content } = result;
  if (isError(result)) return toolError(api, result);
  if (!settings.OUTPUT_SCHEMAS) return { content };
  return { content, structuredContent: toStructuredContent(result) };
}

function serveTools(connection: Connection, consent: Consent): void {
  const { server, service, caller, inFlight } = connection;

  server.setRequestHandler("tools/list", ({ params }, context) =>
    handleList(connection, context, params, async () => {
      const mode = await getListedMode(service, caller);
      return { tools: await listMarkedTools(connection, mode, findWay(connection, context)) };
    }),
  );

  server.setRequestHandler("tools/call", async ({ params: { name, arguments: args = {} } }, context) => {
    const mode = await inFlight.track(getListedMode(service, caller));
    const target = {
      // Made-up names would each start a series of metrics.
      tool: mode.tools.some((tool) => tool.name === name) ? name : "unknown",
      operation: findCalledOperation(service.runtime.settings, service.tools(caller), name, args)?.name,
    };
    return handleRequest(connection, context, target, async (report) => {
      const options = {
        caller,
        signal: context.mcpReq.signal,
        progress: createProgressReporter(context),
        isStopping: () => inFlight.isStopping,
      };
      const { result, form, meta } = await callAsking(connection, consent, context, mode, { name, args, options });
      report(result);
      if (form) return form;
      const reply = toolResult(result, service.runtime);
      return meta ? { ...reply, _meta: meta } : reply;
    });
  });
}

function writeInstructions(service: Service, caller: Caller): string | undefined {
  const { api, settings } = service.runtime;
  const paragraphs: string[] = [];
  if (settings.INSTANCE) paragraphs.push(`This server is the "${settings.INSTANCE}" instance of ${api.title}.`);
  if (api.instructions) paragraphs.push(createReword(service.runtime, service.tools(caller))(api.instructions));
  return paragraphs.join("\n\n") || undefined;
}

/** The protocol's side of a service, for one connection or one stateless request. It is cheap to make. */
export function createMcpServer(service: Service, consent: Consent, caller: Caller, inFlight: InFlight): Server {
  const { api, settings } = service.runtime;
  const title = settings.INSTANCE ? `${api.title} (${settings.INSTANCE})` : api.title;
  const server = new Server(
    { name: `${api.name}-mcp`, title, version: api.version },
    {
      capabilities: { tools: {}, resources: {}, prompts: {} },
      instructions: writeInstructions(service, caller),
      cacheHints: CACHE_HINTS,
    },
  );
  const connection = { server, service, caller, inFlight };
  serveTools(connection, consent);
  serveResources(connection);
  servePrompts(connection);
  return server;
}
