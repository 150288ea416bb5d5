import type { Schema as Raw } from "../document/types.ts";
import { ANY } from "./inspect.ts";
import { collectKeyword } from "./parts.ts";
import type { Rule, Schema } from "./types.ts";

type Read = (...raws: Raw[]) => Schema;

const EXACT = new Set([
  ...["title", "description", "type", "const", "enum", "required", "properties", "anyOf", "allOf", "xml"],
  ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"],
]);

/** Elsewhere doubt is settled by allowing a value. Under `not` or `if` that would refuse a good one. */
function isExact(raw: Raw): boolean {
  const inner = [...Object.values(raw.properties ?? {}), ...(raw.anyOf ?? []), ...(raw.allOf ?? [])];
  const listed = "const" in raw ? [raw.const] : (raw.enum ?? []);
  return (
    Object.keys(raw).every((keyword) => EXACT.has(keyword)) &&
    listed.every((value) => value === null || typeof value !== "object") &&
    inner.every(isExact)
  );
}

export function readConditions(parts: Raw[], read: Read): Rule[] {
  const optional = (raw: Raw | undefined): Schema => (raw ? read(raw) : ANY);
  return parts.flatMap((part): Rule[] => {
    const rules: Rule[] = [];
    if (part.not && isExact(part.not)) rules.push({ check: "not", schemas: [read(part.not)] });
    if (part.if && isExact(part.if)) {
      rules.push({ check: "when", schemas: [read(part.if), optional(part.then), optional(part.else)] });
    }
    return rules;
  });
}

export function readObjectRules(parts: Raw[], read: Read): Rule[] {
  const dependents: [string, Raw][] = [
    ...collectKeyword(parts, "dependentSchemas").flatMap((schemas) => Object.entries(schemas)),
    ...collectKeyword(parts, "dependentRequired")
      .flatMap((lists) => Object.entries(lists))
      .map(([name, required]): [string, Raw] => [name, { required }]),
  ];
  const keys = collectKeyword(parts, "propertyNames").map((raw) => read(raw));
  const rules = dependents.map(
    ([name, raw]): Rule => ({ check: "when", schemas: [read({ required: [name] }), read(raw), ANY] }),
  );
  for (const key of keys.filter(limitsKeys)) rules.push({ check: "keys", schemas: [key] });
  return rules;
}

function limitsKeys(key: Schema): boolean {
  if (key.kind === "string") return Boolean(key.pattern ?? key.minLength ?? key.maxLength);
  return key.kind === "enum";
}

export function readArrayRules(parts: Raw[], read: Read): Rule[] {
  const rules: Rule[] = [];
  for (const { prefixItems, contains, minContains } of parts) {
    if (prefixItems) rules.push({ check: "positions", schemas: prefixItems.map((raw) => read(raw)) });
    if (contains && minContains !== 0) rules.push({ check: "contains", schemas: [read(contains)] });
  }
  return rules;
}
