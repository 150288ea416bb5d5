import type { KeyCredential } from "../contract/credentials.ts";
import type { Route } from "../contract/operation.ts";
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

/** When a reply sets a cookie that is a credential and that no setting gives, it serves that caller's later calls. */
export async function keepCallerCookies(
  scope: Scope,
  route: Route,
  request: HttpRequest,
  reply: HttpReply,
): Promise<void> {
  const { runtime, caller, upstream, redactor } = scope;
  const { sessions } = runtime.tokens;
  let session = sessions.get(caller.id);
  const lines = reply.headers["set-cookie"] ?? [];
  if (!session && !lines.length) return;
  if (!isSameOrigin(request.url, resolveBaseUrl(runtime, upstream))) return;

  const credentials = listUnsetCookies(scope);
  const isLogin = credentials.some(({ name }) => lines.some((line) => line.startsWith(`${name}=`)));
  const givesCsrfToken = credentials.some(({ csrf }) => lines.some((line) => line.startsWith(`${csrf?.cookie}=`)));
  if (!session) {
    if (!isLogin && !givesCsrfToken) return;
    const { Session } = await import("../credentials/session/jar.ts");
    session = sessions.get(caller.id) ?? new Session(credentials);
    sessions.set(caller.id, session);
  }
  if (isLogin) session.storeWithBody(reply);
  else session.store(reply);
  // The overlay may have this very reply show the cookie, once.
  if (!route.revealCookie) redactor.hide(session.listSecrets());
}
