// The names are those of OpenTelemetry's semantic conventions for MCP, apart from the ones that begin with `opmint.`.
import type { Attributes } from "@opentelemetry/api";
import { isError, type Result } from "../../present/result.ts";
import { valueAt } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import type { ObservedRequest } from "./index.ts";

const INTERNAL_ERROR = -32603;
/** These say that the client sent what could not be served, which is no error of the server. */
const CLIENT_FAULTS = [-32700, -32600, -32601, -32602, -32002];
const MAX_ID_LENGTH = 100;

export function nameSpan({ method, tool, prompt }: ObservedRequest): string {
  const target = tool ?? prompt;
  return target ? `${method} ${target}` : method;
}

/** These take few values, so they suit a metric as well as a span. */
export function describeRequest(request: ObservedRequest): Attributes {
  const { method, tool, operation, prompt, resource, protocol } = request;
  const attributes: Attributes = { "mcp.method.name": method };
  if (tool) {
    attributes["gen_ai.tool.name"] = tool;
    attributes["gen_ai.operation.name"] = "execute_tool";
  }
  if (operation) attributes["opmint.operation"] = operation;
  if (prompt) attributes["gen_ai.prompt.name"] = prompt;
  if (resource) attributes["opmint.resource"] = resource.name;
  if (protocol) attributes["network.transport"] = protocol.isHttp ? "tcp" : "pipe";
  if (protocol?.isHttp) attributes["network.protocol.name"] = "http";
  if (protocol?.version) attributes["mcp.protocol.version"] = protocol.version;
  return attributes;
}

/** These tell one request from another, so they go on its span only. */
export function identifyRequest({ protocol, resource }: ObservedRequest): Attributes {
  const attributes: Attributes = {};
  if (protocol) attributes["jsonrpc.request.id"] = cutText(String(protocol.requestId), MAX_ID_LENGTH);
  if (protocol?.sessionId) attributes["mcp.session.id"] = protocol.sessionId;
  if (resource) attributes["mcp.resource.uri"] = resource.uri;
  return attributes;
}

export function describeResult({ tool }: ObservedRequest, result: Result): Attributes {
  const attributes: Attributes = { "opmint.outcome": result.outcome };
  if (tool && isError(result)) attributes["error.type"] = "tool_error";
  return attributes;
}

/** For an error that the client gets as a JSON-RPC error. Its message is left out, as it may quote an argument. */
export function describeError(error: unknown): Attributes {
  const given = valueAt(error, ["code"]);
  const code = typeof given === "number" ? given : INTERNAL_ERROR;
  const attributes: Attributes = { "rpc.status_code": String(code) };
  if (!CLIENT_FAULTS.includes(code)) attributes["error.type"] = String(code);
  return attributes;
}
