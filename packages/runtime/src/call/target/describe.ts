import type { Plan } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import type { LoadOperation, Operation } from "../../contract/operation.ts";
import type { Target } from "../../contract/target.ts";
import { isObject, toJson } from "../../util/json.ts";
import { type FieldPath, own, valueAt } from "../../util/paths.ts";
import type { Attempt } from "../gate.ts";
import type { Scope } from "../scope.ts";
import { quote, type Sighting } from "../wording.ts";
import { warnOfOwnTarget } from "./own.ts";
import { type Reads, readTarget, SAMPLE_ONLY, Unread } from "./read.ts";

const MAX_VALUE_LENGTH = 200;

function nameRecord(record: unknown, fields: readonly FieldPath[]): string | undefined {
  const values = fields.map((field) => valueAt(record, field));
  const scalars = values.filter((value) => value !== undefined && typeof value !== "object" && value !== "");
  const [first, ...others] = new Set(scalars.map((value) => quote(value)));
  return others.length > 0 ? `${first} (${others.join(", ")})` : first;
}

/** Whether the body describes the target itself, and not something that is added to it. */
function isUpdate({ method, path }: Operation, from: Operation, match: string | undefined): boolean {
  if (method === "DELETE") return false;
  if (path === from.path) return true;
  const variables = [...path.matchAll(/\{([^{}]+)\}/g)];
  return path.endsWith("}") && variables.every(([variable, name]) => name === match || from.path.includes(variable));
}

/** A line for each field that changes. Both sides are redacted first, so no line tells whether a secret was guessed. */
function listChanges(
  { redactor }: Scope,
  { operation, input }: Plan,
  record: unknown,
): Pick<Sighting, "lines" | "facts"> {
  const body = redactor.value(input.body, operation);
  const lines: string[] = [];
  const facts: string[] = [];
  if (!isObject(body) || !isObject(record)) return { lines, facts };
  for (const [field, value] of Object.entries(body)) {
    const old = own(record, field);
    if (old === undefined) continue;
    facts.push(toJson([field, old]));
    if (toJson(old) === toJson(value)) continue;
    const label = /^[\w.-]+$/.test(field) ? field : quote(field);
    lines.push(`Change ${label}: ${quote(old, MAX_VALUE_LENGTH)} → ${quote(value, MAX_VALUE_LENGTH)}`);
  }
  return { lines, facts };
}

async function sightPlanned(scope: Scope, plan: Plan, target: Target<LoadOperation>, reads: Reads): Promise<Sighting> {
  const { record, redacted, from } = await readTarget(scope, plan, target, reads);
  const shown = scope.redactor.value(redacted, plan.operation);
  const sighting: Sighting = { name: nameRecord(shown, target.name ?? []) };
  if (isUpdate(plan.operation, from, target.match)) Object.assign(sighting, listChanges(scope, plan, shown));
  if (target.own) sighting.warning = await warnOfOwnTarget(scope, { plan, record, ownership: target.own }, reads);
  return sighting;
}

async function sightHandWritten(scope: Scope, name: NonNullable<Attempt["name"]>, reads: Reads): Promise<Sighting> {
  if (reads.replies.size >= reads.limit) throw new Unread(SAMPLE_ONLY);
  reads.limit--;
  const text = await name();
  return { name: text ? quote(scope.redactor.text(text)) : undefined };
}

/** The same words for the same fault each time, and none of the API's, since the answer is bound to them. */
function explainUnread(error: unknown): string {
  if (error instanceof Unread) return error.message;
  if (!(error instanceof Failure)) throw error;
  return error.status ? `the read failed with status ${error.status}` : `the read failed (${error.reason})`;
}

/** What the API says of a call's target now. Throws `not-found` if it is gone. */
export async function sightTarget(scope: Scope, attempt: Attempt, reads: Reads): Promise<Sighting> {
  if (attempt.selection) return {};
  const plan = await attempt.plan?.();
  const target = plan?.operation.target;
  try {
    if (attempt.name) return await sightHandWritten(scope, attempt.name, reads);
    return plan && target ? await sightPlanned(scope, plan, target, reads) : {};
  } catch (error) {
    // A batch says how many targets it has, and shows the others by their ids.
    if (error instanceof Unread && error.message === SAMPLE_ONLY) return {};
    const isGone = error instanceof Failure && error.reason === "not-found";
    if (!isGone) return { warning: `The target could not be read: ${explainUnread(error)}.` };
    if (target?.creates) return { lines: ["It does not exist yet."], facts: ["absent"] };
    throw new Failure("not-found", `Nothing was changed, and nobody was asked. ${error.message}`, error.status);
  }
}
