import type { CatalogTool } from "../contract/catalog.ts";
import type { Settings } from "../contract/settings/table.ts";
import type { JsonObject } from "../util/json.ts";
import { chooseToolMode, type ModeName } from "./index.ts";
import { asksToDescribe } from "./mode.ts";

const LOOK_UP_TOOLS = ["search_tools", "describe_tool"];
const CALLER_TOOL = /^call_(read|write|destructive)_tool$/;

function readOperationName(mode: ModeName, name: string, args: JsonObject): unknown {
  switch (mode) {
    case "operations":
      return name;
    case "search":
      if (LOOK_UP_TOOLS.includes(name)) return undefined;
      return CALLER_TOOL.test(name) ? args.name : name;
    default:
      if (args._search || asksToDescribe(args)) return undefined;
      return args.action;
  }
}

/** The offered operation that a `tools/call` means to run, in the tool mode of this offer. A look-up runs none. */
export function findCalledOperation(
  settings: Settings,
  offered: readonly CatalogTool[],
  name: string,
  args: JsonObject,
): CatalogTool | undefined {
  const meant = readOperationName(chooseToolMode(settings, offered), name, args);
  return offered.find((tool) => tool.name === meant);
}
