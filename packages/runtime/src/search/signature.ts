import { BUILT_IN_ARGUMENTS, type ObjectSchema, type PortableSchema } from "../contract/catalog.ts";

const MAX_MEMBERS = 12;

function some(members: readonly string[], separator: string): string {
  return [...members.slice(0, MAX_MEMBERS), ...(members.length > MAX_MEMBERS ? ["…"] : [])].join(separator);
}

/** A schema as a short TypeScript-like type. Objects below `depth` levels show as `object`. */
export function formatType(schema: PortableSchema, depth = 2): string {
  const { type, anyOf, items, properties = {}, required = [], additionalProperties } = schema;
  if (schema.enum)
    return some(
      schema.enum.map((member) => JSON.stringify(member)),
      "|",
    );
  if (anyOf) return some([...new Set(anyOf.map((branch) => formatType(branch, depth)))], "|");
  if (items) return items.enum || items.anyOf ? `(${formatType(items, depth)})[]` : `${formatType(items, depth)}[]`;
  if (type !== "object" || depth === 0) return type ?? "any";
  const members = requiredFirst(Object.entries(properties), required).map(
    ([name, member]) => `${name}${required.includes(name) ? "" : "?"}: ${formatType(member, depth - 1)}`,
  );
  if (additionalProperties) members.push(`[key]: ${formatType(additionalProperties, depth - 1)}`);
  return members.length ? `{${some(members, ", ")}}` : "object";
}

type Member = [name: string, schema: PortableSchema];

function requiredFirst(members: Member[], required: readonly string[]): Member[] {
  return members.toSorted(([a], [b]) => Number(required.includes(b)) - Number(required.includes(a)));
}

export interface OwnArgument {
  name: string;
  schema: PortableSchema;
  isRequired: boolean;
}

/** A tool's arguments without the built-in ones, required ones first. */
export function ownArguments({ properties, required = [] }: ObjectSchema): OwnArgument[] {
  return requiredFirst(Object.entries(properties), required)
    .filter(([name]) => !BUILT_IN_ARGUMENTS.some((builtIn) => builtIn === name))
    .map(([name, schema]) => ({ name, schema, isRequired: required.includes(name) }));
}
