import type { NumberSchema, Pattern, Schema } from "../schema/types.ts";
import { visitSchema } from "../schema/visitor.ts";

type Bound = number | bigint | undefined;

/** A keyword that restricts a value, and which way. */
type Limit =
  | { is: "lower" | "upper"; value: Bound }
  | { is: "step"; value: number | undefined }
  /** Only its absence is known to allow more. */
  | { is: "opaque"; value: string | true | undefined };

export interface LimitChange {
  isNarrower: boolean;
  /** Such as `maximum 9 to 5`. */
  detail: string;
}

/** An integer's bound past 2^53 is held apart, as digits. */
export function readBound(schema: NumberSchema, side: "minimum" | "maximum"): Bound {
  const digits = schema.exact?.[side];
  return digits === undefined ? schema[side] : BigInt(digits);
}

/** Whether a pattern has the flag `u` follows from its source, so that flag alone is not shown. */
function describePattern({ source, flags }: Pattern): string {
  const chosen = flags.replace("u", "");
  return chosen ? `(?${chosen})${source}` : source;
}

function listNumberLimits(schema: NumberSchema): Record<string, Limit> {
  return {
    minimum: { is: "lower", value: readBound(schema, "minimum") },
    exclusiveMinimum: { is: "lower", value: schema.exclusiveMinimum },
    maximum: { is: "upper", value: readBound(schema, "maximum") },
    exclusiveMaximum: { is: "upper", value: schema.exclusiveMaximum },
    "multiple of": { is: "step", value: schema.multipleOf },
  };
}

/** By the name that a report gives each. */
function listLimits(schema: Schema): Record<string, Limit> {
  const none = (): Record<string, Limit> => ({});
  return visitSchema<Record<string, Limit>>(schema, {
    any: none,
    never: none,
    null: none,
    boolean: none,
    enum: none,
    union: none,
    ref: none,
    number: listNumberLimits,
    integer: listNumberLimits,
    string: ({ minLength, maxLength, maxBytes, pattern }) => ({
      minLength: { is: "lower", value: minLength },
      maxLength: { is: "upper", value: maxLength },
      maxBytes: { is: "upper", value: maxBytes },
      pattern: { is: "opaque", value: pattern && describePattern(pattern) },
    }),
    file: ({ maxBytes }) => ({ maxBytes: { is: "upper", value: maxBytes } }),
    array: ({ minItems, maxItems, unique }) => ({
      minItems: { is: "lower", value: minItems },
      maxItems: { is: "upper", value: maxItems },
      "unique items": { is: "opaque", value: unique },
    }),
    object: ({ minProperties, maxProperties }) => ({
      minProperties: { is: "lower", value: minProperties },
      maxProperties: { is: "upper", value: maxProperties },
    }),
  });
}

function isNarrower(before: Limit, after: Limit): boolean {
  if (after.value === undefined) return false;
  if (before.value === undefined) return true;
  if (before.is === "lower" && after.is === "lower") return after.value > before.value;
  if (before.is === "upper" && after.is === "upper") return after.value < before.value;
  if (before.is === "step" && after.is === "step") return before.value % after.value !== 0;
  return true;
}

/** Between two bounds, an integer's size allows nothing more. */
function isBounded(schema: NumberSchema): boolean {
  return readBound(schema, "minimum") !== undefined && readBound(schema, "maximum") !== undefined;
}

function compareSizes(before: NumberSchema, after: NumberSchema): LimitChange[] {
  if (before.wide === after.wide) return [];
  if (before.wide) return isBounded(after) ? [] : [{ isNarrower: true, detail: "size 64 bits to 53 bits" }];
  return isBounded(before) ? [] : [{ isNarrower: false, detail: "size 53 bits to 64 bits" }];
}

/** Compares the keywords that hold no further schema, for two schemas of one type. */
export function compareLimits(before: Schema, after: Schema): LimitChange[] {
  const changes: LimitChange[] = [];
  if (before.kind !== after.kind) {
    changes.push({ isNarrower: after.kind === "integer", detail: `type ${before.kind} to ${after.kind}` });
  }
  const newLimits = listLimits(after);
  for (const [name, old] of Object.entries(listLimits(before))) {
    const next = newLimits[name];
    if (!next || old.value === next.value) continue;
    const detail = `${name} ${old.value ?? "none"} to ${next.value ?? "none"}`;
    changes.push({ isNarrower: isNarrower(old, next), detail });
  }
  if (before.kind === "integer" && after.kind === "integer") changes.push(...compareSizes(before, after));
  return changes;
}
