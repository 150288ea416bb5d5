import { refusal } from "../call/input/check.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import type { Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { own } from "../util/paths.ts";
import { quoteName } from "../util/text.ts";
import { catchFailures, createLazySearch, presentListing, requireOperation, type ToolCall } from "./directory.ts";
import { unwrap } from "./envelope.ts";
import { fitsInline, type Group, listGroup, summarizeAction } from "./group-listing.ts";
import { DEFAULT_HITS, toSearchHit, toToolDetails } from "./hits.ts";
import { asksToDescribe, type ToolMode } from "./mode.ts";

const MAX_TOOLS = 128;
const HELP = "With no action, _describe: true lists them and _search finds one.";

export function createModeFromGroups(service: Service, groups: readonly Group[]): ToolMode {
  const isInline = fitsInline(groups.flatMap(({ actions }) => actions));
  const byName = new Map(
    groups.map((group) => [group.name, { ...group, search: createLazySearch(service, group.actions) }]),
  );

  function pointToGroup(action: string): string {
    const home = groups.find(({ actions }) => actions.some(({ name }) => name === action));
    return home ? ` Call ${home.name} with action ${quoteName(action)}.` : "";
  }

  async function handle(call: ToolCall): Promise<Result> {
    const group = byName.get(call.name);
    if (!group) {
      throw new Failure("not-found", `There is no tool named ${quoteName(call.name)}.${pointToGroup(call.name)}`);
    }
    // An operation's own argument with one of these three names goes inside `arguments`.
    const { action, _describe, _search, ...given } = call.args;
    const describes = asksToDescribe(call.args);
    if (_search) {
      if (typeof _search !== "string") throw refusal([{ path: ["_search"], message: "expected a few words" }]);
      const hits = (await group.search(_search)).slice(0, DEFAULT_HITS).map((tool) => toSearchHit(tool));
      return presentListing(service, call, hits);
    }
    if (describes && !action) return presentListing(service, call, group.actions.map(summarizeAction));

    const tool = requireOperation(service, call, "action", HELP);
    // Each tool's annotations speak for its own actions only.
    if (!group.actions.includes(tool)) {
      throw new Failure("invalid", `Nothing was sent. ${group.name} has no such action.${pointToGroup(tool.name)}`);
    }
    if (describes) return presentListing(service, call, toToolDetails(tool));
    return service.call(tool.name, unwrap(tool, given), call.options);
  }

  return {
    tools: groups.map((group) => listGroup(group, isInline)),
    listOperations: (name) => byName.get(name)?.actions ?? [],
    call: catchFailures(handle),
  };
}

/** Past the clients' limit, the smallest toolsets share one tool. */
function mergeSmallGroups(groups: Group[]): Group[] {
  if (groups.length <= MAX_TOOLS) return groups;
  const small = groups.toSorted((a, b) => b.actions.length - a.actions.length).slice(MAX_TOOLS - 1);
  let name = "other";
  for (let count = 2; groups.some((group) => group.name === name); count++) name = `other_${count}`;
  const about = `Smaller toolsets: ${small.map((group) => group.name).join(", ")}.`;
  const rest = { name, about, actions: small.flatMap(({ actions }) => actions) };
  return [...groups.filter((group) => !small.includes(group)), rest];
}

/** One tool for each toolset. */
export function createGroupedMode(service: Service, offered: readonly CatalogTool[]): ToolMode {
  const { toolsets, title } = service.runtime.api;
  const groups = [...new Set(offered.map(({ toolset }) => toolset))].map((name) => ({
    name,
    about: own(toolsets, name) || `${title}: ${name}.`,
    actions: offered.filter(({ toolset }) => toolset === name),
  }));
  return createModeFromGroups(service, mergeSmallGroups(groups));
}

/** One tool for the whole API, named after it. */
export function createSingleMode(service: Service, offered: readonly CatalogTool[]): ToolMode {
  const { name, title } = service.runtime.api;
  const group = { name: name.replaceAll("-", "_").slice(0, 64), about: `Calls ${title}.`, actions: offered };
  return createModeFromGroups(service, offered.length ? [group] : []);
}
