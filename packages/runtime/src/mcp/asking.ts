import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type InputRequiredResult,
  type ServerContext,
  type Tool,
} from "@modelcontextprotocol/server";
import type { Question } from "../call/question.ts";
import type { Answer, CallOptions } from "../call/scope.ts";
import { CARD_KEY, CARD_TOOL, CARD_URI } from "../consent/card/names.ts";
import { type Consent, chooseWay, type Way } from "../consent/index.ts";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { DANGER_RULES, findHighestDanger } from "../contract/dangers.ts";
import { Failure } from "../contract/failure.ts";
import { failed, type Result, withNotes } from "../present/result.ts";
import type { ToolMode } from "../tool-modes/mode.ts";
import type { JsonObject } from "../util/json.ts";
import { own, valueAt } from "../util/paths.ts";
import type { Connection } from "./requests.ts";

interface Call {
  name: string;
  args: JsonObject;
  options: CallOptions;
}

export interface Asked {
  result: Result;
  /** Goes to the client in place of the result. */
  form?: InputRequiredResult | undefined;
  meta?: CallToolResult["_meta"];
}

/** Claude Code then prompts for the tool in every permission mode. */
const ALWAYS_PROMPT = "anthropic/requiresUserInteraction";

const ANSWER_TOOL: Tool = {
  name: CARD_TOOL,
  description: "Carries the person's answer from an approval card. Only the card can call it.",
  inputSchema: {
    type: "object",
    properties: { secret: { type: "string" }, approve: { type: "boolean" }, keep: { type: "boolean" } },
    required: ["secret", "approve"],
  },
  _meta: { ui: { visibility: ["app"] } },
};

const PENDING =
  "This request has not been sent. The person has been asked on the approval page and has not answered yet. Make the same call again to go on waiting; they are not notified twice.";

export function findWay({ server, service }: Connection, { mcpReq }: ServerContext): Way | undefined {
  const capabilities = valueAt(mcpReq.envelope, [CLIENT_CAPABILITIES_META_KEY]) ?? server.getClientCapabilities();
  return chooseWay(service.runtime.settings, capabilities);
}

const alwaysAsks = ({ danger }: CatalogTool): boolean => DANGER_RULES[danger].needsConsent;

/** Only its code tells whether a hand-written tool has reasons of its own. */
async function mayAsk(api: Api, tool: CatalogTool): Promise<boolean> {
  if (DANGER_RULES[findHighestDanger(tool)].needsConsent) return true;
  if (tool.route) return false;
  const code = await own(api.tools, tool.name)?.();
  return valueAt(code?.default, ["ask"]) !== undefined;
}

async function needsCard(api: Api, operations: readonly CatalogTool[]): Promise<boolean> {
  for (const operation of operations) {
    if (await mayAsk(api, operation)) return true;
  }
  return false;
}

/** The tool list, with the marks by which a client knows the tools that ask. */
export async function listMarkedTools({ service }: Connection, mode: ToolMode, way: Way | undefined): Promise<Tool[]> {
  const { api, settings } = service.runtime;
  if (settings.CONFIRM === "off") return mode.tools;
  // Where the link is pushed, nobody may be at the client, which would then refuse the call unasked.
  const isAttended = (settings.APPROVAL_VIA ?? "browser") === "browser";
  const tools: Tool[] = [];
  for (const tool of mode.tools) {
    const operations = mode.listOperations(tool.name);
    const meta: JsonObject = {};
    if (isAttended && operations.some(alwaysAsks)) meta[ALWAYS_PROMPT] = true;
    if (way === "card" && (await needsCard(api, operations))) meta.ui = { resourceUri: CARD_URI };
    tools.push(Object.keys(meta).length ? { ...tool, _meta: meta } : tool);
  }
  if (tools.some(({ _meta }) => _meta?.ui)) tools.push(ANSWER_TOOL);
  return tools;
}

async function callWithPage({ service }: Connection, consent: Consent, mode: ToolMode, call: Call): Promise<Asked> {
  const { name, args, options } = call;
  const until = Date.now() + service.runtime.settings.APPROVAL_WAIT_SEC * 1000;
  let answer: Answer | undefined;

  async function ask(question: Question): Promise<Answer> {
    const page = await consent.loadPage();
    answer = await page.ask(question, { call: [options.caller.id, name, args], until, signal: options.signal });
    return answer;
  }

  const result = await mode.call(name, args, { ...options, ask });
  if (answer !== "later") return { result };
  // A script's notes say what it has written so far.
  return { result: withNotes(failed({ reason: "pending", message: PENDING }), result.notes) };
}

async function callWithCard({ service }: Connection, mode: ToolMode, { name, args, options }: Call): Promise<Asked> {
  const isAnswer = name === CARD_TOOL;
  if (!isAnswer && !(await needsCard(service.runtime.api, mode.listOperations(name)))) {
    return { result: await mode.call(name, args, options) };
  }
  const { openCards } = await import("../consent/card/index.ts");
  const cards = openCards(service.runtime, options.caller, (call, asking) =>
    mode.call(call.name, call.args, { ...options, ...asking }),
  );
  try {
    const { result, card } = await (isAnswer ? cards.answer(args) : cards.call({ name, args }));
    return { result, meta: card && { [CARD_KEY]: card } };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { result: failed(error) };
  }
}

/** Makes a call in which the gate can ask the person, in whichever way this client allows. */
export async function callAsking(
  connection: Connection,
  consent: Consent,
  context: ServerContext,
  mode: ToolMode,
  call: Call,
): Promise<Asked> {
  const { name, args, options } = call;
  const way = findWay(connection, context);
  if (way === "page") return callWithPage(connection, consent, mode, call);
  if (way === "card") return callWithCard(connection, mode, call);
  if (!way) return { result: await mode.call(name, args, options) };

  const round = consent.startRound(context, [options.caller.id, name, args]);
  const result = await mode.call(name, args, { ...options, ask: round.ask, isRetry: round.isRetry });
  return { result, form: round.question };
}
