import type { Primitive, Schema } from "../schema/types.ts";
import { visitSchema } from "../schema/visitor.ts";
import { sortedSet } from "../util/json.ts";
import { ifAny } from "../util/values.ts";

/** The items of a list, and the values of a map, count as fields with these names. */
export const ITEMS = "[]";
export const VALUES = "{}";

/** A reply's fields and their types. Nothing checks a reply, so its limits and prose are no part of the surface. */
export interface Outline {
  types?: string[] | undefined;
  /** The named outlines that it may also be. */
  refs?: string[] | undefined;
  fields?: [name: string, outline: Outline][] | undefined;
}

function nameType(value: Primitive): string {
  if (value === null) return "null";
  return Number.isInteger(value) ? "integer" : typeof value;
}

function outlineOne(schema: Schema): Outline {
  const plain = ({ kind }: Schema): Outline => ({ types: [kind] });
  return visitSchema<Outline>(schema, {
    any: plain,
    null: plain,
    boolean: plain,
    string: plain,
    number: plain,
    integer: plain,
    file: plain,
    never: () => ({}),
    enum: ({ values }) => ({ types: values.map(nameType) }),
    ref: ({ name }) => ({ refs: [name] }),
    union: ({ members }) => outlineSchemas(members),
    array: ({ items }) => ({ types: ["array"], fields: [[ITEMS, outlineSchemas([items])]] }),
    object({ properties, additional }) {
      const fields: Outline["fields"] = properties.map(({ name, schema }) => [name, outlineSchemas([schema])]);
      const hasTypedValues = additional && additional.kind !== "any" && additional.kind !== "never";
      if (hasTypedValues) fields.push([VALUES, outlineSchemas([additional])]);
      return { types: ["object"], fields };
    },
  });
}

/** The outline of a value that may have any of these schemas. A field that several have is listed for each. */
export function outlineSchemas(schemas: Schema[]): Outline {
  const outlines = schemas.map(outlineOne);
  return {
    types: ifAny(sortedSet(outlines.flatMap(({ types = [] }) => types))),
    refs: ifAny(sortedSet(outlines.flatMap(({ refs = [] }) => refs))),
    fields: ifAny(outlines.flatMap(({ fields = [] }) => fields)),
  };
}
