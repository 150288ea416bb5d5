// Words the ways in which a script's call ends. Each of them carries the record of the writes.
import { createUnrepeatableCall } from "../call/invoked.ts";
import type { Payload } from "../call/reply/payload.ts";
import { Failure, REASONS } from "../contract/failure.ts";
import type { ScriptError } from "../host/sandbox.ts";
import { present } from "../present/present.ts";
import { failed, joinNotes, type Note, type Result, textResult, withNotes } from "../present/result.ts";
import { parseJsonExactly, toJson } from "../util/json.ts";
import { mapScalars } from "../util/paths.ts";
import { cutText, cutToBytes } from "../util/text.ts";
import { findHint } from "./hints.ts";
import type { Job } from "./job.ts";
import { describeLedger, hasWritten } from "./ledger.ts";
import { explainLimit, LIMITS } from "./limits.ts";
import { keepLastLines } from "./state.ts";

const MAX_LEDGER_BYTES = 5000;
const MAX_FAILURE_BYTES = 4000;
/** Those that a failed call can give a script. */
const CALL_REASONS = REASONS.filter((reason) => reason !== "pending");

const OUT_OF_MEMORY = /^(?:InternalError: (?:out of memory|string too long)|RangeError: invalid string length)/;
const OUT_OF_STACK = /^RangeError: Maximum call stack/;

const RETURNED_NOTHING = "The script returned nothing. Its code is the body of a function: end it with return.";

function listNotes({ scope, state, isReadOnly }: Job): Note[] {
  const budget = scope.runtime.settings.MAX_RESULT_BYTES;
  const notes: Note[] = [];
  if (!isReadOnly) {
    const lines = describeLedger(state.ledger, Math.min(MAX_LEDGER_BYTES, budget / 3));
    notes.push({ kind: "advice", text: lines.join("\n") });
  }
  if (state.minted.length > 0) {
    const advice = "These new tokens or secrets are shown only once: give them to the person or store them now.";
    notes.push({ kind: "secret", text: [advice, ...new Set(state.minted)].join(" ") });
  }
  if (state.logs.length > 0) {
    const lines = scope.redactor.text(state.logs.join("\n")).split("\n");
    const shown = keepLastLines(lines, Math.floor(budget / 4));
    const heading = state.hasDroppedLogs || shown.length < lines.length ? "Log (its last lines):" : "Log:";
    notes.push({ kind: "reading", text: [heading, ...shown].join("\n") });
  }
  return notes;
}

export function presentText(job: Job, outcome: Result["outcome"], text: string): Result {
  return withNotes(textResult(outcome, text), listNotes(job));
}

export function presentFailure(job: Job, { reason, message }: Failure): Result {
  const { redactor, runtime } = job.scope;
  const bytes = Math.min(MAX_FAILURE_BYTES, Math.floor(runtime.settings.MAX_RESULT_BYTES / 2));
  return withNotes(failed({ reason, message: cutToBytes(redactor.text(message), bytes) }), listNotes(job));
}

export function describeResume({ scope }: Job, args: { resume: string; confirm?: true }): string {
  return `${scope.name} ${toJson(args)}`;
}

export function presentPause(job: Job, resume: string): Result {
  const minutes = LIMITS.pausedMs / 60_000;
  const text = `[paused] The script has not finished. To go on, call within ${minutes} minutes: ${describeResume(job, { resume })}`;
  return presentText(job, "ok", text);
}

function explainThrown({ message, reason }: ScriptError): Failure {
  if (OUT_OF_MEMORY.test(message)) return explainLimit("memory");
  if (OUT_OF_STACK.test(message)) return explainLimit("stack");
  return new Failure(CALL_REASONS.find((candidate) => candidate === reason) ?? "invalid", message);
}

function explainError({ state, service, options }: Job, error: ScriptError): Failure {
  const { reason: known, message } = explainThrown(error);
  const { reason, line } = error;
  const source = line === undefined ? undefined : state.code.split("\n")[line - 1];
  if (source === undefined) return new Failure(known, message);
  const tools = service.tools(options.caller).map(({ name }) => name);
  const hint = reason === undefined ? findHint(message, source, tools) : undefined;
  const lines = [`The script failed at line ${line}: ${cutText(source.trim(), 120)}`, message];
  return new Failure(known, (hint ? [...lines, hint] : lines).join("\n"));
}

/** Replies were redacted as they came. A field that the script itself calls `token` is no secret. */
function toPayload({ scope: { redactor }, state }: Job, json: string): Payload {
  const value = mapScalars(parseJsonExactly(json), (scalar) => {
    return typeof scalar === "string" && !state.minted.includes(scalar) ? redactor.text(scalar) : scalar;
  });
  return { kind: "json", value };
}

export function presentEnd(job: Job): Result {
  const { scope, state } = job;
  const { json, error } = state.end ?? {};
  if (error) return presentFailure(job, explainError(job, error));
  if (json === undefined) return presentText(job, "ok", hasWritten(state.ledger) ? "Done." : RETURNED_NOTHING);
  if (json.length > LIMITS.resultLength) {
    const problem = `The script returned more than ${LIMITS.resultLength / 2 ** 20} MiB. Return a count or a summary.`;
    return presentFailure(job, new Failure("too-large", problem));
  }

  const notes = listNotes(job);
  const { settings } = scope.runtime;
  const budget = Math.max(200, settings.MAX_RESULT_BYTES - Buffer.byteLength(joinNotes(notes)) - 1);
  const runtime = { ...scope.runtime, settings: { ...settings, MAX_RESULT_BYTES: budget } };
  // No note may offer to run the script again for the rest.
  const call = createUnrepeatableCall(scope.name);
  const reply = { status: 200, headers: {}, payload: toPayload(job, json) };
  return withNotes(present({ ...scope, runtime }, call, reply), notes);
}
