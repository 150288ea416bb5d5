import { DANGERS } from "../contract/catalog.ts";
import type { Context, Plan, Reply, SendOptions } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation, WireInput } from "../contract/operation.ts";
import { choose, withCredentials } from "../credentials/choice.ts";
import { type Call, roomFor } from "../present/present.ts";
import { listSecrets } from "../settings/credentials.ts";
import { refusal } from "./input/check.ts";
import { checkWireInput } from "./input/wire.ts";
import { truncate } from "./reply/accepted.ts";
import type { Payload } from "./reply/payload.ts";
import { buildUserAgent, resolveBaseUrl } from "./request/build.ts";
import { refuseRedactedSecrets } from "./run-operation.ts";
import type { Scope } from "./scope.ts";
import { send } from "./send.ts";
import { spendRate } from "./transport/rate.ts";

function dataOf(operation: Operation, payload: Payload, { whole }: SendOptions): unknown {
  if (payload.kind === "json") return whole ? payload.value : truncate(operation, payload.value);
  return payload.kind === "text" ? payload.text : payload.kind === "bytes" ? payload.bytes : undefined;
}

/** No call made with this context may be more dangerous than the tool that it is for. */
export function createContext(scope: Scope & { signal: AbortSignal }, asked: Call): Context {
  const { runtime, redactor } = scope;
  const cleared = asked.route.danger;

  function plan(operation: Operation, given: WireInput, { upstream }: SendOptions = {}): Plan {
    if (DANGERS.indexOf(operation.danger) > DANGERS.indexOf(cleared)) {
      throw new Failure(
        "internal",
        `${scope.name} is labelled ${cleared}, but it calls ${operation.name}, which is ${operation.danger}. Raise its danger label in the overlay.`,
      );
    }
    const { input, faults } = checkWireInput(operation, given);
    if (faults.length)
      throw refusal(faults.map((fault) => ({ ...fault, path: fault.path.slice(fault.path.length > 1 ? 1 : 0) })));
    // A caller who brings a key must never act with the operator's.
    const own =
      upstream && scope.caller.credentials
        ? { ...upstream, credentials: upstream.url === scope.upstream.url ? scope.caller.credentials : {} }
        : upstream;
    redactor.hide(Object.values(own?.credentials ?? {}).flatMap(listSecrets));
    const planned = { operation, input, upstream: own };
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
    return { status, headers: visible, data: dataOf(operation, payload, options) };
  }

  return {
    env: runtime.env,
    signal: scope.signal,
    deadline: scope.deadline,
    maxResultBytes: roomFor(scope, asked),
    call,
    plan,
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
