import type { PortableSchema } from "@opmint/runtime/contract";
import { ANY, listAlternatives, listLeaves, listProperties } from "../../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../../schema/types.ts";
import { groupBy, ifAny } from "../../util/values.ts";
import { isJson } from "../media.ts";
import type { Endpoint } from "../types.ts";

/** What a successful reply may be. One that the document does not describe may be anything. */
export function listReplySchemas({ replies }: Endpoint): Schema[] {
  return ifAny(replies.flatMap(({ schema }) => schema ?? [])) ?? [ANY];
}

function jsonSchemasOf({ replies }: Endpoint): Schema[] {
  const mayBeJson = (type: string): boolean => isJson(type) || /\*$|json/.test(type);
  return replies.flatMap(({ schema, contentType = "" }) => (schema && mayBeJson(contentType) ? [schema] : []));
}

/** The lists that a reply is or holds near its top. */
export function listsIn(roots: Schema[], named: NamedSchemas, depth = 2): { keys: string[]; items: Schema }[] {
  return roots
    .flatMap((root) => listAlternatives(root, named))
    .flatMap((form) => {
      if (form.kind === "array") return [{ keys: [], items: form.items }];
      if (form.kind !== "object" || depth === 0) return [];
      return form.properties.flatMap(({ name, schema }) =>
        listsIn([schema], named, depth - 1).map(({ keys, items }) => ({ keys: [name, ...keys], items })),
      );
    });
}

const LARGE_OBJECT = 12;

/** Whether a reply is a list of records or a large object, so that picking fields saves more than offering it costs. */
export function gainsFromFields(endpoint: Endpoint, named: NamedSchemas): boolean {
  const roots = jsonSchemasOf(endpoint);
  const holdsRecords = (schema: Schema): boolean =>
    listLeaves(schema, named).some(({ kind }) => kind === "object" || kind === "any");
  const isMap = (form: Schema): boolean => form.kind === "object" && form.map === true;
  const fields = roots.flatMap((root) => listProperties(root, named));
  return (
    listsIn(roots, named).some(({ items }) => holdsRecords(items)) ||
    roots.some((root) => listAlternatives(root, named).some(isMap)) ||
    fields.reduce((sum, { schema }) => sum + (listProperties(schema, named).length || 1), 0) >= LARGE_OBJECT
  );
}

const MAX_SHAPE_FIELDS = 60;
const MAX_SHAPE_DEPTH = 3;

function shapeOf(schemas: Schema[], named: NamedSchemas, depth: number, count: { fields: number }): PortableSchema {
  if (depth === 0 || count.fields > MAX_SHAPE_FIELDS) return {};
  const forms = schemas.flatMap((schema) => listAlternatives(schema, named));
  const fields = groupBy(
    forms.flatMap((form) => (form.kind === "object" ? form.properties : [])),
    ({ name }) => name,
  );
  const items = forms.flatMap((form) => (form.kind === "array" ? listAlternatives(form.items, named) : []));
  const records = items.filter(({ kind }) => kind === "object");
  const shape: PortableSchema = {};
  if (records.length > 0) shape.items = shapeOf(records, named, depth, count);
  fields.delete("__proto__");
  count.fields += fields.size;
  const inner = [...fields].map(([name, all]) => [
    name,
    shapeOf(
      all.map((one) => one.schema),
      named,
      depth - 1,
      count,
    ),
  ]);
  if (inner.length > 0) shape.properties = Object.fromEntries(inner);
  return shape;
}

/** The names of a reply's fields, as deep as a small budget allows. */
export function buildReplyShape(endpoint: Endpoint, named: NamedSchemas): PortableSchema | undefined {
  for (let depth = MAX_SHAPE_DEPTH; ; depth--) {
    const count = { fields: 0 };
    const shape = shapeOf(jsonSchemasOf(endpoint), named, depth, count);
    if (count.fields <= MAX_SHAPE_FIELDS || depth === 1) return count.fields > 0 ? shape : undefined;
  }
}
