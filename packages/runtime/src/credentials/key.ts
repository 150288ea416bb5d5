import type { KeyCredential } from "../contract/api.ts";
import type { HttpRequest } from "../host/transport.ts";
import { encodeUrlPart } from "../util/url-part.ts";
import { mergeCookies, type Provider, withHeader } from "./provider.ts";

/** People paste a key with a prefix such as `Bearer ` as often as without. */
function addPrefixOnce(key: string, prefix = ""): string {
  const isWord = /\s$/.test(prefix);
  const hasPrefix = isWord && key.toLowerCase().startsWith(prefix.toLowerCase());
  return hasPrefix ? key : prefix + key;
}

function withCookie(request: HttpRequest, name: string, value: string): HttpRequest {
  return withHeader(request, "cookie", mergeCookies(request.headers.get("cookie"), `${name}=${value}`));
}

function withQueryParameter(request: HttpRequest, name: string, value: string): HttpRequest {
  const separator = request.url.includes("?") ? "&" : "?";
  return { ...request, url: `${request.url}${separator}${encodeUrlPart(name)}=${encodeUrlPart(value)}` };
}

const PLACES = { header: withHeader, cookie: withCookie, query: withQueryParameter };

/** A key, sent in a header, a cookie or the query. */
export function createKeyProvider({ in: place, name, prefix }: KeyCredential, key: string): Provider {
  return { attach: (request) => PLACES[place](request, name, addPrefixOnce(key, prefix)) };
}

/** An access token that is ready to send. */
export function createBearerProvider(token: string, prefix = "Bearer "): Provider {
  return { attach: (request) => withHeader(request, "authorization", addPrefixOnce(token, prefix)) };
}
