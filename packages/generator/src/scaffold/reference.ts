import type { PortableSchema } from "@opmint/runtime/contract";
import type { Model, Tool } from "../model/types.ts";
import { describeCredential } from "./variables.ts";

interface ArgumentRow {
  name: string;
  type: string;
  required: boolean;
  description: string;
}

interface ToolSection {
  name: string;
  toolset: string;
  danger: string;
  description: string;
  route: string | undefined;
  /** Alternatives, each of variables that go together. */
  credentials: string[][];
  arguments: ArgumentRow[];
}

export interface ToolsetSection {
  name: string;
  description: string;
  tools: ToolSection[];
}

const BOUNDS = {
  minimum: "at least %",
  exclusiveMinimum: "above %",
  maximum: "at most %",
  exclusiveMaximum: "below %",
  minLength: "length at least %",
  maxLength: "length at most %",
  minItems: "count at least %",
  maxItems: "count at most %",
};

function describeType(schema: PortableSchema): string {
  if (schema.enum) return schema.enum.map((member) => JSON.stringify(member)).join(", ");
  if (schema.anyOf) return [...new Set(schema.anyOf.map(describeType))].join(" or ");
  const limits = new Map<string, unknown>(Object.entries(schema));
  const bounds = Object.entries(BOUNDS)
    .filter(([keyword]) => limits.has(keyword))
    .map(([keyword, phrase]) => phrase.replace("%", String(limits.get(keyword))));
  const shape = describeShape(schema);
  return bounds.length > 0 ? `${shape} (${bounds.join(", ")})` : shape;
}

function describeShape({ items, properties = {}, type }: PortableSchema): string {
  if (items) return `list of ${describeType(items)}`;
  const fields = Object.keys(properties).join(", ");
  if (fields) return `{ ${fields} }`;
  return type ?? "any";
}

/** The variables that are the usual way to give a credential. */
function listUsualVariables(key: string, { credentials }: Model["api"]): string[] {
  const credential = credentials[key];
  if (!credential) return [];
  const usual = describeCredential(key, credential).filter(({ example }) => example);
  return usual.map(({ name }) => name);
}

function listCredentials(tool: Tool, api: Model["api"]): string[][] {
  if (tool.kind !== "operation") return [];
  const alternatives = (tool.route.auth ?? []).map((keys) => keys.flatMap((key) => listUsualVariables(key, api)));
  return alternatives.filter((names) => names.length > 0);
}

/** An internal operation has no section. */
function buildToolSection(tool: Tool, api: Model["api"]): ToolSection | undefined {
  if (!tool.catalog) return undefined;
  const { name, toolset, danger, description, route, inputSchema } = tool.catalog;
  const rows = Object.entries(inputSchema.properties).map(([argument, schema]) => ({
    name: argument,
    type: describeType(schema),
    required: inputSchema.required?.includes(argument) ?? false,
    description: schema.description ?? "",
  }));
  return { name, toolset, danger, description, route, credentials: listCredentials(tool, api), arguments: rows };
}

/** The tools as clients see them, by toolset. */
export function listToolsetSections({ api, tools }: Model): ToolsetSection[] {
  const toolsets = new Map<string, ToolsetSection>();
  for (const [name, description] of Object.entries(api.toolsets)) toolsets.set(name, { name, description, tools: [] });
  for (const tool of tools.flatMap((each) => buildToolSection(each, api) ?? [])) {
    const toolset = toolsets.get(tool.toolset) ?? { name: tool.toolset, description: "", tools: [] };
    toolset.tools.push(tool);
    toolsets.set(tool.toolset, toolset);
  }
  return [...toolsets.values()].filter((toolset) => toolset.tools.length > 0);
}
