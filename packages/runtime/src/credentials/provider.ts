import type { Api } from "../contract/api.ts";
import type { Env } from "../contract/extension.ts";
import type { HttpReply, HttpRequest } from "../host/transport.ts";
import type { TokenCache } from "./tokens.ts";

/** What a call lends to a provider. */
export interface ProviderContext {
  api: Api;
  env: Env;
  /** The API's address, without a closing slash. */
  baseUrl: string;
  tokens: TokenCache;
  /** Sends a request for a token. Other calls may wait for it, so this call's cancellation does not end it. */
  send(request: HttpRequest, options?: { isRepeatable?: boolean }): Promise<HttpReply>;
  /** Keeps these values out of all that this call and later ones put out. */
  hide(secrets: readonly string[]): void;
  /** Makes a reply's text fit for a message, hiding these fields too. */
  redact(text: string, secretFields: readonly string[]): string;
}

/** One configured credential at work. Each kind has a file that makes its provider. */
export interface Provider {
  /** Gives a copy of the request that carries the credential. */
  attach(request: HttpRequest): HttpRequest | Promise<HttpRequest>;
  /** Sees the API's reply to that request. */
  observe?(reply: HttpReply): void;
  /** After a refusal: drops what was obtained if that is the cause, and tells whether the next attempt may do better. */
  renew?(status: number): boolean;
}

/** What signing in gave goes only to the API's origin, even if the document gives an operation a server of its own. */
export function keepToApi(provider: Provider, { baseUrl }: ProviderContext): Provider {
  let isForApi = false;
  return {
    attach(request) {
      isForApi = new URL(request.url).origin === new URL(baseUrl).origin;
      return isForApi ? provider.attach(request) : request;
    },
    observe(reply) {
      if (isForApi) provider.observe?.(reply);
    },
    renew: (status) => isForApi && provider.renew?.(status) === true,
  };
}

export function withHeader(request: HttpRequest, name: string, value: string): HttpRequest {
  return { ...request, headers: new Map(request.headers).set(name.toLowerCase(), value) };
}

/** Joins two `Cookie` headers. Servers differ on which of two namesakes they read, so only the added one stays. */
export function mergeCookies(present: string | undefined, added: string): string {
  const split = (header = ""): string[] => header.split(/; */).filter(Boolean);
  const readName = (cookie: string): string | undefined => cookie.split("=")[0];
  const replaced = split(added).map(readName);
  const kept = split(present).filter((cookie) => !replaced.includes(readName(cookie)));
  return [...kept, added].join("; ");
}
