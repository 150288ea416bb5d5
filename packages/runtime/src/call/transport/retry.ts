import { type ExchangeOptions, type HttpReply, type HttpRequest, NoReply } from "../../host/transport.ts";
import type { Scope } from "../scope.ts";
import { explainNoReply, isTransient } from "./causes.ts";
import { spendRate } from "./rate.ts";
import { redirected } from "./redirect.ts";
import { sleep } from "./sleep.ts";

export interface Handling extends Pick<ExchangeOptions, "lookup" | "onChunk"> {
  /** Only a read may be sent twice or follow a redirect. */
  isRead: boolean;
  /** Counts toward the rate limit, unless false. */
  isMetered?: boolean;
  followRedirects?: boolean | undefined;
}

const MAX_REDIRECTS = 5;
const PASSING_STATUSES = [408, 429, 500, 502, 503, 504];
/** An attempt with less time than this would only time out. */
const MIN_ATTEMPT_MS = 250;

export function retryAfterMs({ headers }: HttpReply): number | undefined {
  const value = headers["retry-after"];
  if (!value) return undefined;
  const waitMs = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(waitMs) ? undefined : Math.max(0, waitMs);
}

/** Cancelling keeps a write from starting, but does not cut it off: that would undo nothing and lose its outcome. */
function chooseSignal({ signal, interrupt }: Scope, { isRead }: Handling): AbortSignal | undefined {
  if (isRead || signal?.aborted) return signal;
  return interrupt;
}

async function attempt(scope: Scope, first: HttpRequest, handling: Handling): Promise<HttpReply | NoReply> {
  const { settings } = scope.runtime;
  const endsAt = Math.min(Date.now() + settings.TIMEOUT_MS, scope.deadline);
  let request = first;
  try {
    for (let hops = 0; ; hops++) {
      const reply = await scope.runtime.transport.exchange(request, {
        timeoutMs: Math.max(1, endsAt - Date.now()),
        maxBytes: settings.MAX_RESPONSE_BYTES,
        maxStreamBytes: settings.MAX_RESULT_BYTES * 4,
        signal: chooseSignal(scope, handling),
        lookup: handling.lookup,
        onChunk: handling.onChunk,
      });
      const mayFollow = handling.isRead && handling.followRedirects !== false && hops < MAX_REDIRECTS;
      const next = mayFollow && redirected(scope, request, reply);
      if (!next) return reply;
      request = next;
    }
  } catch (error) {
    if (error instanceof NoReply) return error;
    throw error;
  }
}

/** How long to wait before another attempt, or `undefined` if there must be none. */
function pauseAfter(outcome: HttpReply | NoReply, retries: number, { isRead, onChunk }: Handling): number | undefined {
  const backoffMs = Math.min(200 * 2 ** retries, 5000) * (0.75 + Math.random() / 2);
  if (outcome instanceof NoReply)
    return isTransient(outcome) && (isRead || !outcome.mayHaveArrived) ? backoffMs : undefined;
  if (!isRead) return undefined;
  if (PASSING_STATUSES.includes(outcome.status)) return retryAfterMs(outcome) ?? backoffMs;
  // Chunks that were handed over cannot be taken back.
  return outcome.stopped === "broken" && !onChunk ? backoffMs : undefined;
}

/** Sends a request within the call's deadline and gives the last reply, whatever its status. */
export async function transmit(scope: Scope, request: HttpRequest, handling: Handling): Promise<HttpReply> {
  const { runtime, signal } = scope;
  const spend = async (): Promise<void> => (handling.isMetered === false ? undefined : spendRate(scope));
  await spend();
  let outcome = await attempt(scope, request, handling);
  for (let retries = 0; retries < runtime.settings.MAX_RETRIES; retries++) {
    const pauseMs = pauseAfter(outcome, retries, handling);
    if (pauseMs === undefined || Date.now() + pauseMs + MIN_ATTEMPT_MS > scope.deadline) break;
    runtime.log("debug", "retry", {
      tool: scope.name,
      after: outcome instanceof NoReply ? outcome.kind : outcome.status,
    });
    try {
      await sleep(pauseMs, signal);
      await spend();
    } catch {
      // Cancelled or out of rate: the upstream's last word tells the caller more than ours would.
      break;
    }
    outcome = await attempt(scope, request, handling);
  }
  if (outcome instanceof NoReply) throw explainNoReply(runtime, request.url, outcome, handling.isRead);
  return outcome;
}
