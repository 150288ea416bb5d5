import type { CallOptions, Runtime } from "../call/scope.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Result } from "../present/result.ts";
import { listScriptTools, READ_SCRIPT } from "../script/tools.ts";
import type { Service } from "../service/index.ts";
import type { JsonObject } from "../util/json.ts";
import { annotateTool, type ToolMode } from "./mode.ts";

/** The script tools that the settings and this offer allow. */
export function findScriptTools(runtime: Runtime, offered: readonly CatalogTool[], mode: string): CatalogTool[] {
  const isOn = runtime.settings.SCRIPTS ?? (mode === "search" && runtime.loadSandbox !== undefined);
  return isOn ? listScriptTools(runtime.api.catalog, offered) : [];
}

async function callScript(service: Service, name: string, args: JsonObject, options: CallOptions): Promise<Result> {
  const { runScript } = await import("../script/index.ts");
  const run = (given: CallOptions): Promise<Result> => runScript(service, name, args, given);
  return name === READ_SCRIPT && service.runRead ? service.runRead(options, run) : run(options);
}

/** Adds the script tools to any mode. A tool that the mode already lists keeps its name. */
export function withScripts(
  mode: ToolMode,
  service: Service,
  offered: readonly CatalogTool[],
  candidates: readonly CatalogTool[],
): ToolMode {
  const scripts = candidates.filter(({ name }) => !mode.tools.some((tool) => tool.name === name));
  if (scripts.length === 0) return mode;
  const isScript = (name: string): boolean => scripts.some((script) => script.name === name);
  const listed = scripts.map((script) => {
    const { name, description, inputSchema } = script;
    return { name, description, inputSchema, annotations: annotateTool(script) };
  });
  return {
    tools: [...mode.tools, ...listed],
    listOperations(name) {
      if (!isScript(name)) return mode.listOperations(name);
      return name === READ_SCRIPT ? offered.filter(({ danger }) => danger === "read") : offered;
    },
    call: (name, args, options) =>
      isScript(name) ? callScript(service, name, args, options) : mode.call(name, args, options),
  };
}
