import * as z from "zod";
import { check, refusal, unknownArguments } from "../call/input/check.ts";
import { raiseTool } from "../call/raise.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { DANGER_RULES, type Labelled, listDangers } from "../contract/dangers.ts";
import { Failure } from "../contract/failure.ts";
import { type Result, withNotes } from "../present/result.ts";
import { type ArgumentsShown, loadSigner } from "../search/signature.ts";
import { shorten } from "../search/summary.ts";
import type { Service } from "../service/index.ts";
import type { JsonObject } from "../util/json.ts";
import { quoteName } from "../util/text.ts";
import { catchFailures, createLazySearch, presentListing, requireOperation, type ToolCall } from "./directory.ts";
import { CONFIRM, FIELDS, unwrap } from "./envelope.ts";
import { DEFAULT_HITS, toSearchHit, toToolDetails } from "./hits.ts";
import { buildAnnotations, type ListedTool, type ToolMode } from "./mode.ts";

/** From least to most guarded. A caller also runs what those before it run, which leaves its annotations true. */
const CALLERS = [
  { name: "call_read_tool", danger: "read", does: "only reads" },
  { name: "call_write_tool", danger: "write", does: "creates or changes something" },
  { name: "call_destructive_tool", danger: "destructive", does: "deletes something or handles credentials" },
] as const;

const nameCaller = ({ danger }: Labelled): string => DANGER_RULES[danger].caller;
const findCallerLevel = (caller: string): number => CALLERS.findIndex(({ name }) => name === caller);

const MAX_HITS = 25;
const HELP = "Find one with search_tools.";
const NAME = { type: "string" } as const;

const searchInput = z.object({ query: z.string(), limit: z.int().min(1).max(MAX_HITS).optional() });

/** The largest first, since the list may be cut. */
function listTopics(offered: readonly CatalogTool[], length: number): string {
  const sizes = new Map<string, number>();
  for (const { toolset } of offered) sizes.set(toolset, (sizes.get(toolset) ?? 0) + 1);
  const names = [...sizes].sort(([, a], [, b]) => b - a).map(([name]) => name);
  return shorten(names.join(", "), length);
}

function listTools(title: string, offered: readonly CatalogTool[]): ListedTool[] {
  const needed = new Set(offered.flatMap(listDangers).map((danger) => DANGER_RULES[danger].caller));
  const callers = CALLERS.filter(({ name }) => needed.has(name));
  const overwrites = offered.some((tool) => tool.overwrites);
  return [
    {
      name: "search_tools",
      description: `Start here. Finds which of the ${offered.length} operations of ${shorten(title, 50)} do what you need, with their arguments and the tool to call them with. Topics: ${listTopics(offered, 200)}`,
      inputSchema: {
        type: "object",
        properties: {
          query: { type: "string", description: "One thing to do, in a few words." },
          limit: {
            type: "integer",
            minimum: 1,
            maximum: MAX_HITS,
          },
        },
        required: ["query"],
      },
      annotations: buildAnnotations("read"),
    },
    {
      name: "describe_tool",
      description: "Gives an operation's whole description and schema.",
      inputSchema: { type: "object", properties: { name: NAME }, required: ["name"] },
      annotations: buildAnnotations("read"),
    },
    ...callers.map(
      ({ name, danger, does }): ListedTool => ({
        name,
        description: `Runs an operation from search_tools that ${does}.`,
        inputSchema: {
          type: "object",
          properties: {
            name: NAME,
            arguments: { type: "object", additionalProperties: {} },
            ...(danger === "read" ? { _fields: FIELDS } : { confirm: CONFIRM }),
          },
          required: ["name"],
        },
        annotations: buildAnnotations(danger, { overwrites }),
      }),
    ),
  ];
}

function refuseUnknownArguments({ args }: ToolCall, known: readonly string[]): void {
  const given = Object.keys(args).filter((name) => name !== "_skip");
  const faults = unknownArguments(given, known);
  if (faults.length) throw refusal(faults);
}

/** A list of fixed size, whatever the API's: search, describe, and a caller for each level of danger. */
export function createSearchMode(service: Service, offered: readonly CatalogTool[]): ToolMode {
  const search = createLazySearch(service, offered);

  async function loadExtras(which: ArgumentsShown): Promise<(tool: CatalogTool) => JsonObject> {
    const { SCRIPTS, TOOL_PREFIX = "" } = service.runtime.settings;
    if (SCRIPTS === false) return (tool) => ({ call_with: TOOL_PREFIX + nameCaller(tool) });
    const sign = await loadSigner(service.runtime.api, which);
    return (tool) => ({ call_with: TOOL_PREFIX + nameCaller(tool), signature: sign(tool) });
  }

  async function find(call: ToolCall): Promise<Result> {
    refuseUnknownArguments(call, ["query", "limit"]);
    const { value, faults } = check(searchInput, call.args);
    if (faults.length) throw refusal(faults);
    const { query, limit = DEFAULT_HITS } = searchInput.parse(value);
    const addExtras = await loadExtras("required");
    const hits = (await search(query)).slice(0, limit).map((tool) => toSearchHit(tool, addExtras(tool)));
    const result = presentListing(service, call, hits);
    if (hits.length) return result;
    const length = Math.min(1000, Math.floor(service.runtime.settings.MAX_RESULT_BYTES / 4));
    const advice = `Nothing matches. Try other words, or one of these topics: ${listTopics(offered, length)}`;
    return withNotes(result, [{ kind: "advice", text: advice }]);
  }

  async function describe(call: ToolCall): Promise<Result> {
    refuseUnknownArguments(call, ["name"]);
    const tool = requireOperation(service, call, "name", HELP);
    return presentListing(service, call, toToolDetails(tool, (await loadExtras("all"))(tool)));
  }

  function run(call: ToolCall, level: number): Promise<Result> {
    const listed = requireOperation(service, call, "name", HELP);
    const { name: _, ...given } = call.args;
    const args = unwrap(listed, given);
    const tool = raiseTool(listed, args);
    if (findCallerLevel(nameCaller(tool)) > level) {
      const label = tool === listed ? tool.danger : `${tool.danger} with these arguments`;
      const advice = `${tool.name} is labelled ${label}, so ${call.name} does not run it. Use ${nameCaller(tool)}.`;
      throw new Failure("forbidden", `Nothing was sent. ${advice}`);
    }
    return service.call(tool.name, args, call.options);
  }

  return {
    tools: listTools(service.runtime.api.title, offered),
    listOperations: (name) => offered.filter((tool) => findCallerLevel(nameCaller(tool)) <= findCallerLevel(name)),
    call: catchFailures(async (call) => {
      if (call.name === "search_tools") return find(call);
      if (call.name === "describe_tool") return describe(call);
      const level = findCallerLevel(call.name);
      if (level >= 0) return run(call, level);
      const meant = offered.find(({ name }) => name === call.name);
      const advice = meant
        ? `Call ${nameCaller(meant)} with name ${quoteName(meant.name)}.`
        : "Start with search_tools.";
      throw new Failure("not-found", `There is no tool named ${quoteName(call.name)}. ${advice}`);
    }),
  };
}
