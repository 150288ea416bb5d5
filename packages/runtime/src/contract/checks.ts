import * as z from "zod";

// The JSON Schema keywords that zod lacks. Generated code passes these to `.check()`.

type Check<Value = unknown> = z.core.$ZodCheck<Value>;
type Finding = { path: PropertyKey[]; message: string };

const allows = (schema: z.core.$ZodType, value: unknown): boolean => z.safeParse(schema, value).success;

function findingsOf(schema: z.core.$ZodType, value: unknown, ...parent: PropertyKey[]): Finding[] {
  const issues = z.safeParse(schema, value, { reportInput: true }).error?.issues ?? [];
  return issues.map(({ path, message, input }) => ({
    path: [...parent, ...path],
    message: input === undefined ? "is required" : message,
  }));
}

function checkOf<Value>(find: (value: Value) => Finding[]): Check<Value> {
  return z.superRefine<Value>((value, context) => {
    for (const finding of find(value)) context.addIssue({ code: "custom", ...finding });
  });
}

/** Takes the pattern as a string, so that no text of a document stands outside a string literal. */
export function matches(source: string, flags = ""): Check<string> {
  return z.regex(new RegExp(source, flags));
}

/** Compares scalars only, since zod has dropped an object's undeclared keys by now. */
export function unique(): Check<unknown[]> {
  return z.refine<unknown[]>((items) => new Set(items).size === items.length, "must not hold a value twice");
}

export function size(minimum: number, maximum = Number.POSITIVE_INFINITY): Check<object> {
  return checkOf((value) => {
    const count = Object.keys(value).length;
    if (count < minimum) return [{ path: [], message: `must have at least ${minimum} keys` }];
    return count > maximum ? [{ path: [], message: `must have at most ${maximum} keys` }] : [];
  });
}

export function anyOf(...options: z.core.$ZodType[]): Check {
  return checkOf((value) => {
    const failures = options.map((option) => findingsOf(option, value));
    if (failures.some((findings) => findings.length === 0)) return [];
    const described = failures.map((findings) =>
      findings.map(({ path, message }) => `${path.map(String).join(".")} ${message}`.trim()).join(" and "),
    );
    return [{ path: [], message: `fits none of its forms: ${described.join("; or ")}` }];
  });
}

export function not(forbidden: z.core.$ZodType): Check {
  return z.refine((value) => !allows(forbidden, value), "is a value or a combination that the API rules out");
}

export function when(condition: z.core.$ZodType, met: z.core.$ZodType, unmet: z.core.$ZodType): Check {
  return checkOf((value) => findingsOf(allows(condition, value) ? met : unmet, value));
}

export function keys(name: z.core.$ZodType): Check<object> {
  return checkOf((value) => Object.keys(value).flatMap((key) => findingsOf(name, key, key)));
}

export function contains(wanted: z.core.$ZodType): Check<unknown[]> {
  return z.refine<unknown[]>((items) => items.some((item) => allows(wanted, item)), "lacks an item that it must hold");
}

export function positions(...schemas: z.core.$ZodType[]): Check<unknown[]> {
  return checkOf((items) => schemas.slice(0, items.length).flatMap((schema, at) => findingsOf(schema, items[at], at)));
}

/** zod's objects pass over a property named `__proto__`. Joined to one with `.and()`, this checks it. */
export function protoKey(schema: z.core.$ZodType): z.ZodUnknown {
  const own = (value: unknown): unknown => Object.getOwnPropertyDescriptor(value ?? {}, "__proto__")?.value;
  return z.unknown().check(checkOf((value) => findingsOf(schema, own(value), "__proto__")));
}
