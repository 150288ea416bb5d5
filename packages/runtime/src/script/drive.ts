// Runs a script for real: gives it its answers turn by turn, and sends its requests a few at a time.
import { CALL_DEADLINE_MS } from "../call/scope.ts";
import { findHighestDanger } from "../contract/dangers.ts";
import { Failure } from "../contract/failure.ts";
import type { Machine, TurnInput } from "../host/sandbox.ts";
import type { Job } from "./job.ts";
import { LIMITS } from "./limits.ts";
import { perform, type Signals } from "./perform.ts";
import { isSleep, type PendingRequest, readSleepMs, recordTurn, type ScriptState } from "./state.ts";
import { abortAt } from "./supervise.ts";

/** `held` waits for `confirm` or consent. With any of them, no request is under way. */
export type Stop = "ended" | "held" | "paused";

const PROGRESS_MS = 1000;
/** A read that starts this early in a call would do no better in the next, so the pause does not cut it off. */
const EARLY_MS = 2000;

function describeStart({ service, options, state, isReadOnly }: Job): TurnInput["start"] {
  const offered = service.tools(options.caller);
  const reachable = isReadOnly ? offered.filter(({ danger }) => danger === "read") : offered;
  const writing = isReadOnly ? [] : offered.filter((tool) => findHighestDanger(tool) !== "read");
  return {
    code: state.code,
    tools: reachable.map(({ name }) => name),
    writingTools: writing.map(({ name }) => name),
    prefix: service.runtime.settings.TOOL_PREFIX ?? "",
  };
}

async function runTurn({ state, options }: Job, machine: Machine, start?: TurnInput["start"]): Promise<void> {
  if (Object.keys(state.approvals).length === 0) state.clock = undefined;
  const turn = await machine.run({ start, settlements: state.settled.splice(0), now: state.clock }, options.signal);
  recordTurn(state, turn);
  if (state.calls > LIMITS.calls) {
    throw new Failure("too-large", `The script made more than ${LIMITS.calls} calls, which is its limit.`);
  }
}

function wakeSleepers(state: ScriptState): void {
  const now = Date.now();
  const due = new Set(state.pending.filter(({ wakeAt }) => wakeAt !== undefined && wakeAt <= now));
  if (due.size === 0) return;
  state.pending = state.pending.filter((request) => !due.has(request));
  for (const request of due) {
    state.settled.push({ id: request.id, json: "null" });
    if (state.clock !== undefined) state.clock += readSleepMs(request);
  }
}

/** Waits for a request to end or a sleeper to be due, and never so long that no progress is reported. */
async function waitForChange({ pending }: ScriptState, running: Iterable<Promise<void>>, stop: AbortSignal) {
  const wakeAt = pending.reduce((first, request) => Math.min(first, request.wakeAt ?? first), Date.now() + PROGRESS_MS);
  if (stop.aborted) return;
  // This runs once for each call, and aborting a signal of its own would make two errors each time.
  let wake = (): void => {};
  const woken = new Promise<void>((resolve) => {
    wake = resolve;
  });
  const timer = setTimeout(wake, wakeAt - Date.now());
  stop.addEventListener("abort", wake);
  try {
    await Promise.race([...running, woken]);
  } finally {
    clearTimeout(timer);
    stop.removeEventListener("abort", wake);
  }
}

function createReporter({ options, state }: Job): () => void {
  let reportedAt = Date.now();
  return () => {
    if (Date.now() - reportedAt < PROGRESS_MS) return;
    reportedAt = Date.now();
    const ended = state.calls - state.pending.filter((request) => !isSleep(request)).length;
    // Progress must rise with each report, also while the script only sleeps.
    options.progress?.(++state.reports, undefined, `${ended} calls made, ${state.ledger.done.length} writes done`);
  };
}

export async function drive(job: Job, machine: Machine): Promise<Stop> {
  const { state, options, pauseAt } = job;
  const startedAt = Date.now();
  const cancelled = abortAt(Number.POSITIVE_INFINITY, options.signal);
  const stopped = abortAt(pauseAt, cancelled.signal);
  const overdue = abortAt(pauseAt + CALL_DEADLINE_MS - LIMITS.pauseAfterMs, cancelled.signal);
  const running = new Map<PendingRequest, Promise<void>>();
  const report = createReporter(job);
  let isHeld = false;

  async function send(request: PendingRequest): Promise<void> {
    const isEarly = Date.now() - startedAt < EARLY_MS;
    const signals: Signals = { stop: stopped.signal, cancel: isEarly ? cancelled.signal : overdue.signal };
    const performed = await perform(job, request, signals);
    running.delete(request);
    if (performed === "held") isHeld = true;
    if (typeof performed === "string") return;
    state.pending.splice(state.pending.indexOf(request), 1);
    state.settled.push(performed);
  }

  function startRequests(): void {
    for (const request of state.pending) {
      if (running.size >= LIMITS.callsAtOnce) return;
      if (!isSleep(request) && !running.has(request)) running.set(request, send(request));
    }
  }

  async function runUntilStop(): Promise<Stop> {
    if (state.snapshot === undefined) await runTurn(job, machine, describeStart(job));
    while (true) {
      report();
      wakeSleepers(state);
      if (state.settled.length > 0) await runTurn(job, machine);
      const isIdle = state.settled.length === 0;
      if (state.end?.error || (state.end && isIdle && state.pending.every(isSleep))) return "ended";
      if (stopped.signal.aborted || options.isStopping?.()) return "paused";
      if (isHeld) return "held";
      if (!isIdle) continue;
      if (state.pending.length === 0) {
        throw new Failure("invalid", "The script waits for a promise that never settles: no call or sleep is left.");
      }
      startRequests();
      await waitForChange(state, running.values(), stopped.signal);
    }
  }

  let stop: Stop = "ended";
  try {
    stop = await runUntilStop();
    return stop;
  } finally {
    // A write that is under way still ends, so that its outcome is known.
    if (stop === "ended") cancelled.end();
    stopped.end();
    await Promise.all(running.values());
    cancelled.end();
  }
}
