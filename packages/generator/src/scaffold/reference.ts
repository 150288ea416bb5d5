import type { PortableSchema } from "@opmint/runtime/contract";
import type { Model, Tool } from "../model/types.ts";
import { credentialVariables } from "./variables.ts";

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

function typeOf(schema: PortableSchema): string {
  if (schema.enum) return schema.enum.map((member) => JSON.stringify(member)).join(", ");
  if (schema.anyOf) return [...new Set(schema.anyOf.map(typeOf))].join(" or ");
  const limits = new Map<string, unknown>(Object.entries(schema));
  const bounds = Object.entries(BOUNDS)
    .filter(([keyword]) => limits.has(keyword))
    .map(([keyword, phrase]) => phrase.replace("%", String(limits.get(keyword))));
  const fields = Object.keys(schema.properties ?? {}).join(", ");
  const type = schema.items ? `list of ${typeOf(schema.items)}` : fields ? `{ ${fields} }` : (schema.type ?? "any");
  return bounds.length > 0 ? `${type} (${bounds.join(", ")})` : type;
}

function sectionsOf(tool: Tool, { credentials }: Model["api"]): ToolSection[] {
  if (!tool.catalog) return [];
  const { name, toolset, danger, description, route, inputSchema } = tool.catalog;
  const auth = (tool.kind === "operation" && tool.route.auth) || [];
  const variablesOf = (key: string): string[] => {
    const credential = credentials[key];
    const variables = credential ? credentialVariables(key, credential) : [];
    return variables.filter(({ example }) => example).map((variable) => variable.name);
  };
  const rows = Object.entries(inputSchema.properties).map(([argument, schema]) => ({
    name: argument,
    type: typeOf(schema),
    required: inputSchema.required?.includes(argument) ?? false,
    description: schema.description ?? "",
  }));
  const alternatives = auth.map((keys) => keys.flatMap(variablesOf)).filter((names) => names.length > 0);
  return [{ name, toolset, danger, description, route, credentials: alternatives, arguments: rows }];
}

/** The tools as clients see them, by toolset. */
export function listToolsetSections({ api, tools }: Model): ToolsetSection[] {
  const toolsets = new Map<string, ToolsetSection>();
  for (const [name, description] of Object.entries(api.toolsets)) toolsets.set(name, { name, description, tools: [] });
  for (const tool of tools.flatMap((each) => sectionsOf(each, api))) {
    const toolset = toolsets.get(tool.toolset) ?? { name: tool.toolset, description: "", tools: [] };
    toolset.tools.push(tool);
    toolsets.set(tool.toolset, toolset);
  }
  return [...toolsets.values()].filter((toolset) => toolset.tools.length > 0);
}
