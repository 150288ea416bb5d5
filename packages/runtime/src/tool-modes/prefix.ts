// `TOOL_PREFIX`. Inside the server every tool keeps its own name: the prefix is put on here, and taken off.
import type { Caller, Runtime } from "../call/scope.ts";
import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import { failed, type Note, type Result, withNotes } from "../present/result.ts";
import { READ_SCRIPT, WRITE_SCRIPT } from "../script/tools.ts";
import type { Service } from "../service/index.ts";
import { quoteName } from "../util/text.ts";
import { chooseToolMode, getToolMode } from "./index.ts";
import { CALLER_TOOLS, LOOK_UP_TOOLS } from "./meta-tools.ts";
import type { ListedTool, ToolMode } from "./mode.ts";

/** Gives a text in which the listed tools are named as the client knows them. */
export type Reword = (text: string) => string;

const SCRIPT_TOOLS = [READ_SCRIPT, WRITE_SCRIPT];

/** A quoted value, which is data, or a word that is no part of a path, a member or a longer name. */
const QUOTE_OR_WORD = /"(?:[^"\\\n]|\\.)*"|(?<![\w./-])[a-z][a-z\d_]*(?![\w/-])/g;
const CALLING_VERB = /\b(call|use|run|see) `?$/i;

/** A name such as `search` is also an ordinary word, so it counts only where it reads as a call. */
function isMention(name: string, text: string, index: number): boolean {
  if (name.includes("_")) return true;
  return CALLING_VERB.test(text.slice(Math.max(0, index - 8), index)) || text.startsWith(" {", index + name.length);
}

/** An operation that is passed as an argument, as in `search` and `grouped` mode, is not listed and has no prefix. */
export function createReword({ settings }: Runtime, offered: readonly CatalogTool[]): Reword {
  const prefix = settings.TOOL_PREFIX;
  if (!prefix) return (text) => text;
  const mode = chooseToolMode(settings, offered);
  const names = new Set(SCRIPT_TOOLS);
  if (mode === "operations") for (const { name } of offered) names.add(name);
  if (mode === "search") for (const name of [...LOOK_UP_TOOLS, ...CALLER_TOOLS]) names.add(name);
  return (text) =>
    text.replace(QUOTE_OR_WORD, (word, index) => {
      const isGroup =
        mode === "grouped" && !word.startsWith('"') && text.startsWith(' with action "', index + word.length);
      return isGroup || (names.has(word) && isMention(word, text, index)) ? prefix + word : word;
    });
}

/** The tool's own name, or `undefined` if the called name lacks the prefix. */
export function removePrefix(name: string, prefix = ""): string | undefined {
  return name.startsWith(prefix) ? name.slice(prefix.length) : undefined;
}

/** Only descriptions change: a default or a choice is a value that the API takes. */
function rewordSchema<Schema extends PortableSchema>(schema: Schema, reword: Reword): Schema {
  const { description, properties, items, anyOf } = schema;
  const reworded = { ...schema };
  if (description) reworded.description = reword(description);
  if (items) reworded.items = rewordSchema(items, reword);
  if (anyOf) reworded.anyOf = anyOf.map((member) => rewordSchema(member, reword));
  if (properties) {
    const entries = Object.entries(properties).map(([name, property]) => [name, rewordSchema(property, reword)]);
    reworded.properties = Object.fromEntries(entries);
  }
  return reworded;
}

/** What the server says is reworded, and never a reply's data, a script's log or a secret. */
function rewordResult(result: Result, isScript: boolean, reword: Reword): Result {
  const isData = (note: Note): boolean => note.kind === "secret" || (isScript && note.kind === "reading");
  const notes = result.notes.map((note) => (isData(note) ? note : { ...note, text: reword(note.text) }));
  const isReply = result.outcome === "ok" && (!isScript || result.data !== undefined);
  const content = result.content.map((part) =>
    part.type === "text" && !isReply ? { ...part, text: reword(part.text) } : part,
  );
  return withNotes({ ...result, content, notes: [] }, notes);
}

function withPrefix(mode: ToolMode, prefix: string, reword: Reword): ToolMode {
  const tools = mode.tools.map(
    (tool): ListedTool => ({
      ...tool,
      name: prefix + tool.name,
      description: reword(tool.description),
      inputSchema: rewordSchema(tool.inputSchema, reword),
    }),
  );

  function refuse(name: string): Result {
    const isListed = mode.tools.some((tool) => tool.name === name);
    const advice = isListed ? `Call ${prefix}${name}.` : `Each tool's name here starts with ${prefix}.`;
    return failed(new Failure("not-found", `There is no tool named ${quoteName(name)}. ${advice}`));
  }

  return {
    tools,
    listOperations(listed) {
      const name = removePrefix(listed, prefix);
      return name === undefined ? [] : mode.listOperations(name);
    },
    async call(listed, args, options) {
      const name = removePrefix(listed, prefix);
      if (name === undefined) return refuse(listed);
      return rewordResult(await mode.call(name, args, options), SCRIPT_TOOLS.includes(name), reword);
    },
  };
}

const prefixedModes = new WeakMap<ToolMode, ToolMode>();

/** The caller's tools under the names that a client lists. */
export async function getListedMode(service: Service, caller: Caller): Promise<ToolMode> {
  const mode = await getToolMode(service, caller);
  const prefix = service.runtime.settings.TOOL_PREFIX;
  if (!prefix) return mode;
  const prefixed =
    prefixedModes.get(mode) ?? withPrefix(mode, prefix, createReword(service.runtime, service.tools(caller)));
  prefixedModes.set(mode, prefixed);
  return prefixed;
}
