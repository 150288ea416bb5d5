import type { Api } from "../contract/api.ts";
import type { Upstream } from "../contract/extension.ts";
import { mergeCookies } from "../credentials/provider.ts";
import type { HttpRequest } from "../host/transport.ts";
import type { Scope } from "./scope.ts";

/** The headers that the API takes a credential in. */
function listCredentialHeaders({ credentials }: Api): string[] {
  const keys = Object.values(credentials).filter((credential) => credential.type === "key");
  return ["authorization", "cookie", ...keys.map(({ name }) => name.toLowerCase())];
}

/** Adds `HEADERS`, unless hand-written code sends the request to another server. The headers in `kept` stay as they are. */
export function withFixedHeaders(
  { runtime, caller }: Scope,
  upstream: Upstream,
  request: HttpRequest,
  kept?: HttpRequest["headers"],
): HttpRequest {
  if (!runtime.fixed.headers.size || upstream.url !== runtime.upstream.url) return request;
  // A caller who brings a key must never act with the operator's.
  const leftOut = caller.credentials ? listCredentialHeaders(runtime.api) : [];
  const headers = new Map(request.headers);
  for (const [name, value] of runtime.fixed.headers) {
    if (leftOut.includes(name)) continue;
    if (name === "cookie") headers.set(name, mergeCookies(headers.get(name), value));
    else if (!kept?.has(name)) headers.set(name, value);
  }
  return { ...request, headers };
}
