import * as z from "zod";
import { Failure } from "../../contract/failure.ts";
import { isObject, parseJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";

const MAX_DEPTH = 100;

export interface Fault {
  path: readonly PropertyKey[];
  message: string;
  isMissing: boolean;
}

/** zod reads inherited properties, so on a plain object it would find a `constructor` that nobody gave. */
function withoutPrototypes(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH) throw new Failure("invalid", `The arguments nest more than ${MAX_DEPTH} levels deep.`);
  if (Array.isArray(value)) return value.map((item) => withoutPrototypes(item, depth + 1));
  if (!isObject(value)) return value;
  const copy: Record<string, unknown> = Object.create(null);
  for (const key of Object.keys(value)) copy[key] = withoutPrototypes(value[key], depth + 1);
  return copy;
}

function issuesOf(schema: z.core.$ZodType, value: unknown): z.core.$ZodIssue[] {
  return z.safeParse(schema, withoutPrototypes(value), { reportInput: true }).error?.issues ?? [];
}

export function accepts<Value>(schema: z.core.$ZodType<Value>, value: unknown): value is Value {
  return issuesOf(schema, value).length === 0;
}

function decodeText(schema: z.core.$ZodType, text: string): unknown {
  const value = parseJson(text);
  if (value === undefined || value === null || typeof value === "string") return text;
  // A string that is only too short or off its pattern was meant as a string.
  const isWrongType = issuesOf(schema, text).some(({ code }) => /^(invalid_(type|value|union)|custom)$/.test(code));
  return isWrongType && !(schema instanceof z.ZodString || schema instanceof z.ZodEnum) ? decode(schema, value) : text;
}

/** Decodes values that arrived as JSON text, at any depth, where the schema allows no string. */
function decode(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodNullable || schema instanceof z.ZodLazy) {
    return decode(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodUnion) {
    if (accepts(schema, value)) return value;
    for (const option of schema.options) {
      const decoded = decode(option, value);
      if (decoded !== value && accepts(option, decoded)) return decoded;
    }
    return value;
  }
  if (schema instanceof z.ZodIntersection) return decode(schema.def.right, decode(schema.def.left, value));
  if (typeof value === "string") return decodeText(schema, value);
  if (Array.isArray(value)) {
    if (schema instanceof z.ZodArray) return value.map((item) => decode(schema.element, item));
    if (!(schema instanceof z.ZodTuple)) return value;
    return value.map((item, index) => decode(schema.def.items[index] ?? schema.def.rest ?? z.unknown(), item));
  }
  if (!isObject(value) || !(schema instanceof z.ZodObject || schema instanceof z.ZodRecord)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, member]) => {
      const inner =
        schema instanceof z.ZodRecord
          ? schema.valueType
          : (own<z.core.$ZodType>(schema.shape, key) ?? schema.def.catchall);
      return [key, inner ? decode(inner, member) : member];
    }),
  );
}

/** A union's own message says nothing, so it reports the branch that came closest. */
function faultsOf(issue: z.core.$ZodIssue, parent: readonly PropertyKey[] = []): Fault[] {
  const path = [...parent, ...issue.path];
  if (issue.input === undefined && issue.code !== "unrecognized_keys")
    return [{ path, message: "is required", isMissing: true }];
  if (issue.code !== "invalid_union" || !issue.errors.length)
    return [{ path, message: issue.message, isMissing: false }];
  const distance = (branch: z.core.$ZodIssue[]): number =>
    branch.reduce((sum, { code, path }) => sum + (path.length ? (code === "invalid_value" ? 10 : 1) : 100), 0);
  const closest = issue.errors.reduce((best, branch) => (distance(branch) < distance(best) ? branch : best));
  return closest.flatMap((inner) => faultsOf(inner, path));
}

/** Gives the value to send, which is the caller's own and not zod's copy, and what is wrong with it. */
export function check(schema: z.core.$ZodType, given: unknown): { value: unknown; faults: Fault[] } {
  if (accepts(schema, given)) return { value: given, faults: [] };
  const value = decode(schema, given);
  return { value, faults: issuesOf(schema, value).flatMap((issue) => faultsOf(issue)) };
}

const MAX_FAULTS_SHOWN = 10;

export function refusal(faults: readonly Omit<Fault, "isMissing">[]): Failure {
  const lines = faults
    .slice(0, MAX_FAULTS_SHOWN)
    .map(({ path, message }) => `${path.map(String).join(".") || "arguments"}: ${message}`);
  if (faults.length > lines.length) lines.push(`and ${faults.length - lines.length} more`);
  return new Failure("invalid", `Nothing was sent. Correct these arguments:\n${lines.join("\n")}`);
}

export function unknownArguments(given: readonly string[], known: readonly string[]): Fault[] {
  const message = `unknown argument; ${known.length ? `this tool takes ${known.join(", ")}` : "this tool takes none"}`;
  const unknown = given.filter((name) => !known.includes(name));
  return unknown.map((name, index) => ({
    path: [name],
    message: index ? "unknown argument" : message,
    isMissing: false,
  }));
}
