import type { CatalogTool } from "../contract/catalog.ts";
import type { Result } from "../present/result.ts";
import { isObject, parseJson } from "../util/json.ts";
import type { Flags } from "./flags.ts";

export interface TypedCommand {
  tool: CatalogTool;
  flags: Flags;
  /** The command as it is typed, from the program's name on. */
  typed: string;
}

function rewordPreview(text: string): string {
  return text.replace(/^To run it: .*/gm, (steps) =>
    steps
      .replace("the person who runs this server must set", "set")
      .replace("call again with confirm: true", "run it again with --confirm")
      .replace("the person must agree when asked", "agree when asked on a terminal"),
  );
}

function rewordDeclined(text: string): string {
  return text
    .replace(/The person did not agree.*/, "You did not agree.")
    .replace(/, and this client cannot ask.*/, ", so run this on a terminal.");
}

/** Puts what the gate says in terms of a terminal. */
export function rewordGate(text: string, outcome: Result["outcome"]): string {
  if (outcome === "preview") return rewordPreview(text);
  return outcome === "declined" ? rewordDeclined(text) : text;
}

/** Each fault stands on a line that begins with its argument's name. */
function rewordFaults(text: string, { tool, flags }: TypedCommand): string {
  return text.replace(/(?<=\n)[\w-]+(?=[.[:])/g, (name) =>
    Object.hasOwn(tool.inputSchema.properties, name) ? flags.nameFlag(name) : name,
  );
}

function rewordFields(advice: string, flags: Flags): string {
  return advice.replace(/(?<=^| )_fields(?= )/g, flags.nameFlag("_fields"));
}

/** A line that ends in a call of the tool, such as for the next page, ends in a command instead. */
function rewordNextCall(line: string, { tool, flags, typed }: TypedCommand): string {
  const [advice = "", call = ""] = line.split(new RegExp(`(?<=: )${tool.name} (\\{.*\\})$`));
  const args = parseJson(call);
  if (!isObject(args)) return rewordFields(line, flags);
  const command = [typed, ...flags.spell(args)].join(" ");
  return rewordFields(advice, flags) + command;
}

/** Results are worded for a model. This puts their advice in terms of flags. */
export function rewordForTerminal(text: string, outcome: Result["outcome"], command: TypedCommand): string {
  if (outcome === "invalid") return rewordFaults(text, command);
  if (outcome !== "ok") return rewordGate(text, outcome);
  const lines = text.split("\n").map((line) => rewordNextCall(line, command));
  return lines.join("\n");
}
