import type { CatalogTool } from "../contract/catalog.ts";
import type { Context, CustomTool } from "../contract/extension.ts";
import { Failure, OUTCOME_UNKNOWN } from "../contract/failure.ts";
import { type Call, present } from "../present/present.ts";
import { type Result, textResult } from "../present/result.ts";
import { createContext } from "./context.ts";
import { passGate } from "./gate.ts";
import type { Arguments } from "./input/built-ins.ts";
import { check, refusal, unknownArguments } from "./input/check.ts";
import { describeRequest, showValue } from "./preview.ts";
import type { Payload } from "./reply/payload.ts";
import { CALL_DEADLINE_MS, type Scope } from "./scope.ts";

/** Lets a request that ran into the deadline report its own outcome before the whole call is given up. */
const GRACE_MS = 500;

/** Runs hand-written code with a context, and ends it at the deadline even if it ignores its signal. */
export async function withContext<Value>(
  scope: Scope,
  call: Call,
  work: (context: Context) => Value | Promise<Value>,
): Promise<Value> {
  const ended = new AbortController();
  const cancel = (): void => ended.abort();
  const timers: NodeJS.Timeout[] = [];
  const overdue = new Promise<never>((_, reject) => {
    const failure = (): void =>
      reject(
        new Failure(
          "timeout",
          `The call did not end in time.${call.route.danger === "read" ? "" : ` ${OUTCOME_UNKNOWN}`}`,
        ),
      );
    timers.push(setTimeout(cancel, CALL_DEADLINE_MS - GRACE_MS), setTimeout(failure, CALL_DEADLINE_MS));
  });
  if (scope.signal?.aborted) cancel();
  scope.signal?.addEventListener("abort", cancel);
  try {
    const deadline = Date.now() + CALL_DEADLINE_MS - GRACE_MS;
    return await Promise.race([work(createContext({ ...scope, deadline, signal: ended.signal }, call)), overdue]);
  } catch (error) {
    throw ended.signal.aborted && !(error instanceof Failure)
      ? new Failure("timeout", "The call was cancelled or ran out of time.")
      : error;
  } finally {
    timers.forEach(clearTimeout);
    scope.signal?.removeEventListener("abort", cancel);
    cancel();
  }
}

/** Presents what hand-written code returned, with the same redaction and budget as a reply. */
export function presentOwn(scope: Scope, call: Call, returned: unknown): Result {
  const { redactor } = scope;
  const isText = typeof returned === "string" || returned === undefined;
  const payload: Payload = isText
    ? { kind: "text", text: redactor.text(returned ?? "Done.") }
    : { kind: "json", value: redactor.value(returned) };
  return present(scope, call, { status: 200, headers: {}, payload });
}

/** One call of a hand-written tool. Its `run` starts only after the gate. */
export async function runCustom(scope: Scope, listed: CatalogTool, tool: CustomTool, args: Arguments): Promise<Result> {
  const known = Object.keys(listed.inputSchema.properties).filter((name) => name !== "confirm" && name !== "_fields");
  const unknown = unknownArguments(Object.keys(args.values), known);
  const { value, faults } = unknown.length ? { value: undefined, faults: unknown } : check(tool.input, args.values);
  if (faults.length) throw refusal(faults);

  const { danger, warning, ask, plan } = tool;
  const call = { route: tool, schema: listed.inputSchema, args };
  // Until the gate has decided, the code may describe calls but make none.
  const consult = <Value>(work: (context: Context) => Value): Promise<Value> =>
    withContext(scope, call, (context) => work({ ...context, call: tooEarly, authorize: tooEarly }));
  const describe = async (): Promise<string[]> => {
    if (plan) return describeRequest(scope, await consult((context) => plan(value, context)));
    const secrets = tool.secretArguments?.map((name) => ["$", name]);
    return [`Tool: ${tool.name}`, `Arguments: ${showValue(scope, scope.redactor.value(value, { secrets }))}`];
  };
  const concern = ask && (await consult((context) => ask(value, context)));
  const preview = await passGate(scope, {
    danger,
    warning,
    concern: concern && scope.redactor.text(concern),
    confirmed: args.confirmed,
    describe,
  });
  if (preview) return textResult("preview", preview);

  const returned = await withContext(scope, call, (context) => tool.run(value, context));
  return presentOwn(scope, call, returned);
}

function tooEarly(): never {
  throw new Failure("internal", "Only a tool's run may make calls; its plan and ask come before the gate.");
}
