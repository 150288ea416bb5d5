import type { Api } from "../contract/api.ts";
import type { Upstream } from "../contract/extension.ts";
import type { TokenCache } from "../credentials/tokens.ts";
import type { NewFile } from "../host/files.ts";
import type { Host } from "../host/index.ts";
import type { Sealer } from "../host/seal.ts";
import type { Config } from "../settings/read.ts";
import type { Attempt, Requirements } from "./gate.ts";
import type { Question } from "./question.ts";
import type { Redactor } from "./redactor.ts";
import type { ReadCache } from "./transport/cache.ts";

/** Who is calling. Callers with different ids share no cache entry, rate limit or consent. */
export interface Caller {
  id: string;
  /** The caller's own upstream credentials. No configured one is then used. */
  credentials?: Upstream["credentials"];
  readOnly?: boolean;
  /** The only tools offered, in place of the toolsets. */
  tools?: readonly string[];
}

export const LOCAL_CALLER: Caller = { id: "local" };
/** All who hold the one static token. */
export const TOKEN_CALLER: Caller = { id: "token" };

/** `later` means that the question is on its way and the call will be made again with the answer. */
export type Answer = "yes" | "no" | "later";

/** What a transport gives one call. */
export interface CallOptions {
  caller: Caller;
  /** Cancels the call. A write that is under way still ends, so that its outcome is known. */
  signal?: AbortSignal;
  /** Cuts off even a write that is under way. Only for a person who is there to be told so. */
  interrupt?: AbortSignal;
  /** Whether the server has been told to stop. A script then pauses. */
  isStopping?: () => boolean;
  /** Takes a reply that is too large to hold. Only for a command, whose path is the person's own choice. */
  output?: NewFile | undefined;
  /** Left out where nobody can be asked. */
  ask?: ((question: Question) => Promise<Answer>) | undefined;
  /** The call is made again with the answer to its question. */
  isRetry?: boolean | undefined;
  progress?: (done: number, total?: number, message?: string) => void;
}

/** What lives as long as the server. */
export interface Runtime extends Config, Host {
  api: Api;
  cache: ReadCache;
  tokens: TokenCache;
  sealer: Sealer;
}

/** Each kind has a rate limit of its own. */
export type RequestKind = "read" | "write";

/** Watches over a call that is one of many, as in a script, where the person is asked once for all of them. */
export interface Supervisor {
  /** Whether the call runs now. It answers for the person's consent, and cannot waive the gate's other rules. */
  admit(attempt: Attempt, required: Requirements): Promise<boolean>;
  /** Takes the place of the rate limit's refusal, before each request. */
  meter(kind: RequestKind): Promise<void>;
  /** The API has accepted one of the call's writes. */
  noteWrite(): void;
  /** Left out while a script runs ahead, since a file that was made then would be in the real run's way. */
  maySave?: boolean;
}

/** A supervised call was kept back, and nothing was sent. */
export class Held extends Error {}

/** What every step of one call can reach. */
export interface Scope extends CallOptions {
  runtime: Runtime;
  /** The tool or resource that was called. */
  name: string;
  upstream: Upstream;
  redactor: Redactor;
  /** On the clock of `Date.now()`. */
  deadline: number;
  supervisor?: Supervisor;
  /** Writes that the rate limit has already counted. */
  prepaid?: { writes: number };
}

/** Clients commonly give up after 60 s. */
export const CALL_DEADLINE_MS = 50_000;
