import type { CredentialPair } from "../settings/credentials.ts";

export interface Token {
  value: string;
  /** On the clock of `Date.now()`. */
  renewAt: number;
}

/** Renewing a little early keeps a token from expiring on its way. */
const RENEW_EARLY_MS = 30_000;

/** A token without a stated lifetime is kept until it is refused. */
export function createToken(value: string, lifetimeSeconds = Number.POSITIVE_INFINITY): Token {
  const lifetimeMs = lifetimeSeconds * 1000;
  return { value, renewAt: Date.now() + lifetimeMs - Math.min(RENEW_EARLY_MS, lifetimeMs / 4) };
}

/** The tokens that one server has obtained. Each lives no longer than the pair that it was obtained with. */
export class TokenCache {
  readonly #tokens = new WeakMap<CredentialPair, Promise<Token>>();

  /** Calls that need a token at the same time share one request. */
  async get(owner: CredentialPair, request: () => Promise<Token>): Promise<Token> {
    const held = this.#tokens.get(owner);
    const token = await held;
    if (token && token.renewAt > Date.now()) return token;

    const startedMeanwhile = this.#tokens.get(owner);
    if (startedMeanwhile && startedMeanwhile !== held) return startedMeanwhile;
    const renewal = request();
    this.#tokens.set(owner, renewal);
    renewal.catch(() => this.#tokens.delete(owner));
    return renewal;
  }

  /** Tells whether a token was held. */
  forget(owner: CredentialPair): boolean {
    return this.#tokens.delete(owner);
  }
}
