import type { CatalogTool } from "../contract/catalog.ts";
import type { Service } from "../service/index.ts";
import { annotateTool, type View } from "./view.ts";

/** One tool for each operation. */
export function operationsView(service: Service, offered: readonly CatalogTool[]): View {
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
