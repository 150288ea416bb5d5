import { type ExchangeOptions, type HttpReply, type HttpRequest, NoReply } from "../../host/transport.ts";
import type { Scope } from "../scope.ts";
import { explainNoReply, isTransient } from "./causes.ts";
import { spendRate } from "./rate.ts";
import { followRedirect, followWriteRedirect, isSameOrigin } from "./redirect.ts";
import { sleep } from "./sleep.ts";

export interface TransmitOptions extends Pick<ExchangeOptions, "lookup" | "onChunk" | "overflow"> {
  /** Only a read may be sent twice or follow any redirect. */
  isRead: boolean;
  /** Counts toward the rate limit, unless false. */
  isMetered?: boolean;
  followRedirects?: boolean | undefined;
}

export interface FinalReply extends HttpReply {
  /** The other origin that a redirect led to. From there on, the request carried no credential. */
  redirectedTo?: string | undefined;
}

interface Attempt {
  outcome: HttpReply | NoReply;
  /** Where it ended, after any redirects. */
  url: string;
  redirectedTo: string | undefined;
  tookMs: number;
}

const MAX_REDIRECTS = 5;
const TRANSIENT_STATUSES = [408, 429, 500, 502, 503, 504];
/** An attempt with less time than this would only time out. */
const MIN_ATTEMPT_MS = 250;

export function retryAfterMs({ headers }: HttpReply): number | undefined {
  const value = headers["retry-after"];
  if (!value) return undefined;
  const isSeconds = /^\d+(\.\d+)?$/.test(value);
  const waitMs = isSeconds ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

/** Cancelling keeps a write from starting, but does not cut it off: that would undo nothing and lose its outcome. */
function chooseSignal({ signal, interrupt }: Scope, isRead: boolean): AbortSignal | undefined {
  if (isRead || signal?.aborted) return signal;
  return interrupt;
}

async function exchange(
  scope: Scope,
  request: HttpRequest,
  { isRead, lookup, onChunk, overflow }: TransmitOptions,
  endsAt: number,
): Promise<HttpReply | NoReply> {
  const { settings, transport } = scope.runtime;
  try {
    return await transport.exchange(request, {
      timeoutMs: Math.max(1, endsAt - Date.now()),
      // No client gives up on a command, and the person can interrupt it.
      transferDeadline: scope.interrupt ? Number.POSITIVE_INFINITY : scope.deadline,
      maxBytes: settings.MAX_RESPONSE_BYTES,
      maxStreamBytes: settings.MAX_RESULT_BYTES * 4,
      isRepeatable: isRead,
      signal: chooseSignal(scope, isRead),
      lookup,
      onChunk,
      overflow,
    });
  } catch (error) {
    if (error instanceof NoReply) return error;
    throw error;
  }
}

/** One request and the redirects that it leads to, within one timeout. */
async function attempt(scope: Scope, first: HttpRequest, options: TransmitOptions): Promise<Attempt> {
  const startedAt = Date.now();
  const endsAt = Math.min(startedAt + scope.runtime.settings.TIMEOUT_MS, scope.deadline);
  const limit = options.isRead ? MAX_REDIRECTS : 1;
  const maxRedirects = options.followRedirects === false ? 0 : limit;
  const follow = options.isRead ? followRedirect.bind(undefined, scope) : followWriteRedirect;
  let request = first;
  let redirectedTo: string | undefined;
  for (let redirects = 0; ; redirects++) {
    const outcome = await exchange(scope, request, options, endsAt);
    const isLast = outcome instanceof NoReply || redirects === maxRedirects;
    const next = isLast ? undefined : follow(request, outcome);
    if (!next) return { outcome, url: request.url, redirectedTo, tookMs: Date.now() - startedAt };
    if (!isSameOrigin(next.url, first.url)) redirectedTo = new URL(next.url).origin;
    request = next;
  }
}

function mayRetry({ outcome }: Attempt, { isRead, onChunk, overflow }: TransmitOptions): boolean {
  if (outcome instanceof NoReply) return isTransient(outcome) && (isRead || !outcome.mayHaveArrived);
  if (!isRead) return false;
  if (TRANSIENT_STATUSES.includes(outcome.status)) return true;
  // Chunks that were handed over cannot be taken back.
  return outcome.stopped === "broken" && !onChunk && !overflow?.hasBegun();
}

/** The overlay's wait for a refusal that names none itself. */
function findStatedWaitMs({ runtime }: Scope, { outcome }: Attempt): number | undefined {
  if (outcome instanceof NoReply || retryAfterMs(outcome) !== undefined) return undefined;
  const entry = runtime.api.errors?.find(({ status, waitSeconds }) => waitSeconds && status === outcome.status);
  return entry?.waitSeconds && entry.waitSeconds * 1000;
}

function choosePauseMs({ outcome }: Attempt, retries: number): number {
  const askedMs = outcome instanceof NoReply ? undefined : retryAfterMs(outcome);
  const jitter = 0.75 + Math.random() / 2;
  return askedMs ?? Math.min(200 * 2 ** retries, 5000) * jitter;
}

/** Sends a request within the call's deadline and gives the last reply, whatever its status. */
export async function transmit(scope: Scope, request: HttpRequest, options: TransmitOptions): Promise<FinalReply> {
  const { settings, log } = scope.runtime;
  const { isRead, isMetered = true } = options;
  const kind = isRead ? "read" : "write";
  if (isMetered) await spendRate(scope, kind);
  let last = await attempt(scope, request, options);

  for (let retries = 0; retries < settings.MAX_RETRIES && mayRetry(last, options); retries++) {
    const statedMs = findStatedWaitMs(scope, last);
    if (statedMs && retries > 0) break;
    const pauseMs = statedMs ?? choosePauseMs(last, retries);
    // The next attempt will need about as long as the last. With less, it would only add to the API's load.
    const neededMs = Math.max(last.tookMs, MIN_ATTEMPT_MS);
    if (Date.now() + pauseMs + neededMs > scope.deadline) break;
    const after = last.outcome instanceof NoReply ? last.outcome.kind : last.outcome.status;
    log("debug", "retry", { tool: scope.name, after });
    try {
      await sleep(pauseMs, scope.signal);
      if (isMetered) await spendRate(scope, kind);
    } catch {
      // Cancelled or out of rate: the upstream's last word tells the caller more than ours would.
      break;
    }
    last = await attempt(scope, request, options);
  }

  const { outcome, url, redirectedTo } = last;
  if (!(outcome instanceof NoReply)) return redirectedTo ? { ...outcome, redirectedTo } : outcome;
  throw explainNoReply(scope, outcome, { url, isRead, isRedirected: redirectedTo !== undefined });
}
