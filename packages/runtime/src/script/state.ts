import type { Question } from "../call/question.ts";
import type { ScriptEnd, ScriptRequest, Settlement, Turn } from "../host/sandbox.ts";
import { parseJson } from "../util/json.ts";
import { cutToBytes } from "../util/text.ts";
import { createLedger, type Ledger } from "./ledger.ts";
import { LIMITS } from "./limits.ts";

export interface PendingRequest extends ScriptRequest {
  /** For a sleep, on the clock of `Date.now()`. */
  wakeAt?: number;
}

/** How many times each exact request may still be sent, by its digest. */
export type Approvals = Record<string, number>;

/** All that there is to a script between two calls. It is plain JSON. */
export interface ScriptState {
  code: string;
  isConfirmed: boolean;
  /** Left out until the script first has to wait outside its machine. */
  snapshot?: string | undefined;
  /** Requests that have had no effect yet. */
  pending: PendingRequest[];
  /** Answers that the script has not yet been given. */
  settled: Settlement[];
  /** A script that has returned may still have calls under way that it did not await. */
  end?: ScriptEnd | undefined;
  approvals: Approvals;
  /** While approved requests are left, the script's clock moves only when it sleeps, as it did when it ran ahead. */
  clock?: number | undefined;
  asking?: { id: string; question: Question; approvals: Approvals } | undefined;
  /** Since the last `resume`. */
  questions: number;
  calls: number;
  /** Of progress. */
  reports: number;
  /** A script that sleeps is polling, which a cached reply would defeat. */
  hasSlept: boolean;
  logs: string[];
  hasDroppedLogs: boolean;
  ledger: Ledger;
  /** Secrets that no result has shown yet. */
  minted: string[];
}

export function createState(code: string): ScriptState {
  return {
    code,
    isConfirmed: false,
    pending: [],
    settled: [],
    approvals: {},
    questions: 0,
    calls: 0,
    reports: 0,
    hasSlept: false,
    logs: [],
    hasDroppedLogs: false,
    ledger: createLedger(),
    minted: [],
  };
}

export const isSleep = ({ kind }: ScriptRequest): boolean => kind === "sleep";

export function readSleepMs({ input }: ScriptRequest): number {
  return Math.max(0, Number(parseJson(input)) || 0);
}

/** The last lines of a log say how far the script got. */
export function keepLastLines(lines: readonly string[], bytes: number): string[] {
  const kept: string[] = [];
  let room = bytes;
  for (const line of lines.toReversed()) {
    const cut = cutToBytes(line, bytes - 1);
    room -= Buffer.byteLength(cut) + 1;
    if (room < 0) break;
    kept.push(cut);
  }
  return kept.reverse();
}

export function addLog(state: ScriptState, added: string | readonly string[]): void {
  const lines = state.logs.concat(added);
  state.logs = keepLastLines(lines, LIMITS.logBytes);
  state.hasDroppedLogs ||= state.logs.length < lines.length;
}

export function recordTurn(state: ScriptState, { requests, logs, end }: Turn): void {
  if (logs.length > 0) addLog(state, logs);
  state.end ??= end;
  for (const request of requests) {
    if (isSleep(request)) {
      state.pending.push({ ...request, wakeAt: Date.now() + readSleepMs(request) });
      state.hasSlept = true;
    } else {
      state.pending.push(request);
      state.calls++;
    }
  }
}

/** Uses up one approval of this request, if there is one. */
export function spendApproval(approvals: Approvals, digest: string): boolean {
  const count = approvals[digest];
  if (!count) return false;
  if (count === 1) delete approvals[digest];
  else approvals[digest] = count - 1;
  return true;
}

export function addApproval(approvals: Approvals, digest: string, count = 1): void {
  approvals[digest] = (approvals[digest] ?? 0) + count;
}
