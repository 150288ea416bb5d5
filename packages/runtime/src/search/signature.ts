import type { Api } from "../contract/api.ts";
import { BUILT_IN_ARGUMENTS, type CatalogTool, type ObjectSchema, type PortableSchema } from "../contract/catalog.ts";

const MAX_MEMBERS = 12;

function joinMembers(members: readonly string[], separator: string): string {
  const shown = members.slice(0, MAX_MEMBERS);
  if (members.length > MAX_MEMBERS) shown.push("…");
  return shown.join(separator);
}

function formatObject({ properties = {}, required = [], additionalProperties }: PortableSchema, depth: number): string {
  const members = sortRequiredFirst(Object.entries(properties), required).map(([name, member]) => {
    const mark = required.includes(name) ? "" : "?";
    return `${name}${mark}: ${formatType(member, depth - 1)}`;
  });
  if (additionalProperties) members.push(`[key]: ${formatType(additionalProperties, depth - 1)}`);
  return members.length ? `{${joinMembers(members, ", ")}}` : "object";
}

/** A schema as a short TypeScript-like type. Objects below `depth` levels show as `object`. */
export function formatType(schema: PortableSchema, depth = 2): string {
  const { type, anyOf, items } = schema;
  if (schema.enum) {
    const members = schema.enum.map((member) => JSON.stringify(member));
    return joinMembers(members, "|");
  }
  if (anyOf) {
    const branches = new Set(anyOf.map((branch) => formatType(branch, depth)));
    return joinMembers([...branches], "|");
  }
  if (items) {
    const item = formatType(items, depth);
    const isUnion = items.enum || items.anyOf;
    return isUnion ? `(${item})[]` : `${item}[]`;
  }
  if (type === "object" && depth > 0) return formatObject(schema, depth);
  return type ?? "any";
}

type Member = [name: string, schema: PortableSchema];

function sortRequiredFirst(members: Member[], required: readonly string[]): Member[] {
  return members.toSorted(([a], [b]) => Number(required.includes(b)) - Number(required.includes(a)));
}

export interface OwnArgument {
  name: string;
  schema: PortableSchema;
  isRequired: boolean;
}

/** A tool's arguments without the built-in ones, required ones first. */
export function ownArguments({ properties, required = [] }: ObjectSchema): OwnArgument[] {
  return sortRequiredFirst(Object.entries(properties), required)
    .filter(([name]) => !BUILT_IN_ARGUMENTS.some((builtIn) => builtIn === name))
    .map(([name, schema]) => ({ name, schema, isRequired: required.includes(name) }));
}

const MAX_ARGUMENTS_LENGTH = 400;

/** `required` leaves the optional arguments out, for a place that lists them beside the signature. */
export type ArgumentsShown = "all" | "required";

function formatArguments({ inputSchema }: CatalogTool, which: ArgumentsShown): string {
  const own = ownArguments(inputSchema);
  if (own.length === 0) return "";
  const shown = own.filter(({ isRequired }) => isRequired || which === "all");
  if (shown.length === 0) return "args?: {…}";
  const properties = Object.fromEntries(shown.map(({ name, schema }) => [name, schema]));
  const schema: PortableSchema = { ...inputSchema, properties };
  const full = formatType(schema, 3);
  const type = full.length > MAX_ARGUMENTS_LENGTH ? formatType(schema, 1) : full;
  const mark = own.some(({ isRequired }) => isRequired) ? "" : "?";
  const isOpen = shown.length < own.length && !type.endsWith("…}");
  const marked = isOpen ? `${type.slice(0, -1)}, …}` : type;
  return `args${mark}: ${marked.replace(/(?<=[:|(] ?)integer\b/g, "number")}`;
}

/** Gives a function that writes how a script calls a tool, with the type of its reply. */
export async function loadSigner(api: Api, which: ArgumentsShown = "all"): Promise<(tool: CatalogTool) => string> {
  const replies = (await api.replyTypes?.())?.default ?? [];
  return (tool) => {
    const reply = replies.find(({ tools }) => tools.includes(tool.name))?.type ?? "any";
    return `api.${tool.name}(${formatArguments(tool, which)}): Promise<${reply}>`;
  };
}
