/** What a server has obtained by signing in, and when it gets more. */
import { LRUCache } from "lru-cache";
import type { CredentialValue } from "../contract/extension.ts";
import { Failure, type Reason } from "../contract/failure.ts";
import type { Session } from "./session/jar.ts";

export interface Token {
  value: string;
  /** On the clock of `Date.now()`. */
  renewAt: number;
  refreshToken?: string | undefined;
  /** The cookies that came with it. */
  session?: Session;
}

/** Renewing a little early keeps a token from expiring on its way. */
const RENEW_EARLY_MS = 30_000;
/** When a new token fares no better than the last, the token is not the cause. */
const FUTILE_RENEWAL_MS = 5000;
const MAX_SECRETS_PER_OWNER = 8;
const PER_CALLER = { maxSize: 10_000, sizeCalculation: () => 1, ttl: 86_400_000, updateAgeOnGet: true };

export const PAUSE_MS = 60_000;

/** A token without a stated lifetime is kept until it is refused. */
export function createToken(value: string, lifetimeSeconds?: number): Token {
  if (lifetimeSeconds === undefined) return { value, renewAt: Number.MAX_SAFE_INTEGER };
  const lifetimeMs = lifetimeSeconds * 1000;
  return { value, renewAt: Date.now() + lifetimeMs - Math.min(RENEW_EARLY_MS, lifetimeMs / 4) };
}

/** A failed sign-in that is not tried again for a while, since repeating it could lock the account. */
export class SignInRefusal extends Failure {
  readonly until: number;

  constructor(reason: Reason, message: string, pauseMs: number) {
    super(reason, message);
    this.until = Date.now() + pauseMs;
  }
}

/** Explains the status with which a user and password were turned down. `advice` names what to check. */
export function refusePassword(problem: string, status: number, advice: string): Failure {
  if (status >= 500 || status === 408) return new Failure("server", problem);
  if (status === 429) return new SignInRefusal("rate-limit", `${problem}\nTry again in a minute.`, PAUSE_MS);
  const message = [
    problem,
    `Check ${advice}.`,
    "So that the account is not locked, they are not sent again until the server restarts or their file changes.",
  ];
  return new SignInRefusal("unauthorized", message.join("\n"), Number.POSITIVE_INFINITY);
}

/** The current token of one credential. */
export class TokenSlot {
  #token: Token | undefined;
  #pending: Promise<Token> | undefined;
  #refusal: SignInRefusal | undefined;
  #wasRefused = false;
  #futileUntil = 0;

  /** Calls that need a token at the same time share one request. `obtain` is given the token that it replaces. */
  async get(obtain: (previous: Token | undefined) => Promise<Token>): Promise<Token> {
    if (this.#token && !this.#wasRefused && this.#token.renewAt > Date.now()) return this.#token;
    if (this.#refusal && this.#refusal.until > Date.now()) throw this.#refusal;
    this.#pending ??= this.#replace(obtain).finally(() => {
      this.#pending = undefined;
    });
    return this.#pending;
  }

  async #replace(obtain: (previous: Token | undefined) => Promise<Token>): Promise<Token> {
    try {
      this.#token = await obtain(this.#token);
    } catch (error) {
      if (error instanceof SignInRefusal) this.#refusal = error;
      throw error;
    }
    this.#futileUntil = this.#wasRefused ? Date.now() + FUTILE_RENEWAL_MS : 0;
    this.#wasRefused = false;
    return this.#token;
  }

  /** The API refused `used`. Tells whether `get` will give another. Only the first call to say so causes a renewal. */
  noteRefusal(used: Token | undefined): boolean {
    if (used !== this.#token) return true;
    if (this.#futileUntil > Date.now()) return false;
    this.#wasRefused = true;
    return true;
  }

  noteSuccess(): void {
    this.#futileUntil = 0;
  }

  /** Drops the token if another has taken its place at its source. */
  keepOnly(value: string | undefined): void {
    if (this.#token?.value !== value) this.#token = undefined;
  }
}

/** Not the library's own type, which the published declarations cannot import. */
interface ByCaller<Value> {
  get(caller: string): Value | undefined;
  set(caller: string, value: Value): void;
  delete(caller: string): boolean;
}

/** Everything that one server has obtained. */
export class TokenCache {
  readonly #slots = new WeakMap<object, TokenSlot>();
  readonly #secrets = new LRUCache<string, string[]>(PER_CALLER);
  /** By caller: the cookies of a login that the caller ran as a tool. */
  readonly sessions: ByCaller<Session> = new LRUCache<string, Session>(PER_CALLER);
  /** The callers whose own credentials the API has answered with 401, until someone looks into it. */
  readonly refusedCallers: ByCaller<true> = new LRUCache<string, true>(PER_CALLER);
  /** By credential name: what its `_FILE` held when it was read again. */
  readonly reread = new Map<string, CredentialValue>();
  /** By token URL: where that endpoint has been seen to want the client's id and secret. */
  readonly clientAuth = new Map<string, "header" | "form">();

  /** A slot lives no longer than its source, the value that its tokens are obtained with. */
  getSlot(source: object): TokenSlot {
    const slot = this.#slots.get(source) ?? new TokenSlot();
    this.#slots.set(source, slot);
    return slot;
  }

  /** Keeps the latest secrets that were obtained for an owner, so that its other calls hide them too. */
  remember(owner: string, secrets: readonly string[]): void {
    const others = this.listSecrets(owner).filter((secret) => !secrets.includes(secret));
    this.#secrets.set(owner, [...others.slice(-MAX_SECRETS_PER_OWNER), ...secrets]);
  }

  listSecrets(owner: string): readonly string[] {
    return this.#secrets.get(owner) ?? [];
  }
}
