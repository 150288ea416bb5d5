// The ways to list an API as tools: one for each operation, for each toolset or for all, or a search.
import type { Caller } from "../call/scope.ts";
import type { CatalogTool, ObjectSchema, ReplyShapes } from "../contract/catalog.ts";
import type { Settings } from "../contract/settings/table.ts";
import { buildOutputSchema } from "../present/structured.ts";
import type { Service } from "../service/index.ts";
import { own } from "../util/paths.ts";
import type { ToolMode } from "./mode.ts";
import { createOperationsMode } from "./operations.ts";
import { findScriptTools, withScripts } from "./scripts.ts";

const modesByOffer = new WeakMap<readonly CatalogTool[], Promise<ToolMode>>();

export type ModeName = NonNullable<Settings["TOOL_MODE"]>;

const ANY_RESULT: ObjectSchema = { type: "object", properties: { result: {} } };

/** Some clients take no more. */
const MAX_OPERATIONS_BY_DEFAULT = 40;

export function chooseToolMode({ TOOL_MODE }: Settings, offered: readonly CatalogTool[]): ModeName {
  if (TOOL_MODE) return TOOL_MODE;
  return offered.length > MAX_OPERATIONS_BY_DEFAULT ? "search" : "operations";
}

export function takesAction(name: ModeName): boolean {
  return name === "grouped" || name === "single";
}

/** Most calls are of a listed tool, so the code that reads aliases loads only for one that may use them. */
function withAliases(mode: ToolMode, service: Service, offered: readonly CatalogTool[], hasActions: boolean): ToolMode {
  const listed = new Set(mode.tools.map(({ name }) => name));
  let aliased: ToolMode["call"] | undefined;
  return {
    ...mode,
    // What an alias runs may depend on its arguments.
    listOperations: (name) => (listed.has(name) ? mode.listOperations(name) : offered),
    async call(name, args, options) {
      if (listed.has(name) && !hasActions) return mode.call(name, args, options);
      const { createAliasedCall } = await import("./aliases.ts");
      aliased ??= createAliasedCall(mode, service, offered);
      return aliased(name, args, options);
    },
  };
}

async function loadToolMode(name: ModeName, service: Service, offered: readonly CatalogTool[]): Promise<ToolMode> {
  if (name === "operations") return createOperationsMode(service, offered);
  if (name === "search") {
    const { createSearchMode } = await import("./search.ts");
    return createSearchMode(service, offered);
  }
  const { createGroupedMode, createSingleMode } = await import("./grouped.ts");
  return name === "grouped" ? createGroupedMode(service, offered) : createSingleMode(service, offered);
}

function withOutputSchemas(mode: ToolMode, shapes: ReplyShapes): ToolMode {
  const tools = mode.tools.map((tool) => ({
    ...tool,
    outputSchema: buildOutputSchema(own(shapes, tool.name)),
  }));
  return { ...mode, tools };
}

async function createToolMode(service: Service, offered: readonly CatalogTool[]): Promise<ToolMode> {
  const { api, settings } = service.runtime;
  const name = chooseToolMode(settings, offered);
  const scripts = findScriptTools(service.runtime, offered, name);
  let mode = withScripts(await loadToolMode(name, service, offered), service, offered, scripts);
  if (api.aliases) mode = withAliases(mode, service, offered, takesAction(name));
  if (!settings.OUTPUT_SCHEMAS) return mode;
  // The same envelope on each tool would take a third of the tokens that this list may have.
  if (name === "search") return { ...mode, tools: mode.tools.map((tool) => ({ ...tool, outputSchema: ANY_RESULT })) };
  // A tool that stands for many operations has no one shape, even if it shares its name with one of them.
  if (name !== "operations") return withOutputSchemas(mode, {});
  const { default: shapes } = await api.replyShapes();
  return withOutputSchemas(mode, shapes);
}

/** Built once for each set of rights, so that a call costs the same however many tools there are. */
export function getToolMode(service: Service, caller: Caller): Promise<ToolMode> {
  const offered = service.tools(caller);
  const mode = modesByOffer.get(offered) ?? createToolMode(service, offered);
  modesByOffer.set(offered, mode);
  return mode;
}
