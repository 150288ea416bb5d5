import { Failure } from "../../contract/failure.ts";
import { MINUTE_MS } from "../../host/store.ts";
import { getVariableName } from "../../settings/variables.ts";
import type { Runtime, Scope } from "../scope.ts";

function refuse({ api, settings }: Runtime, waitMs: number): never {
  const limit = `This server sends at most ${settings.PER_MINUTE} requests a minute (${getVariableName(api, "PER_MINUTE")})`;
  throw new Failure("rate-limit", `${limit}, so this one was not sent. Try again in ${Math.ceil(waitMs / 1000)} s.`);
}

/** Counts one upstream request, or refuses it with the wait. */
export async function spendRate({ runtime, caller, supervisor }: Scope): Promise<void> {
  if (supervisor) return supervisor.meter();
  const { settings, store } = runtime;
  if (!settings.PER_MINUTE) return;
  const waitMs = await store.takeRate(caller.id, settings.PER_MINUTE);
  if (waitMs) refuse(runtime, waitMs);
}

/** The milliseconds until this many requests may be sent. It counts none. */
export async function measureRateWait({ runtime: { settings, store }, caller }: Scope, count: number): Promise<number> {
  if (!settings.PER_MINUTE) return 0;
  if (count > settings.PER_MINUTE) return Number.POSITIVE_INFINITY;
  return store.peekRate(caller.id, settings.PER_MINUTE - count + 1);
}

/** Refuses as `spendRate` would for one of this many requests, and counts none. */
export async function checkRate(scope: Scope, count: number): Promise<void> {
  const waitMs = await measureRateWait(scope, count);
  if (waitMs) refuse(scope.runtime, Math.min(waitMs, MINUTE_MS));
}
