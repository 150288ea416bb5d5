import { raiseTool } from "../call/raise.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import type { Settings } from "../contract/settings/table.ts";
import { isObject, type JsonObject, parseJson } from "../util/json.ts";
import { chooseToolMode, type ModeName } from "./index.ts";
import { CALLER_TOOLS, LOOK_UP_TOOLS } from "./meta-tools.ts";
import { asksToDescribe } from "./mode.ts";
import { removePrefix } from "./prefix.ts";

interface Intent {
  operation: unknown;
  args: JsonObject;
}

/** For a call that names its operation under `key`. Arguments that are malformed are left for the call to refuse. */
function openEnvelope(key: string, given: JsonObject): Intent {
  const { [key]: operation, ...flat } = given;
  const nested = typeof flat.arguments === "string" ? parseJson(flat.arguments) : flat.arguments;
  return { operation, args: isObject(nested) ? { ...flat, ...nested } : flat };
}

function readIntent(mode: ModeName, name: string, args: JsonObject): Intent | undefined {
  switch (mode) {
    case "operations":
      return { operation: name, args };
    case "search":
      if (LOOK_UP_TOOLS.includes(name)) return undefined;
      return CALLER_TOOLS.has(name) ? openEnvelope("name", args) : { operation: name, args };
    default:
      if (args._search || asksToDescribe(args)) return undefined;
      return openEnvelope("action", args);
  }
}

/** The offered operation that a `tools/call` means to run, with the label that its arguments give it. A look-up runs none. */
export function findCalledOperation(
  settings: Settings,
  offered: readonly CatalogTool[],
  listedName: string,
  args: JsonObject,
): CatalogTool | undefined {
  const name = removePrefix(listedName, settings.TOOL_PREFIX);
  if (name === undefined) return undefined;
  const intent = readIntent(chooseToolMode(settings, offered), name, args);
  if (!intent) return undefined;
  const operation = offered.find((tool) => tool.name === intent.operation);
  return operation && raiseTool(operation, intent.args);
}
