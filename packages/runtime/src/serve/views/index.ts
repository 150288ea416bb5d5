import type { Caller } from "../../call/scope.ts";
import type { Service } from "../../call/service.ts";
import type { CatalogTool } from "../../definition/catalog.ts";
import { own } from "../../json/paths.ts";
import { operationsView } from "./operations.ts";
import type { View } from "./view.ts";

const views = new WeakMap<readonly CatalogTool[], Promise<View>>();

async function withOutputSchemas({ runtime }: Service, view: View): Promise<View> {
  const { default: shapes } = await runtime.api.replyShapes();
  // Structured content must be an object, and a reply need not be one.
  const tools = view.tools.map((tool) => ({
    ...tool,
    outputSchema: { type: "object" as const, properties: { result: own(shapes, tool.name) ?? {} } },
  }));
  return { ...view, tools };
}

async function createView(service: Service, offered: readonly CatalogTool[]): Promise<View> {
  const view = operationsView(service, offered);
  return service.runtime.settings.OUTPUT_SCHEMAS ? withOutputSchemas(service, view) : view;
}

/** Built once for each set of rights, so that a request costs the same however many tools there are. */
export function viewFor(service: Service, caller: Caller): Promise<View> {
  const offered = service.tools(caller);
  const view = views.get(offered) ?? createView(service, offered);
  views.set(offered, view);
  return view;
}
