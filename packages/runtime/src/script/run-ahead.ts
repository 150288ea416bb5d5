// Lets a script run on with its writes held back, to learn all that one question must cover.
// The machine is then thrown away, and the real run starts from the snapshot that was taken before.
import { LRUCache } from "lru-cache";
import type { HeldCall } from "../call/batch.ts";
import { buildQuestion } from "../call/compose.ts";
import type { Attempt, Requirements } from "../call/gate.ts";
import { Held, type Supervisor } from "../call/scope.ts";
import { type Machine, type ScriptRequest, type Settlement, UNKNOWN } from "../host/sandbox.ts";
import { isObject, parseJson } from "../util/json.ts";
import { carryOut, toRejection, toSuccess } from "./calls.ts";
import type { Job } from "./job.ts";
import { LIMITS } from "./limits.ts";
import { isSleep, readSleepMs, spendApproval } from "./state.ts";
import { abortAt, createScope, signRequest, waitForRate } from "./supervise.ts";

export interface ListedCall extends HeldCall {
  requestId: number;
  digest: string;
  required: Requirements;
}

export interface Outlook {
  calls: ListedCall[];
  /** The script ran to its end, and every write that it made was exact. */
  isComplete: boolean;
}

/** A script that polls for the effect of a held write would wait for ever. */
const MAX_IDLE_TURNS = 200;
/** A read that is made again gets the same reply, since nothing has been written. */
const MAX_KEPT_LENGTH = 16 * 2 ** 20;

function savesReply({ input }: ScriptRequest): boolean {
  const args = parseJson(input);
  return isObject(args) && args._save !== undefined;
}

export async function runAhead(job: Job, machine: Machine, clock: number): Promise<Outlook> {
  const { state } = job;
  // The real run needs a little time too, and a script that is held at the deadline still gets its question.
  const endsAt = Math.min(Date.now() + LIMITS.runAheadMs, Math.max(job.pauseAt, Date.now() + 2000));
  const { signal, end } = abortAt(endsAt, job.options.signal);
  // What this run logs must not reach the result.
  const rehearsed: Job = { ...job, state: { ...state, logs: [] } };
  const approvals = { ...state.approvals };
  const outlook: Outlook = { calls: [], isComplete: true };
  const listed = new Set<string>();
  const reads = new LRUCache<string, Settlement>({ maxSize: MAX_KEPT_LENGTH });
  let now = clock;
  let idleTurns = 0;
  let hasReread = false;

  async function list(request: ScriptRequest, call: HeldCall, required: Requirements): Promise<void> {
    const digest = await signRequest(job, request, await buildQuestion(call.scope, call.attempt));
    if (spendApproval(approvals, digest)) return;
    // "Read a page, delete it, read again" sees the same page each time here.
    if (listed.has(digest) && hasReread) return end();
    listed.add(digest);
    outlook.calls.push({ ...call, requestId: request.id, digest, required });
    idleTurns = 0;
  }

  async function rehearseCall(request: ScriptRequest): Promise<Settlement | undefined> {
    async function admit(attempt: Attempt, required: Requirements): Promise<boolean> {
      const isGuarded = required.isBlocked || required.needsConsent || (required.needsConfirm && !state.isConfirmed);
      if (isGuarded) await list(request, { scope, attempt }, required);
      return !isGuarded && attempt.danger === "read" && !savesReply(request);
    }
    const supervisor: Supervisor = { admit, meter: (kind) => waitForRate(job, kind, signal), noteWrite() {} };
    const scope = createScope(job, request, signal, supervisor);
    try {
      return toSuccess(request, await carryOut(rehearsed, scope, request));
    } catch (error) {
      return error instanceof Held ? undefined : toRejection(scope, request, error);
    } finally {
      // The question is built once this run has ended, and may then read what its targets are called.
      scope.signal = job.options.signal;
      scope.supervisor = undefined;
      state.minted.push(...scope.redactor.minted);
    }
  }

  async function rehearse(request: ScriptRequest): Promise<Settlement> {
    const { id, kind, name, input } = request;
    if (isSleep(request)) {
      now += readSleepMs(request);
      return { id, json: "null" };
    }
    if (kind === "write") return { id };
    if (input.includes(UNKNOWN) || name.includes(UNKNOWN)) {
      outlook.isComplete = false;
      return { id };
    }
    const key = `${kind} ${name} ${input}`;
    const earlier = reads.get(key);
    hasReread ||= earlier !== undefined;
    const settlement = earlier ?? (await rehearseCall(request));
    if (settlement && !earlier) reads.set(key, settlement, { size: key.length + (settlement.json?.length ?? 0) });
    return { ...settlement, id };
  }

  async function runToEnd(): Promise<boolean> {
    let requests: ScriptRequest[] = state.pending;
    let settlements = [...state.settled];
    let calls = state.calls;
    let hasReturned = state.end !== undefined;
    while (calls <= LIMITS.calls && idleTurns++ < MAX_IDLE_TURNS) {
      for (const request of requests) {
        if (signal.aborted && outlook.calls.length > 0) return false;
        settlements.push(await rehearse(request));
      }
      if (signal.aborted) return false;
      const turn = await machine.run({ settlements, now }, job.options.signal);
      if (turn.end?.error) return false;
      hasReturned ||= turn.end !== undefined;
      requests = turn.requests;
      settlements = [];
      calls += requests.filter((request) => !isSleep(request)).length;
      if (hasReturned ? requests.every(isSleep) : requests.length === 0) return hasReturned;
    }
    return false;
  }

  // A script may well trip over a stand-in. The writes up to there are still exact.
  const hasEnded = await runToEnd().catch(() => false);
  end();
  return { calls: outlook.calls, isComplete: outlook.isComplete && hasEnded };
}
