import type { Schema as Raw } from "../../spec/document.ts";
import { compact } from "../../spec/json.ts";
import { groupBy, ifAny } from "../values.ts";
import { ANY, NEVER, unionOf } from "./inspect.ts";
import { type Composition, valuesOf } from "./parts.ts";
import { arrayRulesOf, objectRulesOf } from "./rules.ts";
import { greatest, least } from "./scalars.ts";
import type { ArraySchema, ObjectSchema, Property, Schema } from "./types.ts";

export interface Reading {
  composition: Composition;
  direction: "request" | "reply";
  read(...raws: Raw[]): Schema;
}

export function arrayOf(parts: Raw[], { read }: Reading): ArraySchema {
  const [prefix = []] = valuesOf(parts, "prefixItems");
  const rest = read(...valuesOf(parts, "items"));
  const maxItems = least([...valuesOf(parts, "maxItems"), ...(rest.kind === "never" ? [prefix.length] : [])]);
  const hasRest = prefix.length === 0 || maxItems === undefined || maxItems > prefix.length;
  return compact({
    kind: "array",
    items: prefix.length > 0 ? unionOf([...prefix.map((raw) => read(raw)), hasRest ? rest : NEVER]) : rest,
    minItems: greatest(valuesOf(parts, "minItems")) || undefined,
    maxItems,
    unique: parts.some(({ uniqueItems }) => uniqueItems) || undefined,
    rules: ifAny(arrayRulesOf(parts, read)),
  });
}

export function declaredProperties(parts: Raw[]): { name: string; raw: Raw }[] {
  return valuesOf(parts, "properties").flatMap((all) => Object.entries(all).map(([name, raw]) => ({ name, raw })));
}

/** A part that forbids other keys is taken to allow those of the other parts, as authors of `allOf` expect. */
function additionalOf(parts: Raw[], { read }: Reading): Schema | undefined {
  const given = [...valuesOf(parts, "additionalProperties"), ...valuesOf(parts, "unevaluatedProperties")];
  const raws = given.filter((value) => typeof value === "object");
  const rest = given.includes(false) ? NEVER : read(...raws);
  const patterned = valuesOf(parts, "patternProperties").flatMap((all) => Object.values(all).map((raw) => read(raw)));
  const all = unionOf([...patterned, rest]);
  return all.kind === "any" ? undefined : all;
}

export function objectOf(parts: Raw[], reading: Reading): ObjectSchema {
  const { composition, direction, read } = reading;
  const declared = groupBy(declaredProperties(parts), ({ name }) => name);
  const required = new Set(valuesOf(parts, "required").flat());
  const additional = additionalOf(parts, reading);
  const owners = parts.flatMap((part) => composition.labelOf(part) ?? []);

  const properties = [...new Set([...declared.keys(), ...required])].sort().flatMap((name): Property[] => {
    const raws = declared.get(name)?.map(({ raw }) => raw) ?? [];
    if (direction === "request" && composition.partsOf(raws).some(({ readOnly }) => readOnly)) return [];
    const schema = raws.length === 0 && additional && additional.kind !== "never" ? additional : read(...raws);
    const ids = [...raws.flatMap((raw) => composition.labelOf(raw) ?? []), ...owners.map((one) => `${one}.${name}`)];
    return [{ name, schema, required: required.has(name), ids: [...new Set(ids)] }];
  });

  const isMap = declared.size === 0 && additional?.kind !== "never";
  return compact({
    kind: "object",
    properties,
    additional: additional ?? (isMap ? ANY : undefined),
    map: isMap || undefined,
    minProperties: greatest(valuesOf(parts, "minProperties")) || undefined,
    maxProperties: least(valuesOf(parts, "maxProperties")),
    rules: ifAny(objectRulesOf(parts, read)),
  });
}
