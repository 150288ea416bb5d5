import { refusal } from "../call/input/check.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import type { Result } from "../present/result.ts";
import type { Service } from "../service/index.ts";
import { own } from "../util/paths.ts";
import { answering, operationIn, presentListing, quoted, type Request, searchOver } from "./directory.ts";
import { unwrap } from "./envelope.ts";
import { fitsInline, type Group, listGroup, summarizeAction } from "./group-listing.ts";
import { DEFAULT_HITS, toSearchHit, toToolDetails } from "./hits.ts";
import type { View } from "./view.ts";

const MAX_TOOLS = 128;
const HELP = "With no action, _describe: true lists them and _search finds one.";

function viewOf(service: Service, groups: readonly Group[]): View {
  const isInline = fitsInline(groups.flatMap(({ actions }) => actions));
  const byName = new Map(groups.map((group) => [group.name, { ...group, search: searchOver(service, group.actions) }]));

  function whereIs(action: string): string {
    const home = groups.find(({ actions }) => actions.some(({ name }) => name === action));
    return home ? ` Call ${home.name} with action ${quoted(action)}.` : "";
  }

  async function handle(request: Request): Promise<Result> {
    const group = byName.get(request.name);
    if (!group)
      throw new Failure("not-found", `There is no tool named ${quoted(request.name)}.${whereIs(request.name)}`);
    // An operation's own argument with one of these three names goes inside `arguments`.
    const { action, _describe = false, _search, ...given } = request.args;
    // Whoever sends a look-up means to run nothing, so only a clear `false` goes on.
    const describes = _describe !== false && _describe !== "false" && _describe !== null;
    if (_search) {
      if (typeof _search !== "string") throw refusal([{ path: ["_search"], message: "expected a few words" }]);
      const hits = (await group.search(_search)).slice(0, DEFAULT_HITS).map((tool) => toSearchHit(tool));
      return presentListing(service, request, hits);
    }
    if (describes && !action) return presentListing(service, request, group.actions.map(summarizeAction));

    const tool = operationIn(service, request, "action", HELP);
    // Each tool's annotations speak for its own actions only.
    if (!group.actions.includes(tool)) {
      throw new Failure("invalid", `Nothing was sent. ${group.name} has no such action.${whereIs(tool.name)}`);
    }
    if (describes) return presentListing(service, request, toToolDetails(tool));
    return service.call(tool.name, unwrap(tool, given), request.options);
  }

  return { tools: groups.map((group) => listGroup(group, isInline)), call: answering(handle) };
}

/** Past the clients' limit, the smallest toolsets share one tool. */
function withinLimit(groups: Group[]): Group[] {
  if (groups.length <= MAX_TOOLS) return groups;
  const small = groups.toSorted((a, b) => b.actions.length - a.actions.length).slice(MAX_TOOLS - 1);
  let name = "other";
  for (let count = 2; groups.some((group) => group.name === name); count++) name = `other_${count}`;
  const about = `Smaller toolsets: ${small.map((group) => group.name).join(", ")}.`;
  const rest = { name, about, actions: small.flatMap(({ actions }) => actions) };
  return [...groups.filter((group) => !small.includes(group)), rest];
}

/** One tool for each toolset. */
export function groupedView(service: Service, offered: readonly CatalogTool[]): View {
  const { toolsets, title } = service.runtime.api;
  const groups = [...new Set(offered.map(({ toolset }) => toolset))].map((name) => ({
    name,
    about: own(toolsets, name) || `${title}: ${name}.`,
    actions: offered.filter(({ toolset }) => toolset === name),
  }));
  return viewOf(service, withinLimit(groups));
}

/** One tool for the whole API, named after it. */
export function singleView(service: Service, offered: readonly CatalogTool[]): View {
  const { name, title } = service.runtime.api;
  const group = { name: name.replaceAll("-", "_").slice(0, 64), about: `Calls ${title}.`, actions: offered };
  return viewOf(service, offered.length ? [group] : []);
}
