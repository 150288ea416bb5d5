import { Failure } from "../../contract/failure.ts";
import type { Operation, Place } from "../../contract/operation.ts";
import type { JsonObject } from "../../util/json.ts";

/** Any past this many stay unknown arguments, and are refused. */
const MAX_FURTHER_PROPERTIES = 1000;

function refuseTwoBodies(places: Readonly<Record<string, Place>>, values: JsonObject): void {
  const given = Object.entries(places).filter(([name, [part]]) => part === "body" && (values[name] ?? "") !== "");
  if (given.length < 2 || given.every(([, place]) => place.length > 1)) return;
  throw new Failure("invalid", "Nothing was sent. Give either the body's fields or the whole body.");
}

/** Where the body is open, gives each unknown argument a place in it. */
export function admitFurtherProperties(operation: Operation, values: JsonObject): Operation {
  const { body, arguments: plain = {}, special = {} } = operation;
  if (body?.xml || body?.listType) refuseTwoBodies(plain, values);
  if (!body?.open) return operation;
  const known = new Set([...Object.keys(plain), ...Object.keys(special), ...body.open.except]);
  if (operation.danger === "read") known.add("_next");
  const further = Object.keys(values).filter((name) => !known.has(name));
  const places = further.slice(0, MAX_FURTHER_PROPERTIES).map((name): [string, Place] => [name, ["body", name]]);
  return { ...operation, arguments: { ...plain, ...Object.fromEntries(places) } };
}
