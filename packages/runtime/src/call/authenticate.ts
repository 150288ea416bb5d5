/** Lends a call's transport and redactor to the providers of its credentials. */
import type { Api } from "../contract/api.ts";
import type { Upstream } from "../contract/extension.ts";
import { createBasicProvider } from "../credentials/basic.ts";
import type { Choice } from "../credentials/choice.ts";
import { createProvider } from "../credentials/index.ts";
import { mergeCookies, type Provider, type ProviderContext } from "../credentials/provider.ts";
import type { HttpRequest } from "../host/transport.ts";
import { encodeBasic } from "../settings/credentials.ts";
import { own } from "../util/paths.ts";
import { buildUserAgent, resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { transmit } from "./transport/retry.ts";

function createProviderContext(scope: Scope): ProviderContext {
  const { runtime, redactor } = scope;
  return {
    env: runtime.env,
    baseUrl: resolveBaseUrl(runtime, scope.upstream),
    tokens: runtime.tokens,
    send(request) {
      const headers = new Map(request.headers).set("user-agent", buildUserAgent(runtime));
      const shared = { ...scope, signal: undefined };
      return transmit(shared, { ...request, headers }, { isRead: true, isMetered: false, followRedirects: false });
    },
    hide: (secrets) => redactor.hide(secrets),
    redact: (text, secretFields) => redactor.document(text, { secrets: secretFields.map((name) => [name]) }),
  };
}

async function listProviders(scope: Scope, upstream: Upstream, { chosen, basic }: Choice): Promise<Provider[]> {
  if (basic) {
    scope.redactor.hide([encodeBasic(basic)]);
    return [createBasicProvider(basic)];
  }
  const providers: Provider[] = [];
  for (const name of chosen) {
    const credential = own(scope.runtime.api.credentials, name);
    const value = own(upstream.credentials, name);
    if (!credential || !value) continue;
    const provider = await createProvider(credential, value, createProviderContext(scope));
    if (provider) providers.push(provider);
  }
  return providers;
}

/** The headers that the API takes a credential in. */
function listCredentialHeaders({ credentials }: Api): string[] {
  const keys = Object.values(credentials).filter((credential) => credential.type === "key");
  return ["authorization", "cookie", ...keys.map(({ name }) => name.toLowerCase())];
}

/** Adds `HEADERS`, unless hand-written code sends the request to another server. */
export function withFixedHeaders({ runtime, caller }: Scope, upstream: Upstream, request: HttpRequest): HttpRequest {
  if (!runtime.fixed.headers.size || upstream.url !== runtime.upstream.url) return request;
  // A caller who brings a key must never act with the operator's.
  const leftOut = caller.credentials ? listCredentialHeaders(runtime.api) : [];
  const headers = new Map(request.headers);
  for (const [name, value] of runtime.fixed.headers) {
    if (leftOut.includes(name)) continue;
    if (name === "cookie") headers.set(name, mergeCookies(headers.get(name), value));
    else headers.set(name, value);
  }
  return { ...request, headers };
}

/** A copy of the request that carries the chosen credentials. */
export async function withCredentials(
  scope: Scope,
  upstream: Upstream,
  choice: Choice,
  bare: HttpRequest,
): Promise<HttpRequest> {
  let request = withFixedHeaders(scope, upstream, bare);
  for (const provider of await listProviders(scope, upstream, choice)) request = await provider.attach(request);
  return request;
}

/** After a 401. Tells whether the same request may fare better now. */
export async function renewCredentials(scope: Scope, upstream: Upstream, choice: Choice): Promise<boolean> {
  const providers = await listProviders(scope, upstream, choice);
  return providers.map((provider) => provider.renew?.()).includes(true);
}
