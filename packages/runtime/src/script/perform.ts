// Sends one request of a script for real, and keeps the record of it.
import { buildQuestion } from "../call/compose.ts";
import type { Attempt, Requirements } from "../call/gate.ts";
import { Held, type RequestKind, type Scope } from "../call/scope.ts";
import { Failure, OUTCOME_UNKNOWN } from "../contract/failure.ts";
import type { ScriptRequest, Settlement } from "../host/sandbox.ts";
import { carryOut, refuseWrite, toRejection, toSuccess } from "./calls.ts";
import type { Job } from "./job.ts";
import { labelRequest } from "./ledger.ts";
import { addApproval, spendApproval } from "./state.ts";
import { createScope, signRequest, waitForRate } from "./supervise.ts";

export interface Signals {
  /** No more requests are to leave. */
  stop: AbortSignal;
  /** Cuts off a read, and keeps a write from starting. */
  cancel: AbortSignal;
}

/** `held` needs `confirm` or consent, and `deferred` only more time. Neither has had any effect. */
export type Performed = Settlement | "held" | "deferred";

/** What became known of a call as it went. */
interface Trace {
  /** Set once a write has passed the gate. */
  label?: string;
  approval?: string;
  acceptedWrites: number;
  ranOutOfRate: boolean;
}

function recordFailure({ state: { ledger } }: Job, scope: Scope, trace: Trace, error: unknown): void {
  if (trace.label === undefined) return;
  const write = { tool: scope.name, label: trace.label };
  if (trace.acceptedWrites > 0) {
    ledger.unknown.push({ ...write, label: `${write.label} (failed after ${trace.acceptedWrites} accepted)` });
  } else if (!(error instanceof Failure) || error.message.includes(OUTCOME_UNKNOWN)) {
    ledger.unknown.push(write);
  } else {
    ledger.failed.push({ ...write, label: `${write.label} [${error.reason}]` });
  }
}

export async function perform(job: Job, request: ScriptRequest, signals: Signals): Promise<Performed> {
  const { state } = job;
  const trace: Trace = { acceptedWrites: 0, ranOutOfRate: false };

  async function admit(attempt: Attempt, required: Requirements): Promise<boolean> {
    const isWrite = attempt.danger !== "read";
    if (isWrite && job.isReadOnly) throw refuseWrite(`${scope.name} with these arguments`);
    if (required.isBlocked || (required.needsConfirm && !state.isConfirmed)) return false;
    if (!isWrite && !required.needsConsent) return true;

    const question = await buildQuestion(scope, attempt);
    if (required.needsConsent) {
      const digest = await signRequest(job, request, question);
      if (!spendApproval(state.approvals, digest)) return false;
      trace.approval = digest;
    }
    if (isWrite) trace.label = labelRequest(question.request);
    return true;
  }

  async function meter(kind: RequestKind): Promise<void> {
    if (trace.approval) return;
    try {
      await waitForRate(job, kind, signals.stop);
    } catch (error) {
      trace.ranOutOfRate = signals.stop.aborted;
      throw error;
    }
  }

  const scope = createScope(job, request, signals.cancel, {
    admit,
    meter,
    maySave: true,
    noteWrite: () => trace.acceptedWrites++,
  });
  try {
    const value = await carryOut(job, scope, request);
    if (trace.label !== undefined) state.ledger.done.push({ tool: scope.name, label: trace.label });
    return toSuccess(request, value);
  } catch (error) {
    if (error instanceof Held) return "held";
    const wasNeverSent = trace.ranOutOfRate && trace.acceptedWrites === 0;
    const wasReadCutOff = signals.cancel.aborted && trace.label === undefined;
    if (wasNeverSent || wasReadCutOff) {
      if (trace.approval) addApproval(state.approvals, trace.approval);
      return "deferred";
    }
    recordFailure(job, scope, trace, error);
    return toRejection(scope, request, error);
  } finally {
    state.minted.push(...scope.redactor.minted);
  }
}
