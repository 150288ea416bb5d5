// A reply's type as short TypeScript, from which a model writes scripts.
import { listAlternatives } from "../../schema/inspect.ts";
import type { NamedSchemas, ObjectSchema, Schema } from "../../schema/types.ts";
import type { Endpoint } from "../types.ts";

const MAX_LENGTH = 600;
const MAX_DEPTH = 3;
const MAX_MEMBERS = 8;
const MAX_FIELDS = 30;

function formatObject({ properties, additional }: ObjectSchema, named: NamedSchemas, depth: number): string {
  if (depth === 0) return "object";
  const fields = properties.slice(0, MAX_FIELDS).map(({ name, schema, required }) => {
    const key = /^[A-Za-z_$][\w$]*$/.test(name) ? name : JSON.stringify(name);
    return `${key}${required ? "" : "?"}: ${formatUnion([schema], named, depth - 1)}`;
  });
  if (properties.length > MAX_FIELDS) fields.push("…");
  if (fields.length > 0) return `{${fields.join(", ")}}`;
  return additional ? `Record<string, ${formatUnion([additional], named, depth - 1)}>` : "object";
}

function formatForm(form: Schema, named: NamedSchemas, depth: number, lists: number): string[] {
  switch (form.kind) {
    case "object":
      return [formatObject(form, named, depth)];
    case "array": {
      // A list may hold itself.
      const item = lists < MAX_DEPTH ? formatUnion([form.items], named, depth, lists + 1) : "any";
      const needsBrackets = item.includes("|") && !/^\{[^}]*\}$/.test(item);
      return [needsBrackets ? `(${item})[]` : `${item}[]`];
    }
    case "enum":
      return form.values.map((value) => JSON.stringify(value));
    case "integer":
    case "number":
      return ["number"];
    case "string":
    case "boolean":
    case "null":
      return [form.kind];
    default:
      return ["any"];
  }
}

function formatUnion(schemas: Schema[], named: NamedSchemas, depth: number, lists = 0): string {
  const forms = schemas.flatMap((schema) => listAlternatives(schema, named)).slice(0, MAX_MEMBERS + 1);
  const members = [...new Set(forms.flatMap((form) => formatForm(form, named, depth, lists)))];
  if (members.length > MAX_MEMBERS) members.splice(MAX_MEMBERS, Number.POSITIVE_INFINITY, "…");
  return members.join("|") || "any";
}

/** As deep as a small budget allows. There is none for a reply that the document does not describe. */
export function formatReplyType({ replies }: Endpoint, named: NamedSchemas): string | undefined {
  const schemas = replies.flatMap(({ schema }) => schema ?? []);
  if (schemas.length === 0) return undefined;
  let type = formatUnion(schemas, named, 1);
  for (let depth = 2; depth <= MAX_DEPTH && type.length <= MAX_LENGTH; depth++) {
    const deeper = formatUnion(schemas, named, depth);
    // A list's items lie at the second level, and matter most.
    const limit = depth === 2 ? 2 * MAX_LENGTH : MAX_LENGTH;
    if (deeper.length > limit) break;
    type = deeper;
  }
  return type;
}
