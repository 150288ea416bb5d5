// Runs a script in the sandbox, with each of its calls behind the gate: from its code or handle to its result.
import * as z from "zod";
import { buildBatchQuestion, joinQuestions } from "../call/batch.ts";
import { buildQuestion } from "../call/compose.ts";
import { writePreview } from "../call/gate.ts";
import { check, refusal, unknownArguments } from "../call/input/check.ts";
import type { CallOptions, Runtime, Scope } from "../call/scope.ts";
import { Failure } from "../contract/failure.ts";
import { LimitReached, type Sandbox } from "../host/sandbox.ts";
import { failed, type Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { getVariableName } from "../settings/variables.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { toFailure, toRejection } from "./calls.ts";
import { drive } from "./drive.ts";
import type { Job } from "./job.ts";
import { hasWritten } from "./ledger.ts";
import { explainLimit, LIMITS } from "./limits.ts";
import { describeResume, presentEnd, presentFailure, presentPause, presentText } from "./results.ts";
import { type ListedCall, type Outlook, runAhead } from "./run-ahead.ts";
import { openShelf, type Shelf } from "./shelf.ts";
import { type Approvals, addApproval, createState, type ScriptState } from "./state.ts";
import { abortAt } from "./supervise.ts";
import { READ_SCRIPT } from "./tools.ts";

export interface ScriptOptions extends CallOptions {
  /** Nobody would give up on the call, as at a terminal. */
  neverPauses?: boolean;
}

const inputSchema = z.object({
  code: z.string().max(LIMITS.codeLength).optional(),
  resume: z.string().max(100).optional(),
});
type Input = z.output<typeof inputSchema> & { isConfirmed: boolean };

/** A preview is for the model, which wrote the script, so a sample will do. */
const PREVIEW_LINES = 8;
/** The least time that a script gets once the person has answered. */
const AFTER_ANSWER_MS = 3000;
const CANCELLED = "The script was cancelled.";
const SHUT_DOWN =
  "The server is shutting down, so the script stopped before its end. Leave out any writes that are done when you run it again.";
const REPEATED =
  "The same call was cancelled earlier, after the writes below, and did not run again. To run it from the start, call once more.";

function readInput({ confirm, ...given }: JsonObject): Input {
  const unknown = unknownArguments(Object.keys(given), ["code", "resume"]);
  // Some clients fill in every optional argument.
  const filled = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null && value !== ""));
  const { value, faults } = check(inputSchema, filled);
  if (unknown.length + faults.length > 0) throw refusal([...unknown, ...faults]);
  const input = inputSchema.parse(value);
  if ((input.code === undefined) === (input.resume === undefined)) {
    throw refusal([{ path: ["code"], message: "give either code or resume" }]);
  }
  return { ...input, isConfirmed: confirm === true };
}

function loadSandbox({ api, loadSandbox: load }: Runtime): Promise<Sandbox> {
  if (load) return load();
  const advice = `Call the tools one by one. ${getVariableName(api, "SCRIPTS")}=false hides this tool.`;
  throw new Failure("forbidden", `Nothing was sent. The platform of this server cannot run scripts. ${advice}`);
}

/** Names the call itself, which comes again with the answer to its question. */
const nameCall = ({ code, resume, isConfirmed }: Input): string => toJson(["asking", code, resume, isConfirmed]);

async function findState(shelf: Shelf, input: Input, { isRetry }: CallOptions): Promise<ScriptState> {
  // Without a store no script can be waiting, and one that never waits needs none.
  const asking = await shelf.peek(nameCall(input)).catch(() => undefined);
  if (asking?.asking) return asking;
  if (asking) return (await shelf.take(nameCall(input))) ?? asking;
  if (isRetry) throw refuseStaleAnswer();
  if (input.code !== undefined) return createState(input.code);

  const paused = await shelf.take(toJson(["paused", input.resume?.trim()]));
  if (paused) return { ...paused, questions: 0 };
  const rule = `A handle works once, for ${LIMITS.pausedMs / 60_000} minutes, with the tool that gave it.`;
  throw new Failure("not-found", `Nothing was sent. No paused script has this handle. ${rule}`);
}

function refuseStaleAnswer(): Failure {
  const advice = "Check what the script has already done before you run it again.";
  return new Failure("declined", `Nothing more was sent. This consent was already used, or has expired. ${advice}`);
}

/** Gives the handle. What this result shows is not shown again. */
async function shelve({ state }: Job, shelf: Shelf): Promise<string> {
  const handle = Buffer.from(crypto.getRandomValues(new Uint8Array(16))).toString("hex");
  await shelf.put(toJson(["paused", handle]), { ...state, minted: [], logs: [], hasDroppedLogs: false });
  return handle;
}

/** Whether another process could go on with a script that this one has shelved. */
function sharesShelf({ settings }: Runtime): boolean {
  return Boolean((settings.STORE_URL ?? settings.REDIS_URL) && settings.MCP_CONSENT_KEY);
}

async function pause(job: Job, shelf: Shelf): Promise<Result> {
  if (job.options.isStopping?.() && !sharesShelf(job.scope.runtime)) throw new Failure("server", SHUT_DOWN);
  return presentPause(job, await shelve(job, shelf));
}

/** Runs the script until it ends, pauses or is held, and in that case looks ahead. */
async function advance(job: Job): Promise<Outlook | "ended" | "paused"> {
  const { state, sandbox, options } = job;
  if (state.end?.error) return "ended";
  const waiting = abortAt(job.pauseAt, options.signal);
  const { memoryBytes, cpuMs } = LIMITS;
  const opening = sandbox.open({ snapshot: state.snapshot, memoryBytes, cpuMs }, waiting.signal);
  const machine = await opening.finally(waiting.end);
  try {
    const stop = await drive(job, machine);
    if (stop === "ended") return stop;
    if (options.signal?.aborted) throw new Failure("timeout", CANCELLED);
    state.snapshot = await machine.snapshot();
    if (stop === "paused") return stop;
    state.clock ??= Date.now();
    return await runAhead(job, machine, state.clock);
  } finally {
    machine.close();
  }
}

async function preview(job: Job, shelf: Shelf, { calls, isComplete }: Outlook): Promise<Result> {
  const { scope, state } = job;
  const questions = await Promise.all(calls.map((call) => buildQuestion(call.scope, call.attempt)));
  const question = joinQuestions(scope, questions);
  const request = question.request.slice(0, PREVIEW_LINES);
  if (request.length < question.request.length) request.push(`… and ${question.request.length - request.length} more`);
  if (!isComplete) request.push("More may follow, depending on the replies.");
  const text = writePreview(
    scope,
    { ...question, request },
    {
      isBlocked: calls.some(({ required }) => required.isBlocked),
      needsConfirm: !state.isConfirmed && calls.some(({ required }) => required.needsConfirm),
      needsConsent: calls.some(({ required }) => required.needsConsent),
    },
  );
  if (!hasWritten(state.ledger)) return presentText(job, "preview", text);

  const call = describeResume(job, { resume: await shelve(job, shelf), confirm: true });
  const advice = `The same code again would repeat the writes that are done. Go on from here instead: ${call}`;
  return presentText(job, "preview", `${text.replace("Nothing was sent.", "These were not sent.")}\n${advice}`);
}

/** A call whose target is missing fails unasked, as a direct one does, and the script may catch that. */
function rejectMissing({ state }: Job, [call, ...others]: readonly ListedCall[], error: unknown): undefined {
  const request = state.pending.find(({ id }) => id === call?.requestId);
  const isMissing = error instanceof Failure && error.reason === "not-found";
  if (!isMissing || !call || !request || others.length > 0) throw error;
  state.pending = state.pending.filter((other) => other !== request);
  state.settled.push(toRejection(call.scope, request, error));
}

/** Sets `state.asking`, unless it turns out that there is nothing to ask. */
async function prepareQuestion(job: Job, { calls }: Outlook): Promise<void> {
  const { scope, state } = job;
  const question = await buildBatchQuestion(scope, calls).catch((error) => rejectMissing(job, calls, error));
  if (!question) return;
  const approvals: Approvals = {};
  for (const { digest } of calls) addApproval(approvals, digest);
  // The id binds the answer to this very list, whatever else has the same count and warnings.
  const id = crypto.randomUUID();
  state.asking = { id, approvals, question: { ...question, facts: [id] } };
  state.questions++;
}

function requireAsk({ options, scope }: Job): NonNullable<CallOptions["ask"]> {
  if (options.ask) return options.ask;
  const setting = `${getVariableName(scope.runtime.api, "CONFIRM")}=human`;
  throw new Failure(
    "declined",
    `The script stopped. ${setting} requires the person's consent, and this client cannot ask for it (elicitation). Use one that can.`,
  );
}

/** Whether the person has agreed. The script stays on the shelf until they answer. */
async function ask(job: Job, shelf: Shelf, name: string, asking: NonNullable<ScriptState["asking"]>) {
  const answer = await requireAsk(job)(asking.question);
  if (answer === "later") return false;
  const taken = await shelf.take(name);
  if (taken?.asking?.id !== asking.id) {
    if (taken) await shelf.put(name, taken);
    throw refuseStaleAnswer();
  }
  if (answer === "no") {
    throw new Failure("declined", "The script stopped. The person did not agree; do not try again unless they ask.");
  }
  const { state } = job;
  for (const [digest, count] of Object.entries(asking.approvals)) addApproval(state.approvals, digest, count);
  state.asking = undefined;
  job.pauseAt = Math.max(job.pauseAt, Date.now() + AFTER_ANSWER_MS);
  return true;
}

async function runJob(job: Job, shelf: Shelf, name: string): Promise<Result> {
  const { state } = job;
  while (true) {
    if (state.asking && !(await ask(job, shelf, name, state.asking))) {
      return presentText(job, "preview", "[preview] The script waits for the person's answer.");
    }
    const outlook = await advance(job);
    if (outlook === "ended") return presentEnd(job);
    if (outlook === "paused" || outlook.calls.length === 0) return pause(job, shelf);
    const mayRun = outlook.calls.every(({ required }) => {
      return !required.isBlocked && (state.isConfirmed || !required.needsConfirm);
    });
    if (!mayRun) return preview(job, shelf, outlook);
    const isOutOfRounds = state.questions >= LIMITS.questionsPerCall && Number.isFinite(job.pauseAt);
    if (isOutOfRounds) return pause(job, shelf);

    requireAsk(job);
    await prepareQuestion(job, outlook);
    if (state.asking) await shelf.put(name, state);
  }
}

/** A client drops the result of a call that it has cancelled, and may well make the call again. That one gets the record. */
async function runKeepingRecord(job: Job, shelf: Shelf, name: string): Promise<Result> {
  const { state, options } = job;
  try {
    return await runJob(job, shelf, name);
  } finally {
    const isResultLost = options.signal?.aborted && Number.isFinite(job.pauseAt) && !state.asking;
    if (isResultLost && hasWritten(state.ledger)) {
      const end = { error: { message: REPEATED, reason: "timeout" } };
      await shelf.put(name, { ...state, snapshot: undefined, pending: [], settled: [], end }).catch(() => {});
    }
  }
}

function explainFailure(scope: Scope, error: unknown): Failure {
  if (error instanceof LimitReached) return explainLimit(error.limit);
  return scope.signal?.aborted ? new Failure("timeout", CANCELLED) : toFailure(scope, error);
}

/** One call of `run_read_script` or `run_script`. It never rejects: a failure is a result. */
export async function runScript(
  service: Service,
  name: string,
  args: JsonObject,
  options: ScriptOptions,
): Promise<Result> {
  const scope = service.scope(name, options);
  const pauseAt = options.neverPauses ? Number.POSITIVE_INFINITY : Date.now() + LIMITS.pauseAfterMs;
  let job: Job | undefined;
  try {
    const input = readInput(args);
    const sandbox = await loadSandbox(service.runtime);
    const shelf = openShelf(scope, sandbox.version);
    const state = await findState(shelf, input, options);
    state.isConfirmed ||= input.isConfirmed;
    job = { service, scope, options, sandbox, state, isReadOnly: name === READ_SCRIPT, pauseAt };
    return await runKeepingRecord(job, shelf, nameCall(input));
  } catch (error) {
    const failure = explainFailure(scope, error);
    return job ? presentFailure(job, failure) : failed(failure);
  }
}
