import { deref, listAlternatives, reachable } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { type Endpoint, PARTS, type Part, type Wire } from "./types.ts";

/** The methods that openapi-typescript and openapi-fetch know. */
const TYPED_METHODS = ["GET", "PUT", "POST", "DELETE", "OPTIONS", "HEAD", "PATCH", "TRACE"];

export const hasTypedMethod = (method: string): boolean => TYPED_METHODS.includes(method);

/** openapi-fetch takes a body property that can only be null for one that is forbidden, so it is typed `unknown`. */
export function isOnlyNull(schema: Schema, named: NamedSchemas): boolean {
  const kinds = listAlternatives(schema, named).map(({ kind }) => kind);
  return kinds.length > 0 && kinds.every((kind) => kind === "null" || kind === "never");
}

/** An interface's member cannot hold itself with no object between, so such a list's items are typed `unknown`. */
export function holdsItself(list: Schema, named: NamedSchemas): boolean {
  const listItemForms = (schema: Schema): Schema[] =>
    schema.kind === "array" ? listAlternatives(schema.items, named) : [];
  const reached = new Set(listItemForms(list));
  for (const schema of reached) for (const item of listItemForms(schema)) reached.add(item);
  return reached.has(list);
}

function isTypedLoosely(schema: Schema, named: NamedSchemas): boolean {
  if (schema.kind === "array") return holdsItself(schema, named);
  if (schema.kind !== "object") return false;
  return schema.properties.some((property) => isOnlyNull(property.schema, named));
}

/** Whether narrowing left the TypeScript type as it was. Bounds and patterns do; an enum or `required` does not. */
function isSameType(one: Schema, other: Schema, named: NamedSchemas): boolean {
  if (one === other || (one.kind === "ref" && other.kind === "ref" && one.name === other.name)) return true;
  const a = deref(one, named);
  const b = deref(other, named);
  const pairwise = <Item>(left: Item[], right: Item[], isSame: (x: Item, y: Item) => boolean): boolean =>
    left.length === right.length && left.every((item, at) => right[at] !== undefined && isSame(item, right[at]));
  const same = (x: Schema, y: Schema): boolean => isSameType(x, y, named);
  if (a.kind === "array" && b.kind === "array") return same(a.items, b.items);
  if (a.kind === "union" && b.kind === "union") return pairwise(a.members, b.members, same);
  if (a.kind === "enum" && b.kind === "enum") return a.values.length === b.values.length;
  if (a.kind === "integer" && b.kind === "integer") return a.wide === b.wide;
  if (a.kind !== "object" || b.kind !== "object") return a.kind === b.kind;
  return (
    a.additional === b.additional &&
    isLoose(a) === isLoose(b) &&
    pairwise(a.properties, b.properties, (x, y) => x.required === y.required && same(x.schema, y.schema))
  );
}

/** zod drops undeclared keys before it runs a check, so an object with checks keeps them, and its type says so. */
export function isLoose(schema: Schema): boolean {
  return schema.kind === "object" && (schema.rules ?? schema.minProperties ?? schema.maxProperties) !== undefined;
}

/** The parts of a request whose zod schema the compiler can prove equal to the type that the model gives it. */
export function provedParts(request: Wire, endpoint: Endpoint, named: NamedSchemas): Part[] {
  return PARTS.filter((part) => {
    const own = request[part]?.schema;
    const given = endpoint.request[part]?.schema;
    if (!own || !given || !hasTypedMethod(endpoint.method)) return false;
    if (!isSameType(own, given, named)) return false;
    return ![...reachable([own], named)].some((schema) => isTypedLoosely(schema, named));
  });
}
