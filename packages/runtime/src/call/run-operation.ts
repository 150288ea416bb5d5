import type { Plan } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation } from "../contract/operation.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { readPathParts, takesAnyParts } from "./files/open-body.ts";
import { passGate } from "./gate.ts";
import { addQuery, splitNext } from "./input/next.ts";
import { describeDropped } from "./input/unused.ts";
import { toWireInput } from "./input/wire.ts";
import type { Call, Invoked } from "./invoked.ts";
import { describeRequest } from "./preview.ts";
import { raiseOperation } from "./raise.ts";
import { REDACTED } from "./redactor.ts";
import { CALL_DEADLINE_MS, type Scope } from "./scope.ts";
import { send } from "./send.ts";

/** A model that reads, edits and writes back would otherwise replace each secret with our mark. */
export function refuseRedactedSecrets({ redactor }: Scope, { operation, input }: Plan): void {
  if (operation.danger === "read") return;
  const suspects = operation.secretText ? [toJson(input.body)] : redactor.secretsIn(input, operation);
  if (!suspects.some((text) => text.includes(REDACTED))) return;
  throw new Failure(
    "invalid",
    `Nothing was sent. The arguments hold "${REDACTED}", which would overwrite the real secret. Give its value, or leave the field out.`,
  );
}

function planCall({ runtime }: Scope, operation: Operation, given: JsonObject): Plan {
  const { values, query } = splitNext(operation, given);
  const input = toWireInput(operation, values, runtime.fixed);
  if (runtime.openFolder && takesAnyParts(operation)) input.body = readPathParts(input.body);
  // Two arguments may reach one place, as a whole object and as one of its fields do.
  const plan = { operation: raiseOperation(operation, input), input };
  return query ? addQuery(plan, query) : plan;
}

/** One call of a generated tool: arguments, gate, request, redacted reply. `given` still has the unused arguments. */
export async function runOperation(
  scope: Scope,
  call: Call,
  operation: Operation,
  given: JsonObject,
): Promise<Invoked> {
  const { args } = call;
  const plan = planCall(scope, operation, args.values);
  const note = describeDropped(operation, given, plan.input);
  refuseRedactedSecrets(scope, plan);
  const { danger, warning } = plan.operation;
  const preview = await passGate(scope, {
    danger,
    warning,
    confirmed: args.confirmed,
    savesTo: args.save,
    plan: async () => plan,
    describe: () => describeRequest(scope, plan),
  });
  if (preview) return { kind: "preview", text: preview };

  // The person may have taken their time to answer.
  scope.deadline = Date.now() + CALL_DEADLINE_MS;
  return { kind: "reply", call: { ...call, route: plan.operation, note }, reply: await send(scope, plan, call) };
}
