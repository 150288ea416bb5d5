// Sessions: the cookies and CSRF token that a login gives, and the login that a server runs by itself.
import { parseSetCookie } from "cookie";
import type { Csrf, KeyCredential } from "../../contract/credentials.ts";
import type { HttpReply, HttpRequest } from "../../host/transport.ts";
import { parseJson } from "../../util/json.ts";
import { valueAt } from "../../util/paths.ts";
import { mergeCookies, withHeader } from "../provider.ts";

interface Cookie {
  value: string;
  path: string;
  expiresAt: number;
  isSecret: boolean;
}

/** What Django, Angular's servers and Flask-JWT-Extended use, for an overlay that declares none. */
const USUAL_CSRF: readonly Csrf[] = [
  { cookie: "csrftoken", header: "X-CSRFToken" },
  { cookie: "XSRF-TOKEN", header: "X-XSRF-TOKEN" },
  { cookie: "csrf_access_token", header: "X-CSRF-TOKEN" },
];
const SAFE_METHODS = ["GET", "HEAD", "OPTIONS"];
/** A shorter value that scripts may read is a preference such as a language, and would shred replies if redacted. */
const MIN_SECRET_LENGTH = 16;
const MAX_COOKIES = 50;
const MAX_COOKIE_LENGTH = 8192;

function isBelow(pathname: string, path: string): boolean {
  return pathname === path || pathname.startsWith(path.endsWith("/") ? path : `${path}/`);
}

/** Some frameworks escape the token in the cookie and want it plain in the header. */
function decodeCookie(value: string): string {
  return parseSetCookie(`name=${value}`).value?.replace(/^"|"$|[^ -~]/g, "") ?? value;
}

/** One login's cookies. Its owner shows it only the requests and replies of the API's own origin. */
export class Session {
  readonly #cookies = new Map<string, Cookie>();
  readonly #credentials: readonly KeyCredential[];
  readonly #csrf: Csrf | undefined;
  #csrfToken: string | undefined;

  constructor(credentials: readonly KeyCredential[]) {
    this.#credentials = credentials;
    this.#csrf = credentials.find(({ csrf }) => csrf)?.csrf;
  }

  getCookie(name: string): string | undefined {
    const cookie = this.#cookies.get(name);
    return cookie && cookie.expiresAt > Date.now() ? cookie.value : undefined;
  }

  /** Takes the cookies that a reply sets or ends, and a new CSRF token in its headers. */
  store({ headers }: HttpReply): void {
    for (const line of headers["set-cookie"] ?? []) {
      if (line.length <= MAX_COOKIE_LENGTH) this.#storeCookie(line);
    }
    const token = this.#csrf && headers[this.#csrf.header.toLowerCase()];
    if (typeof token === "string" && token) this.#csrfToken = token;
  }

  /** For the reply to a login or to the CSRF page, whose body may hold the token. */
  storeWithBody(reply: HttpReply): void {
    this.store(reply);
    const field = this.#csrf?.field;
    const token = field && valueAt(parseJson(reply.body.toString()), field);
    if (typeof token === "string" && /^[!-~]+$/.test(token)) this.#csrfToken = token;
  }

  #storeCookie(line: string): void {
    const { name, value, path = "/", maxAge, expires, httpOnly } = parseSetCookie(line, { decode: (raw) => raw });
    let expiresAt = expires?.getTime() ?? Number.POSITIVE_INFINITY;
    if (maxAge !== undefined) expiresAt = Date.now() + maxAge * 1000;
    this.#cookies.delete(name);
    if (!name || !value || value === '""' || expiresAt <= Date.now()) return;

    const isCredential = this.#credentials.some((credential) => credential.name === name);
    if (!isCredential && this.#cookies.size >= MAX_COOKIES) return;
    const isSecret = isCredential || (httpOnly && value.length >= 8) || value.length >= MIN_SECRET_LENGTH;
    // The document says where its own cookie is needed. Behind a proxy, the path that the API gives is often wrong.
    this.#cookies.set(name, { value, path: isCredential ? "/" : path, expiresAt, isSecret });
  }

  findCsrfHeader(): [name: string, value: string] | undefined {
    for (const { header, cookie } of this.#csrf ? [this.#csrf] : USUAL_CSRF) {
      const fromCookie = cookie && this.getCookie(cookie);
      const token = fromCookie ? decodeCookie(fromCookie) : this.#csrfToken;
      if (token) return [header, token];
    }
    return undefined;
  }

  listSecrets(): string[] {
    const cookies = [...this.#cookies.values()].filter(({ isSecret }) => isSecret);
    const secrets = cookies.map(({ value }) => decodeCookie(value));
    const csrfToken = this.findCsrfHeader()?.[1];
    return csrfToken ? [...secrets, csrfToken] : secrets;
  }

  attach(bare: HttpRequest): HttpRequest {
    const { origin, pathname } = new URL(bare.url);
    const pairs = [...this.#cookies]
      .filter(([name, { path }]) => this.getCookie(name) && isBelow(pathname, path))
      .map(([name, { value }]) => `${name}=${value}`);
    let request = bare;
    if (pairs.length) {
      request = withHeader(request, "cookie", mergeCookies(bare.headers.get("cookie"), pairs.join("; ")));
    }

    const csrf = this.findCsrfHeader();
    if (!csrf) return request;
    request = withHeader(request, ...csrf);
    // Over HTTPS, Django refuses a write that does not say where it comes from.
    return SAFE_METHODS.includes(bare.method) ? request : withHeader(request, "origin", origin);
  }
}
