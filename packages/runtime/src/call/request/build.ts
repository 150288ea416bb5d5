import type { Plan, Upstream } from "../../contract/extension.ts";
import type { Route } from "../../contract/operation.ts";
import type { HttpRequest } from "../../host/transport.ts";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import type { Runtime } from "../scope.ts";
import { serializeHeaders } from "./headers.ts";
import { type Deliver, makeTypedCall } from "./typed-call.ts";

export function resolveBaseUrl({ api }: Runtime, upstream: Upstream, route?: Pick<Route, "server">): string {
  return (upstream.url ?? route?.server ?? api.server ?? "").replace(/\/+$/, "");
}

export function buildUserAgent({ api, settings: { CONTACT } }: Runtime): string {
  const product = `${api.name}-mcp/${api.version}`;
  return CONTACT ? `${product} (${CONTACT})` : product;
}

/** Part of a compressed body cannot be unpacked, and a server that compresses a stream holds its events back. */
function mayCompress(headers: ReadonlyMap<string, string>, accept: string): boolean {
  return !headers.has("range") && !accept.split(",").some((type) => isStream(mediaTypeIn(type)));
}

function buildHeaders(runtime: Runtime, { operation, input }: Plan): Map<string, string> {
  const headers = serializeHeaders(operation, input);
  const accept = operation.accept ?? "application/json, */*;q=0.8";
  headers.set("accept", accept);
  if (!headers.has("user-agent")) headers.set("user-agent", buildUserAgent(runtime));
  // The reply to a HEAD is its headers, which should describe the thing itself.
  const wantsGzip = operation.method !== "HEAD" && mayCompress(headers, accept);
  if (wantsGzip && !headers.has("accept-encoding")) headers.set("accept-encoding", "gzip");
  return headers;
}

/** Makes a plan's call. `deliver` gets the whole request but for its credentials. */
export function makeCall<Reply extends { status: number }>(
  runtime: Runtime,
  upstream: Upstream,
  plan: Plan,
  deliver: Deliver<Reply>,
): Promise<Reply> {
  const { operation, input } = plan;
  const baseUrl = resolveBaseUrl(runtime, upstream, operation);
  return makeTypedCall({ operation, input, baseUrl, headers: buildHeaders(runtime, plan) }, deliver);
}

/** A dry run: the request that the call would send, but for its credentials. */
export async function buildRequest(runtime: Runtime, upstream: Upstream, plan: Plan): Promise<HttpRequest> {
  const { request } = await makeCall(runtime, upstream, plan, async (request) => ({ status: 204, request }));
  return request;
}
