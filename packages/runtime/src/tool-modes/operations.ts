import type { CatalogTool } from "../contract/catalog.ts";
import type { Service } from "../service/index.ts";
import { annotateTool, type ToolMode } from "./mode.ts";

/** One tool for each operation. */
export function createOperationsMode(service: Service, offered: readonly CatalogTool[]): ToolMode {
  const byName = new Map(offered.map((tool) => [tool.name, [tool]]));
  return {
    tools: offered.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: tool.inputSchema,
      annotations: annotateTool(tool),
    })),
    listOperations: (name) => byName.get(name) ?? [],
    call: service.call,
  };
}
