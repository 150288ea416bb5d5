import type { Plan } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Operation } from "../contract/operation.ts";
import { toJson } from "../util/json.ts";
import { passGate } from "./gate.ts";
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

/** One call of a generated tool: arguments, gate, request, redacted reply. */
export async function runOperation(scope: Scope, call: Call, operation: Operation): Promise<Invoked> {
  const { args } = call;
  const input = toWireInput(operation, args.values, scope.runtime.fixed);
  // Two arguments may reach one place, as a whole object and as one of its fields do.
  const plan = { operation: raiseOperation(operation, input), input };
  refuseRedactedSecrets(scope, plan);
  const { danger, warning } = plan.operation;
  const preview = await passGate(scope, {
    danger,
    warning,
    confirmed: args.confirmed,
    plan: async () => plan,
    describe: () => describeRequest(scope, plan),
  });
  if (preview) return { kind: "preview", text: preview };

  // The person may have taken their time to answer.
  scope.deadline = Date.now() + CALL_DEADLINE_MS;
  return { kind: "reply", call: { ...call, route: plan.operation }, reply: await send(scope, plan) };
}
