import type { Plan, Upstream } from "../../contract/extension.ts";
import type { Route } from "../../contract/operation.ts";
import type { HttpRequest } from "../../host/transport.ts";
import type { Runtime } from "../scope.ts";
import { encodeBody } from "./body.ts";
import { parameterHeaders } from "./headers.ts";
import { typedCall } from "./typed-call.ts";

export function resolveBaseUrl({ api }: Runtime, upstream: Upstream, route?: Pick<Route, "server">): string {
  return (upstream.url ?? route?.server ?? api.server ?? "").replace(/\/+$/, "");
}

export function buildUserAgent({ api, settings: { CONTACT } }: Runtime): string {
  return `${api.name}-mcp/${api.version}${CONTACT ? ` (${CONTACT})` : ""}`;
}

/** The whole request but for its credentials. */
export async function buildRequest(
  runtime: Runtime,
  upstream: Upstream,
  { operation, input }: Plan,
): Promise<HttpRequest> {
  const headers = parameterHeaders(operation, input);
  headers.set("accept", operation.accept ?? "application/json, */*;q=0.8");
  if (!headers.has("user-agent")) headers.set("user-agent", buildUserAgent(runtime));
  const { target, body } = await typedCall(operation, input);
  const request = { method: operation.method, url: resolveBaseUrl(runtime, upstream, operation) + target, headers };
  if (!operation.body || body === undefined) return request;
  const { contentType, content } = await encodeBody(operation.body, body);
  headers.set("content-type", contentType);
  return { ...request, body: content };
}
