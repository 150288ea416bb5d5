// Rewrites a command that uses one of the overlay's aliases into the server's own words.
import { parseArgs } from "node:util";
import type { ServeAlias, ToolAlias } from "../contract/aliases.ts";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { toJson } from "../util/json.ts";
import { UsageError } from "./exit.ts";
import { toKebabCase } from "./flags.ts";
import { type Server, toCommandName } from "./server.ts";

export interface CommandLine {
  server: Server;
  words: readonly string[];
}

const SWITCHES = ["json", "confirm", "help"];

/** Where the command's name starts. Only `--env-file` may stand before it. */
function findStart([first]: readonly string[]): number {
  if (first === "--env-file") return 2;
  return first?.startsWith("--env-file=") ? 1 : 0;
}

/** Flags that take no value, so that the word after one is not taken for it. */
function listSwitches({ inputSchema }: CatalogTool): string[] {
  const names = Object.keys(inputSchema.properties).filter((name) => inputSchema.properties[name]?.type === "boolean");
  return [...SWITCHES, ...names.flatMap((name) => [name, toKebabCase(name), `no-${toKebabCase(name)}`])];
}

function hasFlag(words: readonly string[], argument: string): boolean {
  return words.some((word) => word.startsWith("--") && toKebabCase(word.replace(/=.*/s, "")) === toKebabCase(argument));
}

/** The words after the command's name, with each value after its own flag. */
function rewriteArguments(alias: ToolAlias, tool: CatalogTool, words: readonly string[]): string[] {
  const renames = new Map(Object.entries(alias.arguments ?? {}).map(([other, name]) => [toKebabCase(other), name]));
  const switches = listSwitches(tool);
  const flags = words.filter((word) => /^--./.test(word)).map((word) => word.slice(2).replace(/=.*/s, ""));
  const options = Object.fromEntries(
    flags.map((flag) => [flag, { type: switches.includes(flag) ? "boolean" : "string" } as const]),
  );
  const { tokens } = parseArgs({ args: [...words], options, strict: false, tokens: true });

  const positionals = [...(alias.positionals ?? [])];
  const rewritten: string[] = [];
  for (const token of tokens) {
    if (token.kind === "option") {
      const renamed = renames.get(toKebabCase(token.name));
      const flag = renamed ? `--${toKebabCase(renamed)}` : token.rawName;
      rewritten.push(token.value === undefined ? flag : `${flag}=${token.value}`);
    } else if (token.kind === "positional") {
      const argument = positionals.shift();
      if (!argument) {
        throw new UsageError(`${toJson(token.value)} is one word too many. Put text with spaces in quotes.`);
      }
      rewritten.push(`--${toKebabCase(argument)}=${token.value}`);
    }
  }
  for (const [argument, value] of Object.entries(alias.defaults ?? {})) {
    if (hasFlag(rewritten, argument)) continue;
    rewritten.push(`--${toKebabCase(argument)}=${typeof value === "string" ? value : toJson(value)}`);
  }
  return rewritten;
}

function rewriteToolCommand(api: Api, aliases: readonly ToolAlias[], words: readonly string[]): string[] | undefined {
  const alias = aliases.find(({ when }) => when === undefined || hasFlag(words, when));
  const tool = api.catalog.find(({ name }) => name === alias?.tool);
  return alias && tool && ["call", toCommandName(tool.name), ...rewriteArguments(alias, tool, words)];
}

function rewriteServeCommand(server: Server, alias: ServeAlias, before: string[], after: string[]): CommandLine {
  const api = { ...server.api, defaults: { ...server.api.defaults, ...alias.settings } };
  // With no command, a server serves stdio.
  const command = alias.serve === "http" ? ["http"] : [];
  return { server: { ...server, api }, words: [...before, ...command, ...after] };
}

/** `ownCommands` keep their meaning, and so do the tools. Of two aliases that fit, the longer one is taken. */
export function resolveCommand(line: CommandLine, ownCommands: readonly string[]): CommandLine {
  const { server, words } = line;
  const start = findStart(words);
  const first = words[start] ?? "";
  const isOwn =
    ownCommands.includes(first) || server.api.catalog.some(({ name }) => name === first.replaceAll("-", "_"));
  if (isOwn) return line;

  const [match] = Object.entries(server.api.aliases?.commands ?? {})
    .map(([command, alias]) => ({ names: command.split(" "), alias }))
    .filter(({ names }) => names.every((name, index) => words[start + index] === name))
    .sort((a, b) => b.names.length - a.names.length);
  if (!match) return line;

  const before = words.slice(0, start);
  const after = words.slice(start + match.names.length);
  if ("serve" in match.alias) return rewriteServeCommand(server, match.alias, before, after);
  const rewritten = rewriteToolCommand(server.api, match.alias, after);
  return rewritten ? { server, words: [...before, ...rewritten] } : line;
}
