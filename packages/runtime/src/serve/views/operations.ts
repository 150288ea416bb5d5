import type { Service } from "../../call/service.ts";
import type { CatalogTool } from "../../definition/catalog.ts";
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
