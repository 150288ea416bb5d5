// What the tools gain where there is a folder for files. Without one, the list pays nothing for it.
import type { Api } from "../../contract/api.ts";
import { type CatalogTool, isFileSchema, type PortableSchema, SAVE_ARGUMENT } from "../../contract/catalog.ts";

const PATH: PortableSchema = { type: "string", description: "A file in the server's folder. Give only this." };

const INSTRUCTIONS =
  'A file argument may be {"path": "a.png"}, and the argument "_save": "out/a.zip" makes any tool write its reply to a new file. Paths are relative to the server\'s folder for files.';

function offerPathsIn(properties: Record<string, PortableSchema>): Record<string, PortableSchema> {
  return Object.fromEntries(Object.entries(properties).map(([name, schema]) => [name, offerPaths(schema)]));
}

function offerPaths(schema: PortableSchema): PortableSchema {
  const { properties, items, anyOf, additionalProperties } = schema;
  const offered = { ...schema };
  if (anyOf) offered.anyOf = anyOf.map(offerPaths);
  else if (isFileSchema(schema)) {
    delete offered.required;
    offered.properties = { path: PATH, ...properties };
  } else if (properties) offered.properties = offerPathsIn(properties);
  if (items) offered.items = offerPaths(items);
  if (additionalProperties) offered.additionalProperties = offerPaths(additionalProperties);
  return offered;
}

function offerToTool(tool: CatalogTool): CatalogTool {
  const properties = offerPathsIn(tool.inputSchema.properties);
  properties._save ??= SAVE_ARGUMENT;
  return { ...tool, inputSchema: { ...tool.inputSchema, properties } };
}

export function offerFiles(api: Api): Api {
  const instructions = [api.instructions, INSTRUCTIONS].filter(Boolean).join("\n");
  return { ...api, instructions, catalog: api.catalog.map(offerToTool) };
}
