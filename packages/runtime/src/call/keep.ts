import type { Plan } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Keep } from "../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../util/json.ts";
import { findList } from "../util/list.ts";
import { own } from "../util/paths.ts";
import { deliver } from "./deliver.ts";
import { checkWireInput } from "./input/wire.ts";
import { accept } from "./reply/accepted.ts";
import { makeCall, resolveBaseUrl } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { lockTarget } from "./transport/lock.ts";

export function fieldsToKeep({ operation: { keep }, input: { body } }: Plan): string[] {
  if (!keep) return [];
  return keep.fields.filter((field) => !isObject(body) || own(body, field) === undefined);
}

/** Names what is updated by how it is read, so that all operations on one thing share a lock, whoever calls them. */
function nameTarget(scope: Scope, { input, upstream = scope.upstream }: Plan, { from, match }: Keep): string {
  const readValue = (name: string): string => String(own(input.path, name));
  const path = from.path.replace(/\{([^{}]+)\}/g, (_, name: string) => readValue(name));
  return toJson([resolveBaseUrl(scope.runtime, upstream, from), path, match ? readValue(match) : null]);
}

/** Reads past the cache and before redaction: a stale or redacted value would be written back. */
async function readCurrent(scope: Scope, plan: Plan, { from, match }: Keep): Promise<JsonObject> {
  const { path = {} } = plan.input;
  // With its fixed values, or it could read the record of another tenant.
  const { input } = checkWireInput(from, { path }, scope.runtime.fixed);
  const read = { ...plan, operation: from, input };
  const upstream = plan.upstream ?? scope.upstream;
  const reply = await makeCall(scope.runtime, upstream, read, (request) => deliver(scope, read, request));
  const { payload } = accept(scope, from, reply);
  const value = payload.kind === "json" ? payload.value : undefined;
  if (!match) {
    if (isObject(value)) return value;
    throw new Failure("malformed", `Nothing was changed: ${from.name} gave no object.`);
  }
  const id = own(path, match);
  const entry = findList(value)?.items.find((item) => isObject(item) && String(own(item, match)) === String(id));
  if (isObject(entry)) return entry;
  throw new Failure("not-found", `Nothing was changed: ${from.name} has no entry with ${match} ${toJson(id)}.`);
}

function fillIn(plan: Plan, fields: string[], current: JsonObject): Plan {
  const held = fields.map((field) => [field, own(current, field)]);
  const kept = Object.fromEntries(held.filter(([, value]) => value !== undefined && value !== null));
  const given = isObject(plan.input.body) ? plan.input.body : {};
  return { ...plan, input: { ...plan.input, body: { ...kept, ...given } } };
}

/**
 * Runs `write` with the current values of the fields that the caller left out. The target is locked from the read to
 * the end of the write, since an update in between would be undone. One that gives every field locks it too.
 */
export async function updateKeeping<Result>(
  scope: Scope,
  plan: Plan,
  keep: Keep,
  write: (whole: Plan) => Promise<Result>,
): Promise<Result> {
  const fields = fieldsToKeep(plan);
  const unlock = await lockTarget(scope, nameTarget(scope, plan, keep));
  try {
    if (!fields.length) return await write(plan);
    if (!unlock) {
      const problem = "the server's store is down, so this update could undo another one";
      throw new Failure("network", `Nothing was changed: ${problem}. Try again, or also give ${fields.join(", ")}.`);
    }
    return await write(fillIn(plan, fields, await readCurrent(scope, plan, keep)));
  } finally {
    await unlock?.();
  }
}
