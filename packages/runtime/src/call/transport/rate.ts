import { Failure } from "../../contract/failure.ts";
import { MINUTE_MS } from "../../host/store.ts";
import { getVariableName } from "../../settings/variables.ts";
import type { Caller, RequestKind, Runtime, Scope } from "../scope.ts";

/** Reads and writes are counted apart, so that a long search cannot hold back an alert. */
export function nameRateWindow({ id }: Caller, kind: RequestKind): string {
  return `${kind}:${id}`;
}

function refuse({ api, settings }: Runtime, kind: RequestKind, waitMs: number): never {
  const limit = `This server sends at most ${settings.PER_MINUTE} ${kind}s a minute (${getVariableName(api, "PER_MINUTE")})`;
  throw new Failure("rate-limit", `${limit}, so this one was not sent. Try again in ${Math.ceil(waitMs / 1000)} s.`);
}

/** Counts one upstream request, or refuses it with the wait. */
export async function spendRate(scope: Scope, kind: RequestKind = "read"): Promise<void> {
  const { runtime, caller, supervisor, prepaid } = scope;
  if (kind === "write" && prepaid?.writes) {
    prepaid.writes--;
    return;
  }
  if (supervisor) return supervisor.meter(kind);
  const { settings, store } = runtime;
  if (!settings.PER_MINUTE) return;
  const waitMs = await store.takeRate(nameRateWindow(caller, kind), settings.PER_MINUTE);
  if (waitMs) refuse(runtime, kind, waitMs);
}

/** The milliseconds until this many requests may be sent. It counts none. */
export async function measureRateWait({ runtime, caller }: Scope, kind: RequestKind, count: number): Promise<number> {
  const { settings, store } = runtime;
  if (!settings.PER_MINUTE || count === 0) return 0;
  if (count > settings.PER_MINUTE) return Number.POSITIVE_INFINITY;
  return store.peekRate(nameRateWindow(caller, kind), settings.PER_MINUTE - count + 1);
}

/** Refuses as `spendRate` would for one of this many requests, and counts none. */
export async function checkRate(scope: Scope, kind: RequestKind, count: number): Promise<void> {
  const waitMs = await measureRateWait(scope, kind, count);
  if (waitMs) refuse(scope.runtime, kind, Math.min(waitMs, MINUTE_MS));
}
