import { type Danger, isMoreDangerous } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { ArgumentEntry, Rule, ToolEntry } from "../../overlay/schema.ts";
import type { Path } from "../../util/problems.ts";
import { recordIfAny } from "../../util/values.ts";
import { isAdded } from "../arguments/added.ts";
import { isNamed } from "../arguments/fixed.ts";
import { type Input, listInputs } from "../arguments/inputs.ts";
import { createAuthFinder, listKeyPlaces } from "../auth/requirements.ts";
import type { Context } from "../context.ts";
import { describeEndpoint } from "../endpoint/index.ts";

/** A tool whose entry the rules may change. `at` is the entry's place in the overlay. */
export interface RuledTool {
  operation: ListedOperation;
  entry: ToolEntry;
  at: Path;
}

type FindInput = (tool: RuledTool, name: string) => Input | undefined;

/** Applies one rule to the tools of the operations that it matches. */
export function applyToTools(rule: Rule, at: Path, tools: readonly RuledTool[], context: Context): void {
  if (tools.length === 0) {
    context.problems.overlay([...at, "match"], "matches no exposed operation", "Correct it, or remove the rule.");
    return;
  }
  for (const tool of tools) {
    if (rule.danger) raiseLabel(tool.entry, rule.danger);
    if (rule.toolset) setKey(tool, "toolset", rule.toolset, at, context);
    if (rule.auth) setKey(tool, "auth", rule.auth, at, context);
  }

  const findInput = createInputFinder(context);
  for (const [name, entry] of Object.entries(rule.arguments ?? {})) {
    applyArgument(name, entry, [...at, "arguments", name], tools, findInput, context);
  }
  if (rule.paging) applyPaging(rule.paging, at, tools, findInput, context);
}

function raiseLabel(entry: ToolEntry, danger: Danger): void {
  if (!isMoreDangerous(danger, entry.danger)) return;
  entry.danger = danger;
  const stillHigher = Object.entries(entry.raise ?? {}).filter(([, raised]) => isMoreDangerous(raised.danger, danger));
  entry.raise = recordIfAny(stillHigher);
}

function setKey<Key extends keyof ToolEntry>(
  tool: RuledTool,
  key: Key,
  value: ToolEntry[Key],
  ruleAt: Path,
  { problems }: Context,
): void {
  tool.entry[key] = value;
  problems.redirect([...tool.at, key], [...ruleAt, key]);
}

function createInputFinder(context: Context): FindInput {
  const findAuth = createAuthFinder(context);
  const inputsByTool = new Map<RuledTool, Input[]>();

  function readInputs({ operation, entry: { contentType } }: RuledTool): Input[] {
    const keys = listKeyPlaces(findAuth(operation), context);
    return listInputs(describeEndpoint(operation, { keys, contentType }, context), context.requests.named);
  }

  return (tool, name) => {
    const inputs = inputsByTool.get(tool) ?? readInputs(tool);
    inputsByTool.set(tool, inputs);
    return inputs.find(({ argument }) => argument === name) ?? inputs.find((input) => isNamed(input, name));
  };
}

/** An added argument goes to every tool, and any other to those that have it. */
function applyArgument(
  name: string,
  entry: ArgumentEntry,
  at: Path,
  tools: readonly RuledTool[],
  findInput: FindInput,
  { problems }: Context,
): void {
  let isUsed = false;
  for (const tool of tools) {
    const key = isAdded(entry) ? name : findInput(tool, name)?.argument;
    if (key === undefined) continue;
    isUsed = true;
    const own = tool.entry.arguments;
    tool.entry.arguments = { ...own, [key]: { ...own?.[key], ...entry } };
    for (const field of Object.keys(entry)) problems.redirect([...tool.at, "arguments", key, field], [...at, field]);
  }
  if (!isUsed) problems.overlay(at, "is an argument of no tool that the rule matches", "Correct it or remove it.");
}

/** Paging goes to the reads that have its arguments. */
function applyPaging(
  paging: NonNullable<Rule["paging"]>,
  at: Path,
  tools: readonly RuledTool[],
  findInput: FindInput,
  context: Context,
): void {
  const needed = paging.within ? [paging.within] : [paging.arg, paging.size].filter((name) => name !== undefined);
  const paged = tools.filter((tool) => tool.entry.danger === "read" && needed.every((name) => findInput(tool, name)));
  for (const tool of paged) setKey(tool, "paging", paging, at, context);
  if (paged.length > 0) return;
  context.problems.overlay([...at, "paging"], "fits no read that the rule matches", "Check `arg` and `size`.");
}
