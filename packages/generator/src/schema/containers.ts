import type { Schema as Raw } from "../document/types.ts";
import { compact } from "../util/json.ts";
import { groupBy, ifAny } from "../util/values.ts";
import { ANY, createUnion, NEVER } from "./inspect.ts";
import { type Composition, collectKeyword } from "./parts.ts";
import { readArrayRules, readObjectRules } from "./rules.ts";
import { greatest, least } from "./scalars.ts";
import type { ArraySchema, ObjectSchema, Property, Schema } from "./types.ts";

export interface Reading {
  composition: Composition;
  direction: "request" | "reply";
  read(...raws: Raw[]): Schema;
}

export function readArray(parts: Raw[], { read }: Reading): ArraySchema {
  const [prefix = []] = collectKeyword(parts, "prefixItems");
  const rest = read(...collectKeyword(parts, "items"));
  const upperBounds = collectKeyword(parts, "maxItems");
  if (rest.kind === "never") upperBounds.push(prefix.length);
  const maxItems = least(upperBounds);
  const hasRest = prefix.length === 0 || maxItems === undefined || maxItems > prefix.length;
  const itemForms = prefix.map((raw) => read(raw));
  itemForms.push(hasRest ? rest : NEVER);
  return compact({
    kind: "array",
    items: createUnion(itemForms),
    minItems: greatest(collectKeyword(parts, "minItems")) || undefined,
    maxItems,
    unique: parts.some(({ uniqueItems }) => uniqueItems) || undefined,
    rules: ifAny(readArrayRules(parts, read)),
  });
}

export function listDeclaredProperties(parts: Raw[]): { name: string; raw: Raw }[] {
  return collectKeyword(parts, "properties").flatMap((all) =>
    Object.entries(all).map(([name, raw]) => ({ name, raw })),
  );
}

/** A part that forbids other keys is taken to allow those of the other parts, as authors of `allOf` expect. */
function readAdditional(parts: Raw[], { read }: Reading): Schema | undefined {
  const given = [...collectKeyword(parts, "additionalProperties"), ...collectKeyword(parts, "unevaluatedProperties")];
  const raws = given.filter((value) => typeof value === "object");
  const rest = given.includes(false) ? NEVER : read(...raws);
  const patterned = collectKeyword(parts, "patternProperties").flatMap((all) =>
    Object.values(all).map((raw) => read(raw)),
  );
  const all = createUnion([...patterned, rest]);
  return all.kind === "any" ? undefined : all;
}

export function readObject(parts: Raw[], reading: Reading): ObjectSchema {
  const { composition, direction, read } = reading;
  const declared = groupBy(listDeclaredProperties(parts), ({ name }) => name);
  const required = new Set(collectKeyword(parts, "required").flat());
  const additional = readAdditional(parts, reading);
  const owners = parts.flatMap((part) => composition.getLabel(part) ?? []);

  const properties = [...new Set([...declared.keys(), ...required])].sort().flatMap((name): Property[] => {
    const raws = declared.get(name)?.map(({ raw }) => raw) ?? [];
    if (direction === "request" && composition.listParts(raws).some(({ readOnly }) => readOnly)) return [];
    const schema = raws.length === 0 && additional && additional.kind !== "never" ? additional : read(...raws);
    const ids = [...raws.flatMap((raw) => composition.getLabel(raw) ?? []), ...owners.map((one) => `${one}.${name}`)];
    return [{ name, schema, required: required.has(name), ids: [...new Set(ids)] }];
  });

  const isMap = declared.size === 0 && additional?.kind !== "never";
  return compact({
    kind: "object",
    properties,
    additional: additional ?? (isMap ? ANY : undefined),
    map: isMap || undefined,
    minProperties: greatest(collectKeyword(parts, "minProperties")) || undefined,
    maxProperties: least(collectKeyword(parts, "maxProperties")),
    rules: ifAny(readObjectRules(parts, read)),
  });
}
