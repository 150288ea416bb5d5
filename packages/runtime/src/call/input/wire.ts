import type { Operation, Place, WireInput } from "../../contract/operation.ts";
import { type FixedValues, NO_FIXED_VALUES } from "../../settings/fixed.ts";
import { isObject, type JsonObject } from "../../util/json.ts";
import { own, valueAt, withValueAt } from "../../util/paths.ts";
import { check, type Fault, refusal, unknownArguments } from "./check.ts";
import { applyFixedValues, isFixedHeader } from "./fixed.ts";

const PARAMETER_LOCATIONS = ["path", "query", "header", "cookie", "basic"] as const;

function asWireInput(value: unknown): WireInput {
  const input: WireInput = {};
  if (!isObject(value)) return input;
  for (const location of PARAMETER_LOCATIONS) {
    const part = value[location];
    if (isObject(part)) input[location] = part;
  }
  if (value.body !== undefined) input.body = value.body;
  return input;
}

/** Renames a fault's place on the wire to the argument that the caller knows. */
function renameToArgument(fault: Fault, { arguments: plain = {}, special = {} }: Operation): Fault {
  const places = Object.entries(plain);
  for (const [name, argument] of Object.entries(special)) if ("to" in argument) places.push([name, argument.to]);
  const found = places.find(([, place]) => place.every((key, index) => key === fault.path[index]));
  return found ? { ...fault, path: [found[0], ...fault.path.slice(found[1].length)] } : fault;
}

/** A field that `keep` fills in from the current record may be left out. */
function isKept({ keep }: Operation, { isMissing, path: [location, field, deeper] }: Fault): boolean {
  return isMissing && location === "body" && deeper === undefined && keep?.fields.includes(String(field)) === true;
}

/** Checks values that already have their wire names, as hand-written code gives them. */
export function checkWireInput(
  operation: Operation,
  given: unknown,
  fixed: FixedValues = NO_FIXED_VALUES,
): { input: WireInput; faults: Fault[] } {
  let input: unknown = applyFixedValues(operation, asWireInput(given), fixed);
  for (const { to, value } of operation.implied ?? []) {
    const isLeftOut = valueAt(input, to) === undefined && !isFixedHeader(to, fixed);
    if (isLeftOut) input = withValueAt(input, to, value);
  }
  const isExcused = (fault: Fault): boolean => isKept(operation, fault) || isFixedHeader(fault.path, fixed);
  const { value, faults } = check(operation.input, input, isExcused);
  return { input: asWireInput(value), faults };
}

/** Puts flat arguments in their places on the wire, and refuses any that are unknown or break the schema. */
export function toWireInput(operation: Operation, values: JsonObject, fixed: FixedValues = NO_FIXED_VALUES): WireInput {
  const { arguments: plain = {}, special = {}, body } = operation;
  const offered = Object.entries(plain).filter(([, place]) => !isFixedHeader(place, fixed));
  const faults = unknownArguments(Object.keys(values), [...offered.map(([name]) => name), ...Object.keys(special)]);
  const placed: [Place, unknown][] = offered.map(([name, place]) => [place, own(values, name)]);
  for (const [name, argument] of Object.entries(special)) {
    const { value, faults: found } = check(argument.schema, own(values, name));
    faults.push(...found.map((fault) => ({ ...fault, path: [name, ...fault.path] })));
    if (found.length || !("to" in argument)) continue;
    if (argument.whenTrue === undefined) placed.push([argument.to, value]);
    else placed.push([argument.to, value === true ? argument.whenTrue : undefined]);
  }

  const isWholeBody = placed.some(([place]) => place[0] === "body" && place.length === 1);
  let given: unknown = body?.required && !isWholeBody ? { body: {} } : {};
  for (const [place, value] of placed) if (value !== undefined) given = withValueAt(given, place, value);

  const { input, faults: onWire } = checkWireInput(operation, given, fixed);
  faults.push(...onWire.map((fault) => renameToArgument(fault, operation)));
  if (faults.length) throw refusal(faults);
  return input;
}
