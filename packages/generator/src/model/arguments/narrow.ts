import type { ArgumentEntry } from "../../overlay/schema.ts";
import { createUnion, listAlternatives, listLeaves } from "../../schema/inspect.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../../schema/types.ts";
import type { Path } from "../../util/problems.ts";
import { groupBy } from "../../util/values.ts";
import { type Context, readOverlaySchema } from "../context.ts";
import { PARTS, type Part, type Wire } from "../types.ts";
import { findInputObject, findObjectBesideWhole, type Input } from "./inputs.ts";

/** Applies an entry's `schema` and `maxBytes`. One that does not fit is reported and ignored. */
export function narrowSchema(schema: Schema, entry: ArgumentEntry, at: Path, context: Context): Schema {
  const { requests, problems } = context;
  const narrowed = applySchema(schema, entry, at, context);
  if (entry.maxBytes === undefined) return narrowed;
  const hasSize = listLeaves(narrowed, requests.named).some(({ kind }) => kind === "file" || kind === "string");
  if (hasSize) return limitSize(narrowed, entry.maxBytes, requests.named);
  problems.overlay([...at, "maxBytes"], "this argument is no file and no text", "Remove it.");
  return narrowed;
}

function applySchema(schema: Schema, entry: ArgumentEntry, at: Path, context: Context): Schema {
  const { requests, problems } = context;
  if (!entry.schema) return schema;

  const schemaAt = [...at, "schema"];
  const fix = "To change the type, add an entry under `repairs`.";
  const narrowed = requests.narrow(schema, readOverlaySchema(context, schemaAt, entry.schema));
  if (!narrowed) {
    problems.overlay(schemaAt, "this argument's schema cannot be narrowed", fix);
    return schema;
  }
  const isSatisfiable = listAlternatives(narrowed, requests.named).some(({ kind }) => kind !== "never");
  if (!isSatisfiable) {
    problems.overlay(schemaAt, "no value fits both this and the document's schema", fix);
    return schema;
  }
  return narrowed;
}

function limitSize(schema: Schema, maxBytes: number, named: NamedSchemas): Schema {
  if (schema.kind === "ref") {
    const alternatives = listAlternatives(schema, named);
    // A list is left as it is, since it may hold itself.
    return createUnion(alternatives.map((one) => (one.kind === "array" ? one : limitSize(one, maxBytes, named))));
  }
  if (schema.kind === "file" || schema.kind === "string") return { ...schema, maxBytes };
  if (schema.kind === "array") return { ...schema, items: limitSize(schema.items, maxBytes, named) };
  if (schema.kind !== "union") return schema;
  return { ...schema, members: schema.members.map((member) => limitSize(member, maxBytes, named)) };
}

/** Rebuilds a request from its narrowed inputs. `requiredParts` hold an argument that the overlay requires. */
export function narrowRequest(original: Wire, inputs: Input[], requiredParts: Set<Part>, named: NamedSchemas): Wire {
  const request: Wire = {};
  const inputsByPart = groupBy(inputs, (input) => input.in);
  for (const part of PARTS) {
    const declared = original[part];
    if (!declared) continue;
    const schema = narrowPart(part, declared.schema, inputsByPart.get(part) ?? [], named);
    request[part] = { schema, required: declared.required || requiredParts.has(part) };
  }
  return request;
}

function narrowProperties(object: ObjectSchema, inputs: Input[]): ObjectSchema {
  const inputsByName = new Map(inputs.map((input) => [input.name, input]));
  const properties = object.properties.map((property) => {
    const { schema, required } = inputsByName.get(property.name) ?? property;
    return { ...property, schema, required: required || property.required };
  });
  return { ...object, properties };
}

function narrowPart(part: Part, original: Schema, inputs: Input[], named: NamedSchemas): Schema {
  const object = findInputObject(part, original, named);
  if (object) return narrowProperties(object, inputs);

  const besideWhole = inputs.length > 1 && findObjectBesideWhole(original, named);
  if (!besideWhole) return inputs[0]?.schema ?? original;
  const otherForms = listAlternatives(original, named).filter(({ kind }) => kind !== "object");
  return createUnion([narrowProperties(besideWhole, inputs), ...otherForms]);
}
