// Finds the field by which a 2xx reply says that the call has failed.
import type { Route } from "@opmint/runtime/contract";
import { type ListedOperation, resolve, type Schema } from "../../document/types.ts";
import type { Context } from "../context.ts";
import { splitWords } from "../names.ts";

const FLAG_NAME = /^(?:is)?(?:ok|success|successful|succeeded)$/;
const STATUS_NAME = /^(?:status|stat|result|outcome)$/;
const SUCCESS_WORD = /^(?:ok|success)$/i;
const FAILURE_WORD = /^(?:error|fail|failed|failure)$/i;
const ERROR_NAME = /^err(?:ors?)?(?:code|message|msg)?$/;

/** What the forms of a reply say of one of their own properties. */
interface Declared {
  isBoolean: boolean;
  /** The values that `const` and `enum` allow. */
  values: unknown[];
}

const foldName = (name: string): string => splitWords(name).join("");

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

export function findFailureFlag(operation: ListedOperation, context: Context): Route["failsWhen"] {
  const statuses = Object.keys(operation.responses);
  const successes = statuses.filter((status) => status.startsWith("2"));
  const others = statuses.filter((status) => !status.startsWith("2"));
  const onSuccess = readProperties(operation, successes, context);
  const onFailure = readProperties(operation, others, context);
  // In a record, such as a job's, `success: false` is the data that was asked for.
  const names = [...onSuccess.keys()].map(foldName);
  const isRecord = names.includes("id");
  const explainsErrors = names.some((name) => ERROR_NAME.test(name));

  for (const [name, { isBoolean, values }] of onSuccess) {
    const failureValues = onFailure.get(name)?.values ?? [];
    if (FLAG_NAME.test(foldName(name))) {
      const mustBeTrue = values.includes(true) && !values.includes(false);
      const isEnvelope = !isRecord && (explainsErrors || onFailure.has(name));
      if (mustBeTrue || (isEnvelope && (isBoolean || values.includes(true)))) return { field: [name], is: [false] };
    }
    const isOnlySuccess = values.length > 0 && values.every((value) => value === true || SUCCESS_WORD.test(`${value}`));
    const is = [...new Set(failureValues)].filter((value) => value === false || FAILURE_WORD.test(`${value}`));
    if (isOnlySuccess && is.length > 0) return { field: [name], is };
  }
  return undefined;
}
