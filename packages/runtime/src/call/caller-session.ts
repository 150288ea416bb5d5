import type { KeyCredential } from "../contract/credentials.ts";
import type { Route } from "../contract/operation.ts";
import type { Session } from "../credentials/session/jar.ts";
import type { HttpReply, HttpRequest } from "../host/transport.ts";
import { own } from "../util/paths.ts";
import { resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { isSameOrigin } from "./transport/redirect.ts";

function listUnsetCookies({ runtime, upstream }: Scope): KeyCredential[] {
  const unset = Object.entries(runtime.api.credentials).filter(([name]) => !own(upstream.credentials, name));
  const keys = unset.map(([, credential]) => credential).filter((credential) => credential.type === "key");
  return keys.filter((credential) => credential.in === "cookie");
}

const declaresNoCredential = ({ runtime }: Scope): boolean => Object.keys(runtime.api.credentials).length === 0;

/** Where the document names no scheme at all, a caller's session goes with each of their calls. */
export function findUndeclaredSession(scope: Scope): Session | undefined {
  const session = scope.runtime.tokens.sessions.get(scope.caller.id);
  return session && declaresNoCredential(scope) ? session : undefined;
}

/**
 * When a reply sets a cookie that is a credential and that no setting gives, it serves that caller's later calls. Tells
 * whether the reply began such a session.
 */
export async function keepCallerCookies(
  scope: Scope,
  route: Route,
  request: HttpRequest,
  reply: HttpReply,
): Promise<boolean> {
  const { runtime, caller, upstream, redactor } = scope;
  const { sessions } = runtime.tokens;
  let session = sessions.get(caller.id);
  const lines = reply.headers["set-cookie"] ?? [];
  if (!session && !lines.length) return false;
  if (!isSameOrigin(request.url, resolveBaseUrl(runtime, upstream))) return false;

  const credentials = listUnsetCookies(scope);
  const setsCredential = credentials.some(({ name }) => lines.some((line) => line.startsWith(`${name}=`)));
  const isUndeclaredLogin = route.danger === "credential" && lines.length > 0 && declaresNoCredential(scope);
  const isLogin = setsCredential || (isUndeclaredLogin && reply.status < 400);
  const givesCsrfToken = credentials.some(({ csrf }) => lines.some((line) => line.startsWith(`${csrf?.cookie}=`)));
  if (!session) {
    if (!isLogin && !givesCsrfToken) return false;
    const jar = await import("../credentials/session/jar.ts");
    session = sessions.get(caller.id) ?? new jar.Session(credentials);
    sessions.set(caller.id, session);
  }
  if (isLogin) session.storeWithBody(reply);
  else session.store(reply);
  // The overlay may have this very reply show the cookie, once.
  if (!route.revealCookie) redactor.hide(session.listSecrets());
  return isLogin && route.danger === "credential";
}
