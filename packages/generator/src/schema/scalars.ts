import type { Schema as Raw, SchemaType } from "../document/types.ts";
import { compact } from "../util/json.ts";
import { distinct, ifAny } from "../util/values.ts";
import { isLinearInJavaScript } from "./backtracking.ts";
import { collectKeyword } from "./parts.ts";
import { translatePattern } from "./patterns.ts";
import { translateToRe2 } from "./re2.ts";
import type { NumberSchema, Pattern, Primitive, Rule, StringSchema } from "./types.ts";

export const greatest = (values: number[]): number | undefined => (values.length ? Math.max(...values) : undefined);
export const least = (values: number[]): number | undefined => (values.length ? Math.min(...values) : undefined);

type Warn = (message: string, pattern: string) => void;

function readPattern(written: string, warn: Warn): Pattern | undefined {
  const pattern = translatePattern(written);
  if (!pattern) {
    warn("A pattern that JavaScript cannot read is not checked", written);
    return undefined;
  }
  if (!isLinearInJavaScript(pattern) && !translateToRe2(pattern).isExact) {
    warn("A pattern is checked only as far as is possible in linear time", written);
  }
  return pattern;
}

export function readString(parts: Raw[], warn: Warn): StringSchema {
  const [pattern, ...more] = distinct(collectKeyword(parts, "pattern")).flatMap((one) => readPattern(one, warn) ?? []);
  const [encoding] = collectKeyword(parts, "contentEncoding");
  const isBytes = collectKeyword(parts, "contentMediaType").some((type) => !/json|xml|^text\//i.test(type));
  return compact({
    kind: "string",
    format: collectKeyword(parts, "format")[0] ?? encoding ?? (isBytes ? "binary" : undefined),
    pattern,
    minLength: greatest(collectKeyword(parts, "minLength")) || undefined,
    maxLength: least(collectKeyword(parts, "maxLength")),
    rules: ifAny(more.map((other): Rule => ({ check: "anyOf", schemas: [{ kind: "string", pattern: other }] }))),
  });
}

function readMultipleOf(parts: Raw[]): number | undefined {
  return greatest(collectKeyword(parts, "multipleOf").filter((step) => step > 0));
}

export function readNumber(parts: Raw[]): NumberSchema {
  return compact({
    kind: "number",
    minimum: greatest(collectKeyword(parts, "minimum")),
    maximum: least(collectKeyword(parts, "maximum")),
    exclusiveMinimum: greatest(collectKeyword(parts, "exclusiveMinimum")),
    exclusiveMaximum: least(collectKeyword(parts, "exclusiveMaximum")),
    multipleOf: readMultipleOf(parts),
  });
}

export function readInteger(parts: Raw[]): NumberSchema {
  const safe = (bound: number | undefined): number | undefined => (Number.isSafeInteger(bound) ? bound : undefined);
  const above = collectKeyword(parts, "exclusiveMinimum").map((bound) => Math.floor(bound) + 1);
  const below = collectKeyword(parts, "exclusiveMaximum").map((bound) => Math.ceil(bound) - 1);
  const minimum = safe(greatest([...collectKeyword(parts, "minimum").map(Math.ceil), ...above]));
  const maximum = safe(least([...collectKeyword(parts, "maximum").map(Math.floor), ...below]));
  const isSmall = collectKeyword(parts, "format").some((format) => /^u?int(8|16|32)$/.test(format));
  const [{ enum: values, ...exact } = {}] = collectKeyword(parts, "x-exact");
  const only = (digits: string): NumberSchema => ({
    kind: "integer",
    wide: true,
    exact: { minimum: digits, maximum: digits },
  });
  return compact({
    kind: "integer",
    wide: (!isSmall && (minimum === undefined || maximum === undefined)) || undefined,
    minimum,
    maximum,
    multipleOf: safe(readMultipleOf(parts)),
    exact: (exact.minimum ?? exact.maximum) ? exact : undefined,
    rules: values && [{ check: "anyOf", schemas: values.map(only) }],
  });
}

const isPrimitive = (value: unknown): value is Primitive => value === null || typeof value !== "object";

function hasType(value: Primitive, type: SchemaType): boolean {
  if (type === "integer") return Number.isInteger(value);
  if (value === null) return type === "null";
  return type === typeof value;
}

/** The values that every `enum` and `const` allows, if there is one and it holds only scalars. */
export function readListedValues(parts: Raw[], types: SchemaType[] | undefined): Primitive[] | undefined {
  const lists = parts.map((part) => ("const" in part ? [part.const] : (part.enum ?? []))).filter((list) => list.length);
  const [first, ...others] = lists.map((list) => new Set(list));
  const common = [...(first ?? [])].filter((value) => others.every((list) => list.has(value)));
  if (!first || !common.every(isPrimitive)) return undefined;
  const typed = common.filter((value) => types?.some((type) => hasType(value, type)) ?? true);
  // A list that contradicts its own type is a slip, and the type is the better guide.
  if (typed.length === 0 && common.length > 0) return undefined;
  // Authors who mark an enum nullable mean it, though they rarely list null.
  return types?.includes("null") ? [...new Set([...typed, null])] : typed;
}
