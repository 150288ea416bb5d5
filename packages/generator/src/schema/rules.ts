import type { Schema as Raw } from "../document/types.ts";
import { ANY } from "./inspect.ts";
import { collectKeyword } from "./parts.ts";
import type { Rule, Schema } from "./types.ts";

type Read = (...raws: Raw[]) => Schema;

const EXACT = new Set([
  ...["title", "description", "type", "const", "enum", "required", "properties", "anyOf", "allOf"],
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
  return [
    ...dependents.map(
      ([name, raw]): Rule => ({ check: "when", schemas: [read({ required: [name] }), read(raw), ANY] }),
    ),
    ...keys.flatMap((key): Rule[] =>
      key.kind === "enum" || (key.kind === "string" && (key.pattern ?? key.minLength ?? key.maxLength))
        ? [{ check: "keys", schemas: [key] }]
        : [],
    ),
  ];
}

export function readArrayRules(parts: Raw[], read: Read): Rule[] {
  return parts.flatMap(({ prefixItems, contains, minContains }): Rule[] => [
    ...(prefixItems ? [{ check: "positions" as const, schemas: prefixItems.map((raw) => read(raw)) }] : []),
    ...(contains && minContains !== 0 ? [{ check: "contains" as const, schemas: [read(contains)] }] : []),
  ]);
}
