/** Exchanges a user and password for a token or a session cookie, by the request that the overlay declares. */
import type { KeyCredential, Login } from "../../contract/credentials.ts";
import type { Failure } from "../../contract/failure.ts";
import type { HttpReply, HttpRequest } from "../../host/transport.ts";
import { type CredentialPair, encodeBasic } from "../../settings/credentials.ts";
import { isObject, parseJson, toJson } from "../../util/json.ts";
import { valueAt, withValueAt } from "../../util/paths.ts";
import { cutText } from "../../util/text.ts";
import { createKeyProvider } from "../key.ts";
import type { Provider, ProviderContext } from "../provider.ts";
import { createToken, PAUSE_MS, refusePassword, SignInRefusal, type Token } from "../tokens.ts";
import { Session } from "./jar.ts";

const SECRET_FIELDS = ["token", "access_token", "refresh_token", "accessToken", "refreshToken", "password"];
const ACCEPT = ["accept", "application/json, */*;q=0.8"] as const;

async function encodeBody(format: Login["format"], fields: unknown): Promise<[contentType: string, body: string]> {
  if (format === "json" || format === "basic") return ["application/json", toJson(fields)];
  const form = format === "form" ? new URLSearchParams() : new FormData();
  for (const [name, value] of Object.entries(isObject(fields) ? fields : {})) {
    form.append(name, typeof value === "string" ? value : toJson(value));
  }
  const encoded = new Response(form);
  // Some servers take a form's media type only without a charset.
  const contentType = encoded.headers.get("content-type")?.replace(/;charset=.*/, "") ?? "";
  return [contentType, await encoded.text()];
}

async function buildRequest(login: Login, pair: CredentialPair, { baseUrl }: ProviderContext): Promise<HttpRequest> {
  const headers = new Map<string, string>([ACCEPT]);
  const request = { method: login.method, url: new URL(baseUrl + login.path).href, headers };
  let fields: unknown = login.body;
  if (login.format === "basic") {
    headers.set("authorization", `Basic ${encodeBasic(pair)}`);
  } else {
    fields = withValueAt(fields, login.usernameField, pair.username);
    fields = withValueAt(fields, login.passwordField, pair.password);
  }
  if (fields === undefined) return request;
  const [contentType, body] = await encodeBody(login.format, fields);
  headers.set("content-type", contentType);
  return { ...request, body };
}

const isCookieLogin = (credential: KeyCredential, { tokenField, tokenHeader }: Login): boolean =>
  credential.in === "cookie" && !tokenField && !tokenHeader;

function readKey(credential: KeyCredential, login: Login, reply: HttpReply, session: Session): unknown {
  if (isCookieLogin(credential, login)) return session.getCookie(credential.name);
  if (login.tokenHeader) return reply.headers[login.tokenHeader.toLowerCase()];
  const text = reply.body.toString().trim();
  return valueAt(parseJson(text) ?? text, login.tokenField ?? []);
}

function explainFailure(credential: KeyCredential, login: Login, reply: HttpReply, context: ProviderContext): Failure {
  const { status } = reply;
  const start = `The login (${login.method} ${login.path}) answered ${status}`;
  const variables = `${login.username} and ${login.password}`;
  // A reply that looks like a success is not quoted: it may hold the key under another name.
  if (status < 400) {
    const missing = isCookieLogin(credential, login) ? `set no cookie ${credential.name}` : "gave no token";
    return refusePassword(`${start}, but ${missing}.`, status, `${variables}, and \`login\` in the overlay`);
  }
  const isPage = reply.headers["content-type"]?.includes("html");
  const problem = isPage
    ? `${start}.`
    : `${start}: ${cutText(context.redact(reply.body.toString(), SECRET_FIELDS), 300)}`;
  if (status !== 404 && status !== 405) return refusePassword(problem, status, variables);
  return new SignInRefusal("unauthorized", `${problem}\nCheck the API's URL, and \`login\` in the overlay.`, PAUSE_MS);
}

async function readCsrfPage({ csrf }: KeyCredential, session: Session, context: ProviderContext): Promise<void> {
  if (!csrf?.page) return;
  const request = { method: "GET", url: new URL(context.baseUrl + csrf.page).href, headers: new Map([ACCEPT]) };
  session.storeWithBody(await context.send(session.attach(request)));
}

async function logIn(
  credential: KeyCredential,
  login: Login,
  pair: CredentialPair,
  context: ProviderContext,
): Promise<Token> {
  const session = new Session([credential]);
  await readCsrfPage(credential, session, context);
  const csrfBefore = session.findCsrfHeader()?.[1];
  const reply = await context.send(session.attach(await buildRequest(login, pair, context)), { isRepeatable: false });
  session.storeWithBody(reply);
  context.hide(session.listSecrets());

  const key = reply.status < 400 ? readKey(credential, login, reply, session) : undefined;
  if (typeof key !== "string" || !/^(\w+ )?[!-~]+$/.test(key)) throw explainFailure(credential, login, reply, context);
  // A token from before the login is void in many frameworks.
  if (session.findCsrfHeader()?.[1] === csrfBefore) await readCsrfPage(credential, session, context);
  const lifetime = valueAt(parseJson(reply.body.toString()), ["expires_in"]);
  return { ...createToken(key, typeof lifetime === "number" && lifetime > 0 ? lifetime : undefined), session };
}

export function createLoginProvider(
  credential: KeyCredential,
  login: Login,
  pair: CredentialPair,
  context: ProviderContext,
): Provider {
  const slot = context.tokens.getSlot(pair);
  const usesCookie = isCookieLogin(credential, login);
  const obtain = (): Promise<Token> => logIn(credential, login, pair, context);
  let used: Token | undefined;
  const hideSecrets = (): void => {
    // A reply's header gives the token with its prefix.
    if (used) context.hide([used.value.replace(/^\w+ /, ""), ...(used.session?.listSecrets() ?? [])]);
  };
  return {
    async attach(bare) {
      used = await slot.get(obtain);
      const hasEnded = usesCookie && !used.session?.getCookie(credential.name);
      if (hasEnded && slot.noteRefusal(used)) used = await slot.get(obtain);
      hideSecrets();
      const request = used.session?.attach(bare) ?? bare;
      return usesCookie ? request : createKeyProvider(credential, used.value).attach(request);
    },
    observe(reply) {
      used?.session?.store(reply);
      hideSecrets();
      if (reply.status < 400) slot.noteSuccess();
    },
    renew: (status) => login.expired.includes(status) && slot.noteRefusal(used),
  };
}
