import type { Caller } from "../call/scope.ts";
import type { CatalogTool, ReplyShapes } from "../contract/catalog.ts";
import type { Settings } from "../contract/settings/table.ts";
import { buildOutputSchema } from "../present/structured.ts";
import type { Service } from "../service/index.ts";
import { own } from "../util/paths.ts";
import { operationsView } from "./operations.ts";
import type { View } from "./view.ts";

const views = new WeakMap<readonly CatalogTool[], Promise<View>>();

type Mode = NonNullable<Settings["TOOL_MODE"]>;

/** Some clients take no more. */
const MAX_OPERATIONS_UNASKED = 40;

export function chooseToolMode({ TOOL_MODE }: Settings, offered: readonly CatalogTool[]): Mode {
  return TOOL_MODE ?? (offered.length > MAX_OPERATIONS_UNASKED ? "search" : "operations");
}

async function viewIn(mode: Mode, service: Service, offered: readonly CatalogTool[]): Promise<View> {
  if (mode === "operations") return operationsView(service, offered);
  if (mode === "search") return (await import("./search.ts")).searchView(service, offered);
  const { groupedView, singleView } = await import("./grouped.ts");
  return (mode === "grouped" ? groupedView : singleView)(service, offered);
}

function withOutputSchemas(view: View, shapes: ReplyShapes): View {
  const tools = view.tools.map((tool) => ({
    ...tool,
    outputSchema: buildOutputSchema(own(shapes, tool.name)),
  }));
  return { ...view, tools };
}

async function createView(service: Service, offered: readonly CatalogTool[]): Promise<View> {
  const { api, settings } = service.runtime;
  const mode = chooseToolMode(settings, offered);
  const view = await viewIn(mode, service, offered);
  if (!settings.OUTPUT_SCHEMAS) return view;
  // A tool that stands for many operations has no one shape, even if it shares its name with one of them.
  return withOutputSchemas(view, mode === "operations" ? (await api.replyShapes()).default : {});
}

/** Built once for each set of rights, so that a request costs the same however many tools there are. */
export function viewFor(service: Service, caller: Caller): Promise<View> {
  const offered = service.tools(caller);
  const view = views.get(offered) ?? createView(service, offered);
  views.set(offered, view);
  return view;
}
