import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";

const indexes = new WeakMap<Api, Map<string, CatalogTool>>();

/** Looks in the whole catalog, whether or not a caller is offered the tool. */
export function findTool(api: Api, name: string): CatalogTool | undefined {
  const index = indexes.get(api) ?? new Map(api.catalog.map((tool) => [tool.name, tool]));
  indexes.set(api, index);
  return index.get(name);
}
