import type { HttpReply, HttpRequest } from "../../host/transport.ts";
import type { Scope } from "../scope.ts";

const HARMLESS_HEADERS = ["accept", "user-agent"];

/** The request that a read's redirect asks for, or `undefined` if it is not to be followed. */
export function redirected(
  { redactor }: Scope,
  request: HttpRequest,
  { status, headers }: HttpReply,
): HttpRequest | undefined {
  if (![301, 302, 303, 307, 308].includes(status) || !headers.location) return undefined;
  const url = URL.parse(headers.location, request.url);
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password) return undefined;
  const next = status === 303 && request.method !== "HEAD" ? { ...request, method: "GET", body: undefined } : request;
  const from = new URL(request.url);
  if (url.origin === from.origin) {
    for (const [name, value] of from.searchParams) {
      if (redactor.holdsCredential(value) && !url.searchParams.has(name)) url.searchParams.set(name, value);
    }
    return { ...next, url: url.href };
  }

  // Any header or body may hold a secret, and a redirect often repeats the query that held a key.
  if (next.body !== undefined) return undefined;
  for (const [name, value] of [...url.searchParams]) if (redactor.holdsCredential(value)) url.searchParams.delete(name);
  if (redactor.holdsCredential(url.href)) return undefined;
  return {
    ...next,
    url: url.href,
    headers: new Map([...request.headers].filter(([name]) => HARMLESS_HEADERS.includes(name))),
  };
}
