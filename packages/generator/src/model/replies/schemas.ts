import type { PortableSchema } from "@opmint/runtime/contract";
import { ANY, listAlternatives, listLeaves, listProperties } from "../../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../../schema/types.ts";
import { groupBy } from "../../util/values.ts";
import { isJson } from "../endpoint/media.ts";
import type { Endpoint } from "../types.ts";

/** An object with this many fields, counted two levels deep, is worth trimming. */
const LARGE_OBJECT_FIELDS = 12;
const MAX_SHAPE_FIELDS = 60;
const MAX_SHAPE_DEPTH = 3;

/** Lists what a successful reply may be. One that the document does not describe may be anything. */
export function listReplySchemas({ replies }: Endpoint): Schema[] {
  const schemas = replies.flatMap(({ schema }) => schema ?? []);
  return schemas.length > 0 ? schemas : [ANY];
}

function listJsonSchemas({ replies }: Endpoint): Schema[] {
  const schemas: Schema[] = [];
  for (const { schema, contentType = "" } of replies) {
    const mayBeJson = isJson(contentType) || contentType.includes("json") || contentType.endsWith("*");
    if (schema && mayBeJson) schemas.push(schema);
  }
  return schemas;
}

/** Finds the lists that a reply is, or holds near its top, and gives the schema of each one's items. */
export function findListItems(roots: Schema[], named: NamedSchemas, depth = 2): Schema[] {
  const forms = roots.flatMap((root) => listAlternatives(root, named));
  return forms.flatMap((form) => {
    if (form.kind === "array") return [form.items];
    if (form.kind !== "object" || depth === 0) return [];
    const children = form.properties.map(({ schema }) => schema);
    return findListItems(children, named, depth - 1);
  });
}

/** Whether picking fields saves more than offering `_fields` costs: for a list of records, a map or a large object. */
export function benefitsFromFieldSelection(endpoint: Endpoint, named: NamedSchemas): boolean {
  const roots = listJsonSchemas(endpoint);
  const items = findListItems(roots, named).flatMap((schema) => listLeaves(schema, named));
  if (items.some(({ kind }) => kind === "object" || kind === "any")) return true;

  const forms = roots.flatMap((root) => listAlternatives(root, named));
  if (forms.some((form) => form.kind === "object" && form.map)) return true;

  let fieldCount = 0;
  for (const { schema } of roots.flatMap((root) => listProperties(root, named))) {
    fieldCount += Math.max(1, listProperties(schema, named).length);
  }
  return fieldCount >= LARGE_OBJECT_FIELDS;
}

/** Gives the names of a reply's fields, as deep as a small budget allows. */
export function buildReplyShape(endpoint: Endpoint, named: NamedSchemas): PortableSchema | undefined {
  const roots = listJsonSchemas(endpoint);
  for (let depth = MAX_SHAPE_DEPTH; ; depth--) {
    const count = { fields: 0 };
    const shape = outlineFields(roots, named, depth, count);
    if (count.fields === 0) return undefined;
    if (count.fields <= MAX_SHAPE_FIELDS || depth === 1) return shape;
  }
}

/** Adds the fields that it names to `count`, and stops descending once there are too many. */
function outlineFields(
  schemas: Schema[],
  named: NamedSchemas,
  depth: number,
  count: { fields: number },
): PortableSchema {
  if (depth === 0 || count.fields > MAX_SHAPE_FIELDS) return {};
  const shape: PortableSchema = {};
  const forms = schemas.flatMap((schema) => listAlternatives(schema, named));

  const lists = forms.filter((form) => form.kind === "array");
  const records = lists.flatMap(({ items }) => listAlternatives(items, named)).filter(({ kind }) => kind === "object");
  if (records.length > 0) shape.items = outlineFields(records, named, depth, count);

  const properties = forms.filter((form) => form.kind === "object").flatMap((object) => object.properties);
  const propertiesByName = groupBy(properties, ({ name }) => name);
  propertiesByName.delete("__proto__");
  count.fields += propertiesByName.size;
  for (const [name, variants] of propertiesByName) {
    const children = variants.map(({ schema }) => schema);
    shape.properties ??= {};
    shape.properties[name] = outlineFields(children, named, depth - 1, count);
  }
  return shape;
}
