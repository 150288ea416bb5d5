// How long a rate limit lasts, from the many headers in which APIs say it.
import type { HttpReply, ReplyHeaders } from "../../host/transport.ts";
import { own } from "../../util/paths.ts";
import { retryAfterMs } from "../transport/retry.ts";

const RESET_HEADER = /rate-?limit.*-reset/;
const RETRY_HEADER = /-retry-(?:after|in)|^retry-after-ms$/;
const UNIT_MS: Record<string, number> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
/** No wait is 31 years long, so a larger number is a time since 1970. */
const FIRST_TIMESTAMP = 1e9;
const MAX_VALUE_LENGTH = 64;

/** Reads seconds, a Unix time in seconds or milliseconds, a duration such as `6m0s`, or a date. */
function parseWaitMs(text: string): number {
  if (text.length > MAX_VALUE_LENGTH) return Number.NaN;
  if (/^\d+(\.\d+)?$/.test(text)) {
    const number = Number(text);
    if (number < FIRST_TIMESTAMP) return number * 1000;
    return (number < FIRST_TIMESTAMP * 1000 ? number * 1000 : number) - Date.now();
  }
  if (!/^([\d.]+(ms|[hms]))+$/.test(text)) return Date.parse(text) - Date.now();
  let total = 0;
  for (const [, amount, unit = ""] of text.matchAll(/([\d.]+)(ms|[hms])/g)) {
    total += Number(amount) * (UNIT_MS[unit] ?? 0);
  }
  return total;
}

/** One of the limits that a reply reports. */
interface Limit {
  waitMs: number;
  /** `NaN` where the reply does not say. */
  remaining: number;
}

/** `RateLimit: "daily";r=0;t=30`, or the older `RateLimit: remaining=0, reset=30`. */
function readCombinedHeader(text: string): Limit[] {
  const policies = text.includes(";") ? text.split(",") : [text];
  return policies.map((policy) => ({
    waitMs: Number(/\b(?:t|reset)=(\d+)/.exec(policy)?.[1]) * 1000,
    remaining: Number(/\b(?:r|remaining)=(\d+)/.exec(policy)?.[1]),
  }));
}

function listLimits(headers: ReplyHeaders): Limit[] {
  const limits = readCombinedHeader(String(headers.ratelimit ?? ""));
  for (const [name, value] of Object.entries(headers)) {
    const isRetry = RETRY_HEADER.test(name);
    if (!isRetry && !RESET_HEADER.test(name)) continue;
    const waitMs = name.endsWith("-ms") ? Number(value) : parseWaitMs(String(value));
    const remaining = isRetry ? 0 : Number(own(headers, name.replace(/reset(-after)?/, "remaining")));
    limits.push({ waitMs, remaining });
  }
  return limits.filter(({ waitMs }) => Number.isFinite(waitMs));
}

/** `Retry-After`, or else the time until every limit that is used up starts anew. */
export function findWaitMs(reply: HttpReply): number | undefined {
  const askedMs = retryAfterMs(reply);
  if (askedMs !== undefined) return askedMs;
  // Many APIs report their limits with every reply. Only a 429 says by itself that one of them was met.
  const isUsedUp = ({ remaining }: Limit): boolean =>
    remaining === 0 || (reply.status === 429 && Number.isNaN(remaining));
  const waits = listLimits(reply.headers).filter(isUsedUp);
  return waits.length ? Math.max(0, ...waits.map(({ waitMs }) => waitMs)) : undefined;
}
