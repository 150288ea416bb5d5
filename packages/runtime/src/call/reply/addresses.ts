import type { Route } from "../../contract/operation.ts";
import { resolveBaseUrl } from "../request/build.ts";
import type { Scope } from "../scope.ts";

/** The URL that was asked, and the same on the document's server: an API behind a proxy names itself in its links. */
export function listAddresses({ runtime, upstream }: Scope, route: Route, url: string): string[] {
  const base = resolveBaseUrl(runtime, upstream, route);
  const documented = resolveBaseUrl(runtime, { ...upstream, url: undefined }, route);
  if (!documented || !url.startsWith(base)) return [url];
  return [url, documented + url.slice(base.length)];
}
