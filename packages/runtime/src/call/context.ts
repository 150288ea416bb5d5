import { type Danger, isMoreDangerous } from "../contract/dangers.ts";
import type { Context, Plan, Reply, SendOptions, TargetId, Upstream } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation, WireInput } from "../contract/operation.ts";
import { choose } from "../credentials/choice.ts";
import { listSecrets } from "../settings/credentials.ts";
import { withCredentials } from "./authenticate.ts";
import { type Fault, refusal } from "./input/check.ts";
import { checkWireInput } from "./input/wire.ts";
import { raiseOperation } from "./raise.ts";
import { roundDecimals, truncate } from "./reply/accepted.ts";
import type { Payload } from "./reply/payload.ts";
import { buildUserAgent, resolveBaseUrl } from "./request/build.ts";
import { refuseRedactedSecrets } from "./run-operation.ts";
import type { Scope } from "./scope.ts";
import { send } from "./send.ts";
import { spendRate } from "./transport/rate.ts";

/** What hand-written code is allowed. */
export interface Allowance {
  /** The label that passed the offer rules and the gate. No call may be more dangerous. */
  danger: Danger;
  /** The bytes that it may return without being cut. */
  room: number;
  selected?: readonly TargetId[] | undefined;
}

function readData(operation: Operation, payload: Payload, { whole }: SendOptions): unknown {
  if (payload.kind === "text") return payload.text;
  if (payload.kind === "bytes") return payload.bytes;
  if (payload.kind === "empty") return undefined;
  const value = roundDecimals(payload.value);
  return whole ? value : truncate(operation, value);
}

/** The caller of a hand-written tool knows `title`, and not `body.title`. */
function dropLocation(fault: Fault): Fault {
  if (fault.path.length <= 1) return fault;
  return { ...fault, path: fault.path.slice(1) };
}

/** A caller who brings a key must never act with the operator's. */
function restrictToCaller(scope: Scope, upstream: Upstream | undefined): Upstream | undefined {
  const { credentials } = scope.caller;
  if (!upstream || !credentials) return upstream;
  const isSameServer = upstream.url === scope.upstream.url;
  return { ...upstream, credentials: isSameServer ? credentials : {} };
}

/**
 * The operations that hand-written code calls are offered on its tool's behalf: they need not be listed themselves, and
 * may be no more dangerous than the tool, so a caller gains nothing through them that the tool's label does not admit.
 */
export function createContext(
  scope: Scope & { signal: AbortSignal },
  { danger: cleared, room, selected = [] }: Allowance,
): Context {
  const { runtime, redactor } = scope;

  function plan(declared: Operation, given: WireInput, { upstream }: SendOptions = {}): Plan {
    const operation = raiseOperation(declared, given);
    if (isMoreDangerous(operation.danger, cleared)) {
      throw new Failure(
        "internal",
        `${scope.name} is labelled ${cleared}, but it calls ${operation.name}, which is ${operation.danger}. Raise its danger label in the overlay.`,
      );
    }
    const { input, faults } = checkWireInput(operation, given, runtime.fixed);
    if (faults.length) throw refusal(faults.map(dropLocation));
    const target = restrictToCaller(scope, upstream);
    redactor.hide(Object.values(target?.credentials ?? {}).flatMap(listSecrets));
    const planned = { operation, input, upstream: target };
    refuseRedactedSecrets(scope, planned);
    return planned;
  }

  // The first signature is the document's promise about the reply, which is deliberately not checked.
  function call<Input extends WireInput, Data>(
    operation: Operation<Input, Data>,
    input: Input,
    options?: SendOptions,
  ): Promise<Reply<Data>>;
  async function call(operation: Operation, input: WireInput, options: SendOptions = {}): Promise<Reply<unknown>> {
    const { status, headers, payload } = await send(scope, plan(operation, input, options), options);
    const { "set-cookie": _secret, ...visible } = headers;
    return { status, headers: visible, data: readData(operation, payload, options) };
  }

  // Only secrets change, and they become text, as they do in a reply.
  function redact<Value>(value: Value): Value;
  function redact(value: unknown): unknown {
    return redactor.value(value);
  }

  return {
    env: runtime.env,
    signal: scope.signal,
    deadline: scope.deadline,
    maxResultBytes: room,
    selected,
    call,
    plan,
    redact,
    async save(operation, input, path, options) {
      const { sendSaving } = await import("./files/save.ts");
      return sendSaving(scope, plan(operation, input, options), path);
    },
    async authorize(path, auth) {
      await spendRate(scope);
      const bare = {
        method: "GET",
        url: resolveBaseUrl(runtime, scope.upstream) + path,
        headers: new Map([["user-agent", buildUserAgent(runtime)]]),
      };
      const { url, headers } = await withCredentials(scope, scope.upstream, choose(auth, scope.upstream), bare);
      return { url, headers: Object.fromEntries(headers) };
    },
    progress: (done, total, message) => scope.progress?.(done, total, message && redactor.text(message)),
  };
}
