// What the real run and the run ahead share: the scope of one request, its digest, and the wait for the rate limit.
import type { Question } from "../call/question.ts";
import type { RequestKind, Scope, Supervisor } from "../call/scope.ts";
import { nameRateWindow } from "../call/transport/rate.ts";
import { sleep } from "../call/transport/sleep.ts";
import { Failure } from "../contract/failure.ts";
import type { ScriptRequest } from "../host/sandbox.ts";
import { toJson } from "../util/json.ts";
import type { Job } from "./job.ts";

export function createScope(job: Job, { name }: ScriptRequest, signal: AbortSignal, supervisor: Supervisor): Scope {
  const { caller, ask, interrupt } = job.options;
  // The supervisor takes the place of `ask`, from which the gate learns only that somebody can be asked.
  const scope = job.service.scope(name, { caller, ask, interrupt, signal });
  scope.supervisor = supervisor;
  if (job.state.hasSlept) {
    scope.runtime = { ...scope.runtime, cache: { ...scope.runtime.cache, findSlot: async () => undefined } };
  }
  return scope;
}

/** Names one exact request. As for a direct call, the arguments stand for the request's lines. */
export function signRequest({ scope }: Job, { name, input }: ScriptRequest, question: Question): Promise<string> {
  return scope.runtime.sealer.sign(toJson([name, input, question.warnings, question.facts]));
}

/** Counts one request, once there is room for it. */
export async function waitForRate(
  { scope: { runtime, caller } }: Job,
  kind: RequestKind,
  signal: AbortSignal,
): Promise<void> {
  const { PER_MINUTE } = runtime.settings;
  if (!PER_MINUTE) return;
  while (true) {
    const waitMs = await runtime.store.takeRate(nameRateWindow(caller, kind), PER_MINUTE);
    if (!waitMs) return;
    await sleep(waitMs, signal).catch(() => {
      throw new Failure("rate-limit", "The script stopped while this request waited for the rate limit.");
    });
  }
}

/** A signal that aborts at a time, or with `parent`. `end` aborts it now, and must be called. */
export function abortAt(time: number, parent?: AbortSignal): { signal: AbortSignal; end(): void } {
  const controller = new AbortController();
  const timer = Number.isFinite(time) ? setTimeout(end, Math.max(0, time - Date.now())) : undefined;
  function end(): void {
    clearTimeout(timer);
    parent?.removeEventListener("abort", end);
    controller.abort();
  }
  parent?.addEventListener("abort", end);
  if (parent?.aborted) end();
  return { signal: controller.signal, end };
}
