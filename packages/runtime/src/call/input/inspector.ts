import * as z from "zod";
import {
  DISTANCE,
  type Finding,
  type Inspect,
  inspectMembers,
  inspectWithZod,
  nestFindings,
  type Rule,
  reportBrokenRule,
  reportClosestBranch,
  rulesByCheck,
} from "../../contract/findings.ts";
import { PathFile } from "../../contract/path-file.ts";
import { isObject, type JsonObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { Memo } from "./memo.ts";

const NONE: readonly Finding[] = [];
const UNKNOWN_KEYS_SHOWN = 20;

type Walk = (value: unknown, inspect: Inspect) => readonly Finding[];

/** How one schema is checked. */
interface Plan {
  /** Goes through a container or a union. Left out, zod checks the value whole. */
  walk: Walk | undefined;
  /** What is left for zod: a scalar's whole schema, or a list's length. */
  rest: z.core.$ZodType | undefined;
  rules: Rule[];
}

/** zod reads inherited properties, so on a plain object it would find a `constructor` that nobody gave. */
function dropPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(dropPrototypes);
  if (!isObject(value) || value instanceof PathFile) return value;
  const copy: JsonObject = Object.create(null);
  for (const key of Object.keys(value)) copy[key] = dropPrototypes(value[key]);
  return copy;
}

/** The kinds whose verdict does not depend on what is inside an object or a list. */
const SCALAR_TYPES = new Set(["string", "number", "boolean", "null", "enum", "literal", "never", "unknown", "custom"]);

function reportWrongType(expected: string, value: unknown): Finding[] {
  const isMissing = value === undefined;
  let received: string = typeof value;
  if (value === null) received = "null";
  if (Array.isArray(value)) received = "array";
  const detail = isMissing ? "is required" : `Invalid input: expected ${expected}, received ${received}`;
  return [{ path: [], detail, isMissing, isMismatch: true, distance: DISTANCE.usual }];
}

function reportUnknownKeys(keys: string[]): Finding {
  const shown = keys.slice(0, UNKNOWN_KEYS_SHOWN).map((key) => `"${key}"`);
  if (keys.length > shown.length) shown.push(`and ${keys.length - shown.length} more`);
  return reportBrokenRule(`Unrecognized ${keys.length > 1 ? "keys" : "key"}: ${shown.join(", ")}`);
}

function walkObject({ shape, def: { catchall } }: z.ZodObject): Walk {
  // `checks.protoKey` sees to a declared `__proto__`.
  const declared = Object.entries<z.core.$ZodType>(shape).filter(([key]) => key !== "__proto__");
  return (value, inspect) => {
    if (!isObject(value)) return reportWrongType("object", value);
    const findings: Finding[] = [];
    for (const [key, schema] of declared) {
      const isGiven = Object.hasOwn(value, key);
      const isOptional = schema._zod.optin !== undefined;
      if (!isGiven && isOptional) continue;
      let inner = inspect(schema, own(value, key));
      if (!isGiven && inner.length === 0) inner = reportWrongType("a value", undefined);
      if (inner.length > 0) findings.push(...nestFindings([key], inner));
    }
    if (!catchall) return findings;
    const undeclared = Object.keys(value).filter((key) => !Object.hasOwn(shape, key));
    if (catchall._zod.def.type !== "never") {
      return [...findings, ...inspectMembers(undeclared, (key) => inspect(catchall, value[key]))];
    }
    if (undeclared.length > 0) findings.push(reportUnknownKeys(undeclared));
    return findings;
  };
}

function walkRecord({ keyType, valueType }: z.ZodRecord): Walk | undefined {
  const takesAnyKey = keyType instanceof z.ZodString && !keyType.def.checks?.length;
  if (!takesAnyKey) return undefined;
  return (value, inspect) => {
    if (!isObject(value)) return reportWrongType("record", value);
    return inspectMembers(Object.keys(value), (key) => inspect(valueType, value[key]));
  };
}

function walkArray({ element }: z.ZodArray): Walk {
  return (value, inspect) => {
    if (!Array.isArray(value)) return reportWrongType("array", value);
    return inspectMembers(value.keys(), (index) => inspect(element, value[index]));
  };
}

function walkUnion({ options, def }: z.ZodUnion): Walk | undefined {
  if (def.inclusive === false || options.length === 0) return undefined;
  return (value, inspect) => {
    const branches: (readonly Finding[])[] = [];
    for (const option of options) {
      const findings = inspect(option, value);
      if (findings.length === 0) return NONE;
      branches.push(findings);
    }
    return reportClosestBranch(branches);
  };
}

/** Covers every container that the generator writes. */
function chooseWalk(schema: z.core.$ZodType): Walk | undefined {
  if (schema instanceof z.ZodObject) return walkObject(schema);
  if (schema instanceof z.ZodRecord) return walkRecord(schema);
  if (schema instanceof z.ZodArray) return walkArray(schema);
  if (schema instanceof z.ZodUnion) return walkUnion(schema);
  if (schema instanceof z.ZodLazy) return (value, inspect) => inspect(schema.unwrap(), value);
  if (schema instanceof z.ZodOptional) {
    return (value, inspect) => (value === undefined ? NONE : inspect(schema.unwrap(), value));
  }
  if (schema instanceof z.ZodNullable) {
    return (value, inspect) => (value === null ? NONE : inspect(schema.unwrap(), value));
  }
  if (schema instanceof z.ZodIntersection && schema.def.right instanceof z.ZodUnknown) {
    return (value, inspect) => [...inspect(schema.def.left, value), ...inspect(schema.def.right, value)];
  }
  return undefined;
}

function createPlan(schema: z.core.$ZodType): Plan {
  const { def } = schema._zod;
  const checks = def.checks ?? [];
  const rules = checks.flatMap((check) => rulesByCheck.get(check) ?? []);
  const others = checks.filter((check) => !rulesByCheck.has(check));
  // A hand-written refinement expects zod's own output, so zod keeps a container that has one.
  const onlyBoundsLength = others.every((check) => check._zod.def.check.endsWith("_length"));
  const walk = onlyBoundsLength ? chooseWalk(schema) : undefined;
  if (walk) {
    const rest = others.length > 0 ? z.clone(z.unknown(), { type: "unknown", checks: others }) : undefined;
    return { walk, rest, rules };
  }
  const rest = rules.length > 0 ? z.clone(schema, { ...def, checks: others }) : schema;
  return { walk: undefined, rest, rules };
}

const plans = new WeakMap<z.core.$ZodType, Plan>();

function getPlan(schema: z.core.$ZodType): Plan {
  let plan = plans.get(schema);
  if (!plan) {
    plan = createPlan(schema);
    plans.set(schema, plan);
  }
  return plan;
}

function followPlan({ walk, rest, rules }: Plan, value: unknown, inspect: Inspect): readonly Finding[] {
  let findings = walk ? walk(value, inspect) : NONE;
  const isWrongType = findings.some(({ path, isMismatch }) => isMismatch && path.length === 0);
  if (rest && !isWrongType) {
    const looksInside = !SCALAR_TYPES.has(rest._zod.def.type);
    findings = findings.concat(inspectWithZod(rest, looksInside ? dropPrototypes(value) : value));
  }
  if (findings.some(({ isMismatch }) => isMismatch)) return findings;
  for (const rule of rules) {
    const broken = rule(value, inspect).map((finding) => ({ ...finding, isMismatch: false }));
    findings = findings.concat(nestFindings([], broken));
  }
  return findings;
}

/**
 * Checks values against zod schemas in time proportional to their size. zod alone takes exponential time on unions and
 * on schemas that refer to each other, so it gets the scalars, and containers are walked here: each part of the value
 * meets each schema at most once. An inspector serves one call, during which the values must not change.
 */
export function createInspector(): Inspect {
  const memo = new Memo<readonly Finding[]>();
  function inspect(schema: z.core.$ZodType, value: unknown): readonly Finding[] {
    const plan = getPlan(schema);
    const leadsToOtherSchemas = plan.walk !== undefined || plan.rules.length > 0;
    if (!leadsToOtherSchemas) return followPlan(plan, value, inspect);
    return memo.recall(schema, value, NONE, () => followPlan(plan, value, inspect));
  }
  return inspect;
}
