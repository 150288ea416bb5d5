import type { CatalogTool } from "../contract/catalog.ts";
import type { Service } from "../service/index.ts";
import { buildAnnotations, type View } from "./view.ts";

/** One tool for each operation. */
export function operationsView(service: Service, offered: readonly CatalogTool[]): View {
  return {
    tools: offered.map(({ name, description, inputSchema, danger, idempotent }) => ({
      name,
      description,
      inputSchema,
      annotations: buildAnnotations(danger, idempotent),
    })),
    call: service.call,
  };
}
