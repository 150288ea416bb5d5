// The command line of a server: each tool as a command, and `http`, `tools` and `doctor`.
import { Command, CommanderError, Option } from "commander";
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { listScriptTools } from "../script/tools.ts";
import { serve } from "../serve/index.ts";
import { getVariableName } from "../settings/variables.ts";
import { nearest } from "../util/suggest.ts";
import { resolveCommand } from "./aliases.ts";
import { callTool } from "./call.ts";
import { loadEnvFile } from "./env-file.ts";
import { EXIT, getErrorCode, UsageError } from "./exit.ts";
import { addFlags } from "./flags.ts";
import { getBinName, type Server, toCommandName } from "./server.ts";
import { columns } from "./table.ts";
import { print, remark } from "./terminal.ts";
import { listTools, summarizeTool } from "./tools.ts";

const OWN_COMMANDS = ["http", "tools", "doctor", "call", "help"];
const MAX_TOOLS_IN_HELP = 60;
const ENV_FILE = ["--env-file <path>", "Read settings from this file. Real variables win over it."] as const;
const JSON_FLAG = ["--json", "Print only JSON on stdout."] as const;

function spellCommand({ name }: CatalogTool): string {
  const command = toCommandName(name);
  return OWN_COMMANDS.includes(name) ? `call ${command}` : command;
}

/** `--env-file` may stand before or after the command's name. */
function findEnvFile(command: Command): string | undefined {
  const path: unknown = command.getOptionValue("envFile");
  if (typeof path === "string") return path;
  return command.parent ? findEnvFile(command.parent) : undefined;
}

function addTool(parent: Command, server: Server, tool: CatalogTool, word: string): void {
  const { name, danger, route, description } = tool;
  const command = parent.command(word, { hidden: true }).optionsGroup("Arguments:");
  command.description(`${description}\n\n${[route, `Danger: ${danger}`].filter(Boolean).join(". ")}.`);
  const flags = addFlags(command, tool);
  command
    .addOption(new Option("--confirm", "Carry out the write instead of previewing it.").hideHelp(danger === "read"))
    .option(...JSON_FLAG)
    .option(...ENV_FILE)
    .helpOption("-h, --help", `Show this help for ${name}.`)
    .action(async ({ json = false, confirm = false }) => {
      loadEnvFile(server.api, findEnvFile(command));
      const typed = `${getBinName(server.api)} ${spellCommand(tool)}`;
      process.exitCode = await callTool(server, { tool, flags, typed, isJson: json, isConfirmed: confirm });
    });
}

function explainUnknownCommand(api: Api, word: string): UsageError {
  const meant = nearest(word, [...OWN_COMMANDS, "auth", ...api.catalog.map(({ name }) => toCommandName(name))]);
  const advice = `${meant ? `Did you mean ${meant}? ` : ""}To list the tools, run: ${getBinName(api)} tools`;
  return new UsageError(`There is no command ${JSON.stringify(word)}. ${advice}`);
}

function describeTools(api: Api): string {
  const { catalog } = api;
  const listed =
    catalog.length > MAX_TOOLS_IN_HELP
      ? `There are ${catalog.length} tools. To find one, run: ${getBinName(api)} tools <what you want to do>`
      : `Tools:\n${columns(catalog.map((tool) => [`  ${spellCommand(tool)}`, summarizeTool(tool)]))}`;
  const settings = `Settings are environment variables such as ${getVariableName(api, "URL")}.`;
  return `\n${listed}\n\nFor a tool's flags, run: ${getBinName(api)} <tool> --help\n${settings}`;
}

function addOwnCommands(program: Command, server: Server): void {
  const { api } = server;
  const own = (usage: string, description: string): Command =>
    program
      .command(usage)
      .description(description)
      .option(...ENV_FILE);
  own("http", "Serve MCP over Streamable HTTP.").action(async (_, command) => {
    loadEnvFile(api, findEnvFile(command));
    process.env[getVariableName(api, "MCP_TRANSPORT")] = "http";
    await serve(server);
  });
  own("tools [words...]", "List the tools, or those that match the words.")
    .option(...JSON_FLAG)
    .action((words, { json = false }, command) => {
      loadEnvFile(api, findEnvFile(command));
      return listTools(server, words, json);
    });
  own("doctor", "Check the settings, the connection and the credentials. Changes nothing.")
    .option(...JSON_FLAG)
    .action(async ({ json = false }, command) => {
      const { runDoctor } = await import("./doctor/index.ts");
      process.exitCode = await runDoctor(server, findEnvFile(command), json);
    });
}

function namesAuthCommand(words: readonly string[]): boolean {
  const next = words[words.indexOf("auth") + 1];
  return words.includes("auth") && ["login", "status", "logout"].includes(next ?? "");
}

function addAuthCommands(program: Command, server: Server): void {
  const auth = program.command("auth").description("Sign in to the API, or out of it.");
  const add = (usage: string, description: string): Command =>
    auth
      .command(usage)
      .description(description)
      .option(...ENV_FILE);
  const load = (command: Command): Promise<typeof import("./auth/index.ts")> => {
    loadEnvFile(server.api, findEnvFile(command));
    return import("./auth/index.ts");
  };
  add("login [credential]", "Sign in once, for every server that you run against this URL.")
    .option("--device", "Enter a code on another device.")
    .option("--no-browser", "Print the address, and open no browser.")
    .action(async (name, { device = false, browser }, command) => {
      const { logIn } = await load(command);
      process.exitCode = await logIn(server, name, { device, browser });
    });
  add("status", "Show which credentials the server has. Sends nothing.")
    .option(...JSON_FLAG)
    .action(async ({ json = false }, command) => {
      const { showStatus } = await load(command);
      process.exitCode = await showStatus(server, json);
    });
  add("logout [credential]", "Delete the saved sign-in, and revoke it where the provider can.").action(
    async (name, _, command) => {
      const { logOut } = await load(command);
      process.exitCode = await logOut(server, name);
    },
  );
}

function addScriptCommands(program: Command, server: Server): void {
  const { api } = server;
  for (const { name, danger } of listScriptTools(api.catalog, api.catalog)) {
    const command = program
      .command(toCommandName(name))
      .description(`Run JavaScript or TypeScript that calls ${danger === "read" ? "the read tools" : "any tool"}.`)
      .option("--file <path>", "The script: the body of an async function. - reads it from stdin.")
      .option("--code <text>", "The script itself.")
      .option(...JSON_FLAG)
      .option(...ENV_FILE);
    if (danger !== "read") command.option("--confirm", "Carry out the writes instead of previewing them.");
    command.action(async (flags) => {
      loadEnvFile(api, findEnvFile(command));
      const { runScriptCommand } = await import("./script.ts");
      process.exitCode = await runScriptCommand(server, name, flags);
    });
  }
}

function createProgram(server: Server, words: readonly string[]): Command {
  const { api } = server;
  const program = new Command(getBinName(api))
    .description(`${api.title} as an MCP server and as a command line. With no command it serves MCP over stdio.`)
    .usage("[options] [command | tool] [flags]")
    .version(api.version, "-V, --version", "Show the version.")
    .option(...ENV_FILE)
    .helpOption("-h, --help", "Show this help.")
    .helpCommand("help [command]", "Show a command's or a tool's help.")
    .addHelpText("after", () => describeTools(api))
    .configureOutput({ writeOut: print, writeErr: remark })
    .exitOverride()
    .enablePositionalOptions()
    .passThroughOptions()
    .argument("[words...]");
  program.action(async ([word]) => {
    if (word !== undefined) throw explainUnknownCommand(api, word);
    loadEnvFile(api, findEnvFile(program));
    await serve(server);
  });
  addOwnCommands(program, server);
  addScriptCommands(program, server);
  // A tool of this name had the command first, and keeps it unless one of the three words follows.
  const isToolMeant = api.catalog.some(({ name }) => name === "auth") && !namesAuthCommand(words);
  if (!isToolMeant) addAuthCommands(program, server);
  const call = program.command("call").description("Run a tool that has the name of one of these commands.");
  call
    .passThroughOptions()
    .argument("<tool...>")
    .action(([word]) => {
      throw explainUnknownCommand(api, word);
    });

  // Only a tool that is named becomes a command, so that a thousand tools cost no more than one.
  for (const word of new Set(words)) {
    const tool = api.catalog.find(({ name }) => name === word.replaceAll("-", "_"));
    if (tool) addTool(call, server, tool, word);
    const isTaken = OWN_COMMANDS.includes(word) || (word === "auth" && !isToolMeant);
    if (tool && !isTaken) addTool(program, server, tool, word);
  }
  return program;
}

/** Sets `process.exitCode`. A `SettingsError` is left to the caller. */
export async function runCommandLine(server: Server, words: readonly string[]): Promise<void> {
  process.stdout.on("error", (error) => {
    // A reader such as `head` has seen enough.
    if (getErrorCode(error) === "EPIPE") return;
    remark(`error: Cannot write the output (${getErrorCode(error)}).`);
    process.exitCode = EXIT.failed;
  });
  try {
    const line = resolveCommand({ server, words }, [...OWN_COMMANDS, "auth"]);
    await createProgram(line.server, line.words).parseAsync(line.words, { from: "user" });
  } catch (error) {
    if (error instanceof CommanderError) {
      // Commander has printed its own message, and also throws after the help and the version.
      process.exitCode = error.exitCode === 0 ? EXIT.ok : EXIT.usage;
      return;
    }
    if (!(error instanceof UsageError)) throw error;
    remark(`error: ${error.message}`);
    process.exitCode = EXIT.usage;
  }
}
