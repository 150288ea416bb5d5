// Turns a call that uses the overlay's aliases into one that uses the server's own names, and so ends at the same gate.
import { findTool } from "../call/find-tool.ts";
import { refusal } from "../call/input/check.ts";
import { raiseTool } from "../call/raise.ts";
import type { ToolAlias } from "../contract/aliases.ts";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import type { Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { isObject, type JsonObject } from "../util/json.ts";
import { own, valueAt, withValueAt } from "../util/paths.ts";
import { catchFailures, type ToolCall } from "./directory.ts";
import { unwrap } from "./envelope.ts";
import { createModeFromGroups } from "./grouped.ts";
import { asksToDescribe, type ToolMode } from "./mode.ts";

interface OwnCall {
  name: string;
  args: JsonObject;
}

/** Some clients send `null` for each argument that they leave out. */
const isGiven = (value: unknown): boolean => value !== undefined && value !== null;

function renameArguments({ arguments: renames = {}, defaults }: ToolAlias, given: JsonObject): JsonObject {
  let args: unknown = Object.fromEntries(Object.entries(given).filter(([name]) => !Object.hasOwn(renames, name)));
  for (const [other, place] of Object.entries(renames)) {
    const value = own(given, other);
    if (!isGiven(value)) continue;
    const path = place.split(".");
    const held = valueAt(args, path) ?? value;
    if (held !== value) throw refusal([{ path: [other], message: `is another name for ${place}; give only one` }]);
    args = withValueAt(args, path, value);
  }
  return { ...defaults, ...(isObject(args) ? args : {}) };
}

/** The first of the aliases that applies, once the arguments are out of their wrappers. */
function applyAliases(
  api: Api,
  aliases: readonly ToolAlias[],
  given: JsonObject,
  wrappers: readonly string[] = [],
): OwnCall | undefined {
  for (const alias of aliases) {
    const tool = findTool(api, alias.tool);
    if (!tool) continue;
    const args = wrappers.reduce((wrapped, key) => unwrap(tool, wrapped, key), given);
    const applies = alias.when === undefined || isGiven(own(args, alias.when));
    if (applies) return { name: tool.name, args: renameArguments(alias, args) };
  }
  return undefined;
}

/** The arguments of a tool that takes an `action`, with the action and its arguments under their own names. */
function translateAction(api: Api, given: JsonObject): JsonObject {
  const { action, ...rest } = given;
  if (typeof action !== "string") return given;
  const aliases = own(api.aliases?.actions, action) ?? [{ tool: action }];
  const call = applyAliases(api, aliases, rest, api.aliases?.wrappers);
  if (!call) return action === "help" ? { _describe: true } : given;
  return { ...call.args, action: call.name };
}

function translateTool(api: Api, { name, args }: OwnCall): OwnCall | undefined {
  return applyAliases(api, own(api.aliases?.tools, name) ?? [], args);
}

/** The offered operation that a call under an alias means to run, with the label that its arguments give it. */
export function findAliasedOperation(
  api: Api,
  offered: readonly CatalogTool[],
  call: OwnCall,
  hasActions: boolean,
): CatalogTool | undefined {
  if (!api.aliases) return undefined;
  try {
    let meant = translateTool(api, call);
    if (!meant && (hasActions || own(api.aliases.groups, call.name))) {
      const { action, ...args } = translateAction(api, call.args);
      if (!args._search && !asksToDescribe(args)) meant = { name: String(action), args };
    }
    const tool = offered.find(({ name }) => name === meant?.name);
    return tool && meant && raiseTool(tool, meant.args);
  } catch (error) {
    // Arguments that disagree are left for the call to refuse.
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** Takes the calls of a mode's tools that have an `action`, and those of names that it does not list. */
export function createAliasedCall(mode: ToolMode, service: Service, offered: readonly CatalogTool[]): ToolMode["call"] {
  const { api } = service.runtime;
  const listed = new Set(mode.tools.map(({ name }) => name));
  const groups = Object.entries(api.aliases?.groups ?? {}).map(([name, toolsets]) => ({
    name,
    about: "",
    actions: offered.filter(({ toolset }) => toolsets.includes("all") || toolsets.includes(toolset)),
  }));
  let grouped: ToolMode | undefined;

  async function handle({ name, args, options }: ToolCall): Promise<Result> {
    if (listed.has(name)) return mode.call(name, translateAction(api, args), options);
    if (groups.some((group) => group.name === name)) {
      grouped ??= createModeFromGroups(service, groups);
      return grouped.call(name, translateAction(api, args), options);
    }
    const call = translateTool(api, { name, args });
    return call ? service.call(call.name, call.args, options) : mode.call(name, args, options);
  }

  return catchFailures(handle);
}
