// The JSON Schema keywords that zod lacks. Generated code passes these to `.check()`.

import * as z from "zod";
import { isObject } from "../util/json.ts";
import { own } from "../util/paths.ts";
import { cutText } from "../util/text.ts";
import {
  type Finding,
  inspectMembers,
  inspectWithZod,
  listFaults,
  nestFindings,
  type Rule,
  reportBrokenRule,
  rulesByCheck,
} from "./findings.ts";

type Check<Value = unknown> = z.core.$ZodCheck<Value>;

/** A form's description may quote those of the forms inside it, so without a bound it would double at each level. */
const MAX_FORM_DESCRIPTION = 400;

function createCheck<Value>(rule: Rule): Check<Value> {
  const check = z.superRefine<Value>((value, context) => {
    for (const { path, message } of listFaults(rule(value, inspectWithZod))) {
      context.addIssue({ code: "custom", path: [...path], message });
    }
  });
  rulesByCheck.set(check, rule);
  return check;
}

function demand(isMet: boolean, message: string): Finding[] {
  return isMet ? [] : [reportBrokenRule(message)];
}

const listKeys = (value: unknown): string[] => (isObject(value) ? Object.keys(value) : []);
const listItems = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/**
 * For a pattern that JavaScript's own engine runs in linear time. It takes the pattern as a string, so that no text of
 * a document stands outside a string literal.
 */
export function matches(source: string, flags = ""): Check<string> {
  return z.regex(new RegExp(source, flags));
}

/** Patterns in RE2's syntax. A text must match all that are `required` and none that is `forbidden`. */
export interface LinearPatterns {
  required: string[];
  forbidden?: string[];
}

/** For a pattern that could backtrack. `written` is what a refusal shows. Only its callers load the engine. */
export async function matchesInLinearTime(written: string, patterns: LinearPatterns): Promise<Check<string>> {
  const { RE2JS } = await import("re2js");
  const required = patterns.required.map((source) => RE2JS.compile(source));
  const forbidden = (patterns.forbidden ?? []).map((source) => RE2JS.compile(source));
  return z.refine<string>(
    (text) => required.every((pattern) => pattern.test(text)) && !forbidden.some((pattern) => pattern.test(text)),
    `Invalid string: must match pattern ${written}`,
  );
}

export function bytes(maximum: number): Check<string> {
  const fits = (text: string): boolean => new TextEncoder().encode(text).length <= maximum;
  return z.refine<string>(fits, `must have at most ${maximum} bytes in UTF-8, where a character takes up to 4`);
}

/** Compares scalars only. */
export function unique(): Check<unknown[]> {
  return createCheck((value) => {
    const items = listItems(value);
    const scalars = items.filter((item) => typeof item !== "object" || item === null);
    return demand(new Set(scalars).size === scalars.length, "must not hold a value twice");
  });
}

export function size(minimum: number, maximum = Number.POSITIVE_INFINITY): Check<object> {
  return createCheck((value) => {
    const count = listKeys(value).length;
    if (count < minimum) return [reportBrokenRule(`must have at least ${minimum} keys`)];
    return demand(count <= maximum, `must have at most ${maximum} keys`);
  });
}

function describeFailure(findings: readonly Finding[]): string {
  let description = "";
  for (const { path, message } of listFaults(findings)) {
    if (description) description += " and ";
    description += `${path.map(String).join(".")} ${message}`.trim();
    if (description.length > MAX_FORM_DESCRIPTION) return cutText(description, MAX_FORM_DESCRIPTION);
  }
  return description;
}

export function anyOf(...options: z.core.$ZodType[]): Check {
  return createCheck((value, inspect) => {
    const failures = options.map((option) => inspect(option, value));
    if (failures.some((findings) => findings.length === 0)) return [];
    return [reportBrokenRule(`fits none of its forms: ${failures.map(describeFailure).join("; or ")}`)];
  });
}

export function not(forbidden: z.core.$ZodType): Check {
  return createCheck((value, inspect) =>
    demand(inspect(forbidden, value).length > 0, "is a value or a combination that the API rules out"),
  );
}

export function when(condition: z.core.$ZodType, met: z.core.$ZodType, unmet: z.core.$ZodType): Check {
  return createCheck((value, inspect) => {
    const isMet = inspect(condition, value).length === 0;
    return inspect(isMet ? met : unmet, value);
  });
}

export function keys(name: z.core.$ZodType): Check<object> {
  return createCheck((value, inspect) => inspectMembers(listKeys(value), (key) => inspect(name, key)));
}

export function contains(wanted: z.core.$ZodType): Check<unknown[]> {
  return createCheck((value, inspect) => {
    const isHeld = listItems(value).some((item) => inspect(wanted, item).length === 0);
    return demand(isHeld, "lacks an item that it must hold");
  });
}

export function positions(...schemas: z.core.$ZodType[]): Check<unknown[]> {
  return createCheck((value, inspect) => {
    const items = listItems(value);
    return schemas.slice(0, items.length).flatMap((schema, at) => nestFindings([at], inspect(schema, items[at])));
  });
}

/** zod's objects pass over a property named `__proto__`. Joined to one with `.and()`, this checks it. */
export function protoKey(schema: z.core.$ZodType): z.ZodUnknown {
  const check = createCheck((value, inspect) => {
    const member = isObject(value) ? own(value, "__proto__") : undefined;
    return nestFindings(["__proto__"], inspect(schema, member));
  });
  return z.unknown().check(check);
}
