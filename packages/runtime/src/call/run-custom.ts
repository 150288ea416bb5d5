import type { Context, CustomTool, Plan, Resource } from "../contract/extension.ts";
import { Failure, OUTCOME_UNKNOWN } from "../contract/failure.ts";
import { listPathFiles } from "../contract/path-file.ts";
import { type Allowance, createContext } from "./context.ts";
import { passGate } from "./gate.ts";
import { check, refusal, unknownArguments } from "./input/check.ts";
import { type Call, createUnrepeatableCall, type Invoked, type MeasureRoom, type Replied } from "./invoked.ts";
import { describeArguments, describeRequest } from "./preview.ts";
import { joinRequests } from "./question.ts";
import type { Payload } from "./reply/payload.ts";
import { CALL_DEADLINE_MS, type Scope } from "./scope.ts";
import type { HeldSelection } from "./selection.ts";
import { spendRate } from "./transport/rate.ts";

/** Lets a request that ran into the deadline report its own outcome before the whole call is given up. */
const GRACE_MS = 500;

function describeOverrun({ danger }: Allowance): Failure {
  if (danger === "read") return new Failure("timeout", "The call did not end in time.");
  return new Failure("timeout", `The call did not end in time. ${OUTCOME_UNKNOWN}`);
}

/** Runs hand-written code with a context, and ends it at the deadline even if it ignores its signal. */
export async function withContext<Value>(
  scope: Scope,
  allowance: Allowance,
  work: (context: Context) => Value | Promise<Value>,
): Promise<Value> {
  const ended = new AbortController();
  const cancel = (): void => ended.abort();
  const timers = [setTimeout(cancel, CALL_DEADLINE_MS - GRACE_MS)];
  const overdue = new Promise<never>((_, reject) => {
    timers.push(setTimeout(() => reject(describeOverrun(allowance)), CALL_DEADLINE_MS));
  });
  if (scope.signal?.aborted) cancel();
  scope.signal?.addEventListener("abort", cancel);
  try {
    const deadline = Date.now() + CALL_DEADLINE_MS - GRACE_MS;
    const context = createContext({ ...scope, deadline, signal: ended.signal }, allowance);
    return await Promise.race([work(context), overdue]);
  } catch (error) {
    if (error instanceof Failure || !ended.signal.aborted) throw error;
    throw new Failure("timeout", "The call was cancelled or ran out of time.");
  } finally {
    timers.forEach(clearTimeout);
    scope.signal?.removeEventListener("abort", cancel);
    cancel();
  }
}

async function redactReturned({ redactor }: Scope, returned: unknown): Promise<Payload> {
  if (returned instanceof Blob) {
    const bytes = Buffer.from(await returned.arrayBuffer());
    return { kind: "bytes", bytes, mediaType: returned.type || "application/octet-stream" };
  }
  if (returned === undefined) return { kind: "text", text: "Done." };
  if (typeof returned === "string") return { kind: "text", text: redactor.text(returned) };
  return { kind: "json", value: redactor.value(returned) };
}

/** What hand-written code returns is treated as an API's reply from here on. */
async function toReply(scope: Scope, call: Call, returned: unknown, note?: string): Promise<Replied> {
  const payload = await redactReturned(scope, returned);
  return { kind: "reply", call, reply: { status: 200, headers: {}, payload, note } };
}

function checkArguments({ schema, args }: Call, tool: CustomTool): unknown {
  const known = Object.keys(schema.properties).filter((name) => name !== "confirm" && name !== "_fields");
  const unknown = unknownArguments(Object.keys(args.values), known);
  if (unknown.length) throw refusal(unknown);
  const { value, faults } = check(tool.input, args.values);
  if (faults.length) throw refusal(faults);
  return value;
}

function refuseEarlyCall(): never {
  throw new Failure("internal", "Only a tool's run may make calls; its plan and ask come before the gate.");
}

/** A selection counts as one write, so that the rate limit cannot leave it half done. */
async function prepayWrites(scope: Scope, writes: number): Promise<Scope> {
  await spendRate(scope, "write");
  return { ...scope, prepaid: { writes } };
}

/** One call of a hand-written tool. Its `run` starts only after the gate. */
export async function runCustom(scope: Scope, call: Call, tool: CustomTool, room: number): Promise<Invoked> {
  const value = checkArguments(call, tool);
  const { danger, warning, ask, plan, select, nameTarget } = tool;
  const uploads = listPathFiles(value);
  if (uploads.length) {
    const { loadUploads } = await import("./files/upload.ts");
    await loadUploads(scope, uploads);
  }

  function read<Value>(work: (context: Context) => Promise<Value>): Promise<Value> {
    return withContext(scope, { danger: "read", room }, work);
  }

  let selection: HeldSelection | undefined;
  if (select) {
    const { holdSelection } = await import("./selection.ts");
    const request = { args: value, confirmed: call.args.confirmed };
    selection = await holdSelection(scope, request, () => read((context) => select(value, context)));
    if (selection.ids.length === 0) {
      await selection.release();
      return toReply(scope, call, "Nothing matches, so nothing was changed.", selection.notice);
    }
  }
  const allowance = { danger, room, selected: selection?.ids };

  /** Until the gate has decided, the code may describe calls but make none. */
  function consult<Value>(work: (context: Context) => Value): Promise<Value> {
    return withContext(scope, allowance, (context) =>
      work({ ...context, call: refuseEarlyCall, save: refuseEarlyCall, authorize: refuseEarlyCall }),
    );
  }

  let plans: Plan[] | undefined;
  async function listPlans(): Promise<Plan[]> {
    plans ??= plan ? [await consult((context) => plan(value, context))].flat() : [];
    return plans;
  }

  async function describe(): Promise<string[]> {
    const requests: string[][] = [];
    for (const planned of await listPlans()) requests.push(await describeRequest(scope, planned));
    return requests.length > 0 ? joinRequests(requests) : describeArguments(scope, tool, value);
  }

  const concern = ask && (await consult((context) => ask(value, context)));
  const preview = await passGate(scope, {
    danger,
    warning,
    concern: concern && scope.redactor.text(concern),
    confirmed: call.args.confirmed,
    describe,
    plan: async () => (await listPlans())[0],
    name: nameTarget && (() => read((context) => nameTarget(value, context))),
    uploads,
    savesTo: call.args.save,
    selection: selection?.shown,
  }).catch(async (error: unknown) => {
    if (error instanceof Failure && error.reason === "declined") await selection?.release();
    throw error;
  });
  if (preview) return { kind: "preview", text: preview };
  const running = selection && danger !== "read" ? await prepayWrites(scope, selection.ids.length) : scope;
  await selection?.release();

  const returned = await withContext(running, allowance, (context) => tool.run(value, context));
  return toReply(scope, call, returned, selection?.notice);
}

/** A resource is hand-written code that may only read. */
export async function readResource(
  scope: Scope,
  resource: Resource,
  variables: Record<string, string>,
  measureRoom: MeasureRoom,
): Promise<Replied> {
  const call = createUnrepeatableCall(resource.name);
  const allowance: Allowance = { danger: "read", room: measureRoom(call) };
  const returned = await withContext(scope, allowance, (context) => resource.read(variables, context));
  return toReply(scope, call, returned);
}
