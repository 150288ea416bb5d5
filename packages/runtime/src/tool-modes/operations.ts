import type { CatalogTool } from "../contract/catalog.ts";
import type { Service } from "../service/index.ts";
import { annotateTool, type ToolMode } from "./mode.ts";

/** One tool for each operation. */
export function createOperationsMode(service: Service, offered: readonly CatalogTool[]): ToolMode {
  return {
    tools: offered.map((tool) => ({
      name: tool.name,
      description: tool.description,
      inputSchema: tool.inputSchema,
      annotations: annotateTool(tool),
    })),
    call: service.call,
  };
}
