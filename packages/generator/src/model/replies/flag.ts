// Finds the field by which a 2xx reply says that the call has failed.
import type { Route } from "@opmint/runtime/contract";
import { type ListedOperation, resolve, type Schema } from "../../document/types.ts";
import type { Context } from "../context.ts";
import { foldName } from "../names.ts";

const FLAG_NAME = /^(?:is)?(?:ok|success|successful|succeeded)$/;
const STATUS_NAME = /^(?:status|stat|result|outcome)$/;
const SUCCESS_WORD = /^(?:ok|success)$/i;
const FAILURE_WORD = /^(?:error|fail|failed|failure)$/i;
const ERROR_NAME = /^err(?:ors?)?(?:code|message|msg)?$/;
const ENVELOPE_NAME = /^(?:data|results?|response|payload|messages?|msg|reason|code|meta|warnings?|requestid)$/;

/** What the forms of a reply say of one of their own properties. */
interface Declared {
  isBoolean: boolean;
  /** The values that `const` and `enum` allow. */
  values: unknown[];
}

/** A schema and all that it is composed of. */
function listParts(roots: Schema[], { document }: Context): Schema[] {
  const reached = new Set(roots);
  const parts: Schema[] = [];
  for (const schema of reached) {
    const part = resolve(document, schema);
    parts.push(part);
    for (const inner of [part.allOf, part.anyOf, part.oneOf].flatMap((list) => list ?? [])) reached.add(inner);
  }
  return parts;
}

/** Reads the document's own schemas: to normalise a failure's would add it to the generated types. */
function readProperties(operation: ListedOperation, statuses: string[], context: Context): Map<string, Declared> {
  const media = statuses.flatMap((status) => Object.values(operation.responses[status]?.content ?? {}));
  const roots = media.flatMap(({ schema }) => schema ?? []);
  const found = new Map<string, Declared>();
  for (const { properties = {} } of listParts(roots, context)) {
    for (const [name, schema] of Object.entries(properties)) {
      const declared = found.get(name) ?? { isBoolean: false, values: [] };
      found.set(name, declared);
      if (!FLAG_NAME.test(foldName(name)) && !STATUS_NAME.test(foldName(name))) continue;
      for (const part of listParts([schema], context)) {
        declared.isBoolean ||= [part.type].flat().includes("boolean");
        declared.values.push(...(part.const === undefined ? (part.enum ?? []) : [part.const]));
      }
    }
  }
  return found;
}

const isSuccessValue = (value: unknown): boolean => value === true || SUCCESS_WORD.test(String(value));
const isFailureValue = (value: unknown): boolean => value === false || FAILURE_WORD.test(String(value));

/** Whether a reply with these other fields speaks of the call. In a record, such as a job's, a flag is data. */
function isEnvelope(siblings: string[], method: string): boolean {
  if (siblings.includes("id")) return false;
  if (siblings.some((name) => ERROR_NAME.test(name))) return true;
  // A read that gives nothing but a flag, as a health check does, was made to learn it.
  if (siblings.length === 0) return method.toUpperCase() !== "GET";
  return siblings.every((name) => ENVELOPE_NAME.test(name));
}

export function findFailureFlag(operation: ListedOperation, context: Context): Route["failsWhen"] {
  const statuses = Object.keys(operation.responses);
  const successes = statuses.filter((status) => status.startsWith("2"));
  const others = statuses.filter((status) => !status.startsWith("2"));
  const onSuccess = readProperties(operation, successes, context);
  const onFailure = readProperties(operation, others, context);

  for (const [name, { isBoolean, values }] of onSuccess) {
    const isFlag = FLAG_NAME.test(foldName(name));
    if (!isFlag && values.length === 0) continue;
    const siblings = [...onSuccess.keys()].filter((other) => other !== name).map(foldName);
    const speaksOfCall = isEnvelope(siblings, operation.method) || (onFailure.has(name) && !siblings.includes("id"));
    if (isFlag) {
      const mustBeTrue = values.includes(true) && !values.includes(false);
      if (mustBeTrue || (speaksOfCall && (isBoolean || values.includes(true)))) return { field: [name], is: [false] };
    }
    // A status that may also be `pending` or the like is the state of something else.
    const otherValues = values.filter((value) => !isSuccessValue(value));
    const isVerdict = values.some(isSuccessValue) && otherValues.every(isFailureValue);
    if (!isVerdict || (otherValues.length > 0 && !speaksOfCall)) continue;
    const is = [...new Set([...otherValues, ...(onFailure.get(name)?.values ?? [])])].filter(isFailureValue);
    if (is.length > 0) return { field: [name], is };
  }
  return undefined;
}
