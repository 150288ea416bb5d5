import { ANY, createUnion, soleObject } from "./inspect.ts";
import type { Normaliser } from "./normaliser.ts";
import type { Schema } from "./types.ts";

/** In a merge patch (RFC 7396) null removes a member, at any depth outside a list. */
export function allowRemovals(body: Schema, normaliser: Normaliser): Schema {
  const { named } = normaliser;

  function patchMember(schema: Schema): Schema {
    if (schema.kind === "any" || schema.kind === "never") return schema;
    const union = createUnion([patch(schema), { kind: "null" }]);
    return schema.description ? { ...union, description: schema.description } : union;
  }

  function patch(schema: Schema): Schema {
    if (schema.kind === "union") return { ...schema, members: schema.members.map(patch) };
    if (schema.kind === "ref" && soleObject(schema, named)) {
      const name = `${schema.name} patch`;
      if (!named.has(name)) {
        // Reserved first, since a schema may hold itself.
        named.set(name, ANY);
        named.set(name, patch(named.get(schema.name) ?? ANY));
      }
      return { ...schema, name };
    }
    if (schema.kind !== "object") return schema;
    const properties = schema.properties.map((property) => ({
      ...property,
      schema: normaliser.derive(property.schema, patchMember),
    }));
    if (!schema.additional) return { ...schema, properties };
    return { ...schema, properties, additional: patchMember(schema.additional) };
  }

  return normaliser.derive(body, patch);
}
