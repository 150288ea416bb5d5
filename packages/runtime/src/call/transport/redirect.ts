import type { HttpReply, HttpRequest } from "../../host/transport.ts";
import type { Scope } from "../scope.ts";

const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const HARMLESS_HEADERS = ["accept", "accept-encoding", "user-agent"];

function readLocation({ status, headers }: HttpReply, base: string): URL | undefined {
  if (!REDIRECT_STATUSES.includes(status) || !headers.location) return undefined;
  const url = URL.parse(headers.location, base);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  return url;
}

/** A key in the query goes along, as one in a header does. */
function redirectWithinOrigin({ redactor }: Scope, request: HttpRequest, url: URL): HttpRequest {
  for (const [name, value] of new URL(request.url).searchParams) {
    if (redactor.holdsCredential(value) && !url.searchParams.has(name)) url.searchParams.set(name, value);
  }
  return { ...request, url: url.href };
}

/** Any header or body may hold a secret, and a redirect often repeats the query that held a key. */
function redirectToOtherOrigin({ redactor }: Scope, request: HttpRequest, url: URL): HttpRequest | undefined {
  if (request.body !== undefined) return undefined;
  for (const [name, value] of [...url.searchParams]) {
    if (redactor.holdsCredential(value)) url.searchParams.delete(name);
  }
  if (redactor.holdsCredential(url.href)) return undefined;
  const harmless = [...request.headers].filter(([name]) => HARMLESS_HEADERS.includes(name));
  return { method: request.method, url: url.href, headers: new Map(harmless) };
}

export const isSameOrigin = (one: string, other: string): boolean => new URL(one).origin === new URL(other).origin;

/** The request that a read's redirect asks for, or `undefined` if it is not to be followed. */
export function followRedirect(scope: Scope, request: HttpRequest, reply: HttpReply): HttpRequest | undefined {
  const url = readLocation(reply, request.url);
  if (!url) return undefined;
  const becomesGet = reply.status === 303 && request.method !== "HEAD";
  const next = becomesGet ? { ...request, method: "GET", body: undefined } : request;
  if (isSameOrigin(url.href, request.url)) return redirectWithinOrigin(scope, next, url);
  return redirectToOtherOrigin(scope, next, url);
}

/**
 * A write is repeated only where the API asks for the same address with its closing slash added or dropped. It keeps
 * its own query, so that nothing but that slash can change.
 */
export function followWriteRedirect(request: HttpRequest, reply: HttpReply): HttpRequest | undefined {
  const keepsMethod = reply.status === 307 || reply.status === 308;
  const target = keepsMethod ? readLocation(reply, request.url) : undefined;
  if (!target || !isSameOrigin(target.href, request.url)) return undefined;
  const url = new URL(request.url);
  const differsBySlash = target.pathname === `${url.pathname}/` || url.pathname === `${target.pathname}/`;
  const addsToQuery = [...target.searchParams].some(([name, value]) => !url.searchParams.has(name, value));
  if (!differsBySlash || addsToQuery) return undefined;
  url.pathname = target.pathname;
  return { ...request, url: url.href };
}
