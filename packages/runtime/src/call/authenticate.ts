/** Chooses a call's credentials, and lends its transport and redactor to their providers. */

import type { Credential } from "../contract/credentials.ts";
import type { CredentialValue, Upstream } from "../contract/extension.ts";
import type { Auth } from "../contract/operation.ts";
import { createBasicProvider } from "../credentials/basic.ts";
import type { Choice } from "../credentials/choice.ts";
import { createProvider, findHeldProvider } from "../credentials/index.ts";
import { keepToApi, type Provider, type ProviderContext } from "../credentials/provider.ts";
import { SignInRefusal } from "../credentials/tokens.ts";
import type { HttpReply, HttpRequest } from "../host/transport.ts";
import { encodeBasic, listSecrets, rereadCredential } from "../settings/credentials.ts";
import { own } from "../util/paths.ts";
import { findUndeclaredSession } from "./caller-session.ts";
import { withFixedHeaders } from "./fixed-headers.ts";
import { buildUserAgent, resolveBaseUrl } from "./request/build.ts";
import { CALL_DEADLINE_MS, LOCAL_CALLER, type Scope } from "./scope.ts";
import { isSameOrigin } from "./transport/redirect.ts";
import { transmit } from "./transport/retry.ts";

/** Stands for every caller who acts with the server's own credentials. */
const OPERATOR = "";

const findOwner = ({ caller }: Scope): string => (caller.credentials ? caller.id : OPERATOR);

export function createProviderContext(scope: Scope): ProviderContext {
  const { runtime, redactor, upstream } = scope;
  const baseUrl = resolveBaseUrl(runtime, upstream);
  return {
    api: runtime.api,
    env: runtime.env,
    baseUrl,
    tokens: runtime.tokens,
    send(bare, { isRepeatable = true } = {}) {
      let request: HttpRequest = { ...bare, headers: new Map(bare.headers).set("user-agent", buildUserAgent(runtime)) };
      if (isSameOrigin(request.url, baseUrl)) request = withFixedHeaders(scope, upstream, request, bare.headers);
      const settings = isRepeatable ? runtime.settings : { ...runtime.settings, MAX_RETRIES: 0 };
      // It has its own time: to cut off a refresh would lose the sign-in, and a person may take minutes over theirs.
      const deadline = Date.now() + CALL_DEADLINE_MS;
      const shared = { ...scope, runtime: { ...runtime, settings }, signal: undefined, deadline };
      return transmit(shared, request, { isRead: true, isMetered: false, followRedirects: false });
    },
    hide(secrets) {
      redactor.hide(secrets);
      runtime.tokens.remember(findOwner(scope), secrets);
    },
    redact: (text, secretFields) => redactor.document(text, { secrets: secretFields.map((name) => [name]) }),
  };
}

/** A reply may echo a token or cookie that an earlier call obtained. */
export function hideObtainedSecrets(scope: Scope): void {
  const { tokens } = scope.runtime;
  scope.redactor.hide([
    ...tokens.listSecrets(findOwner(scope)),
    ...[...tokens.reread.values()].flatMap(listSecrets),
    ...(tokens.sessions.get(scope.caller.id)?.listSecrets() ?? []),
  ]);
}

function findHeld(scope: Scope, name: string): Promise<Provider | undefined> | undefined {
  const { id, credentials } = scope.caller;
  const credential = own(scope.runtime.api.credentials, name);
  // A sign-in is one person's, so a hosted server's callers do not get it.
  const caller = { id, mayUseSavedSignIn: id === LOCAL_CALLER.id && !credentials };
  return credential && findHeldProvider(name, credential, caller, createProviderContext(scope));
}

/** An OAuth client's id and secret also serve a person's sign-in, which then comes before the client's own rights. */
function isClientPair({ runtime }: Scope, upstream: Upstream, name: string): boolean {
  const value = own(upstream.credentials, name);
  return own(runtime.api.credentials, name)?.type === "oauth2" && typeof value === "object" && !("grant" in value);
}

/** An alternative may lack a part that the session itself supplies, such as a CSRF header. */
function chooseWithHeld(alternatives: Auth, held: readonly string[], { credentials }: Upstream): readonly string[] {
  const isAtHand = (name: string): boolean => held.includes(name) || own(credentials, name) !== undefined;
  const usable = alternatives.filter((names) => names.some((name) => held.includes(name)));
  return (usable.find((names) => names.every(isAtHand)) ?? usable[0] ?? []).filter(isAtHand);
}

/** Where the settings leave a call without a credential, gives it a saved sign-in or its caller's session. */
export async function addHeldCredentials(scope: Scope, upstream: Upstream, choice: Choice): Promise<Choice> {
  // Hand-written code that names an upstream names all that may go there.
  if (upstream !== scope.upstream) return choice;
  const { alternatives, chosen } = choice;
  const held: string[] = [];
  for (const name of new Set(chosen.length ? chosen : alternatives.flat())) {
    const isOpen = own(upstream.credentials, name) === undefined || isClientPair(scope, upstream, name);
    if (isOpen && (await findHeld(scope, name))) held.push(name);
  }
  if (!held.length) return choice;
  return { ...choice, held, chosen: chosen.length ? chosen : chooseWithHeld(alternatives, held, upstream) };
}

/** The credentials of one call, from its first attempt to its last. */
export class CallCredentials {
  readonly #scope: Scope;
  readonly #upstream: Upstream;
  readonly #choice: Choice;
  #providers: Provider[] = [];
  /** The server's own values that the last attempt used. */
  readonly #configured = new Map<string, [Credential, CredentialValue]>();

  constructor(scope: Scope, upstream: Upstream, choice: Choice) {
    this.#scope = scope;
    this.#upstream = upstream;
    this.#choice = choice;
  }

  /** A copy of the request that carries the fixed headers and the chosen credentials. */
  async attach(bare: HttpRequest): Promise<HttpRequest> {
    try {
      return await this.#attachOnce(bare);
    } catch (error) {
      if (error instanceof SignInRefusal && this.#rereadFiles()) return this.#attachOnce(bare);
      throw error;
    }
  }

  /** For each reply that the API itself gave. */
  observe(reply: HttpReply): void {
    for (const provider of this.#providers) provider.observe?.(reply);
  }

  /** After a refusal. Tells whether the same request may fare better now. */
  renew(status: number): boolean {
    const { caller, runtime } = this.#scope;
    if (status === 401 && caller.credentials) runtime.tokens.refusedCallers.set(caller.id, true);
    const renewed = this.#providers.map((provider) => provider.renew?.(status));
    // Some APIs answer a spent key with 403.
    const hasChanged = (status === 401 || status === 403) && this.#rereadFiles();
    return hasChanged || renewed.includes(true);
  }

  async #attachOnce(bare: HttpRequest): Promise<HttpRequest> {
    this.#providers = await this.#listProviders();
    let request = withFixedHeaders(this.#scope, this.#upstream, bare);
    for (const provider of this.#providers) request = await provider.attach(request);
    return request;
  }

  async #listProviders(): Promise<Provider[]> {
    const { chosen, held, basic } = this.#choice;
    if (basic) {
      this.#scope.redactor.hide([encodeBasic(basic)]);
      return [createBasicProvider(basic)];
    }
    const undeclared = this.#upstream === this.#scope.upstream && findUndeclaredSession(this.#scope);
    if (undeclared) {
      return [keepToApi({ attach: (request) => undeclared.attach(request) }, createProviderContext(this.#scope))];
    }
    const providers: Provider[] = [];
    for (const name of chosen) {
      const provider = await (held?.includes(name) ? findHeld(this.#scope, name) : this.#createProvider(name));
      if (provider) providers.push(provider);
    }
    return providers;
  }

  async #createProvider(name: string): Promise<Provider | undefined> {
    const { runtime, caller } = this.#scope;
    const credential = own(runtime.api.credentials, name);
    let value = own(this.#upstream.credentials, name);
    if (!credential || !value) return undefined;
    if (this.#upstream === runtime.upstream && !caller.credentials && !this.#upstream.credentialsFrom) {
      value = runtime.tokens.reread.get(name) ?? value;
      this.#configured.set(name, [credential, value]);
    }
    return createProvider(credential, value, createProviderContext(this.#scope));
  }

  /** Tells whether a secret's file now holds something other than what this call used. */
  #rereadFiles(): boolean {
    const { runtime, redactor } = this.#scope;
    let hasChanged = false;
    for (const [name, [credential, used]] of this.#configured) {
      const latest = runtime.tokens.reread.get(name) ?? used;
      const value = rereadCredential(runtime.env, credential, latest);
      if (value === used) continue;
      runtime.tokens.reread.set(name, value);
      redactor.hide(listSecrets(value));
      hasChanged = true;
    }
    return hasChanged;
  }
}

/** For a request that is sent once, outside `deliver`. */
export async function withCredentials(
  scope: Scope,
  upstream: Upstream,
  choice: Choice,
  bare: HttpRequest,
): Promise<HttpRequest> {
  return new CallCredentials(scope, upstream, await addHeldCredentials(scope, upstream, choice)).attach(bare);
}
