import {
  type Aliases,
  type CatalogTool,
  type ServeAlias,
  settingsSchema,
  type ToolAlias,
} from "@opmint/runtime/contract";
import type { AliasEntries } from "../overlay/keys/aliases.ts";
import { compact } from "../util/json.ts";
import type { Path, Problems } from "../util/problems.ts";
import { recordIfAny } from "../util/values.ts";
import { type Context, checkKnown } from "./context.ts";
import type { Tool } from "./types.ts";

type CommandEntry = NonNullable<AliasEntries["commands"]>[string];
type ServeEntry = Extract<CommandEntry, { serve: string }>;
type TargetEntry = Exclude<CommandEntry, ServeEntry>;

interface Known {
  catalog: ReadonlyMap<string, CatalogTool>;
  problems: Problems;
}

function checkTarget(at: Path, alias: ToolAlias, { catalog, problems }: Known): void {
  checkKnown(problems, at, "a tool", alias.tool, catalog.keys());
  const tool = catalog.get(alias.tool);
  if (!tool) return;
  const own = Object.keys(tool.inputSchema.properties);
  const renamed = Object.values(alias.arguments ?? {}).map((place) => place.replace(/\..*/s, ""));
  for (const name of [...renamed, ...Object.keys(alias.defaults ?? {}), ...(alias.positionals ?? [])]) {
    checkKnown(problems, at, `an argument of ${tool.name}`, name, own);
  }
  const others = Object.keys(alias.arguments ?? {});
  for (const name of others.filter((other) => own.includes(other))) {
    problems.overlay(at, `${tool.name} has an argument \`${name}\` of its own`, "Remove it from `arguments`.");
  }
  if (alias.when) checkKnown(problems, at, `an argument of ${tool.name}`, alias.when, [...own, ...others]);
}

function buildTargets(at: Path, entry: TargetEntry, known: Known): ToolAlias[] {
  const targets = typeof entry === "string" ? [{ tool: entry }] : [entry].flat();
  for (const target of targets) checkTarget(at, target, known);
  return targets;
}

function buildServe(at: Path, { serve, settings = {} }: ServeEntry, { problems }: Known): ServeAlias {
  const rules = new Map(Object.entries(settingsSchema.shape));
  const typed = Object.entries(settings).map(([name, value]): [string, string] => [name, String(value)]);
  for (const [name, value] of typed) {
    checkKnown(problems, [...at, "settings", name], "a standard setting", name, rules.keys());
    const fault = rules.get(name)?.safeParse(value).error?.issues[0];
    if (fault) problems.overlay([...at, "settings", name], fault.message);
  }
  return compact({ serve, settings: recordIfAny(typed) });
}

/** A server's own names win, so such an alias would never apply. An action may keep its name and rename arguments. */
function checkNames({ tools = {}, groups = {}, actions = {}, commands = {} }: Aliases, known: Known): void {
  const refuse = (section: string, name: string): void =>
    known.problems.overlay(["aliases", section, name], "a tool has this name, and keeps it", "Remove the alias.");
  for (const name of Object.keys(tools)) if (known.catalog.has(name)) refuse("tools", name);
  for (const name of Object.keys(groups)) if (known.catalog.has(name)) refuse("groups", name);
  for (const [name, targets] of Object.entries(actions)) {
    if (known.catalog.has(name) && targets.some(({ tool, when }) => tool !== name || when)) refuse("actions", name);
  }
  for (const words of Object.keys(commands)) {
    if (known.catalog.has(words.replace(/ .*/, "").replaceAll("-", "_"))) refuse("commands", words);
  }
}

/** Gives each alias its long form, and checks all that it refers to. */
export function buildAliases(tools: readonly Tool[], toolsets: string[], context: Context): Aliases | undefined {
  const { overlay, problems } = context;
  const entries = overlay.aliases;
  if (!entries) return undefined;
  const catalog = new Map(tools.flatMap((tool) => (tool.catalog ? [[tool.catalog.name, tool.catalog]] : [])));
  const known = { catalog, problems };

  function buildSection(section: "tools" | "actions"): Aliases["tools"] {
    const named = Object.entries(entries?.[section] ?? {});
    return recordIfAny(named.map(([name, entry]) => [name, buildTargets(["aliases", section, name], entry, known)]));
  }

  function buildCommand(words: string, entry: CommandEntry): ServeAlias | ToolAlias[] {
    const at = ["aliases", "commands", words];
    return typeof entry === "object" && "serve" in entry
      ? buildServe(at, entry, known)
      : buildTargets(at, entry, known);
  }

  for (const [name, reached] of Object.entries(entries.groups ?? {})) {
    for (const toolset of reached) {
      checkKnown(problems, ["aliases", "groups", name], "a toolset", toolset, [...toolsets, "all"]);
    }
  }
  const commands = Object.entries(entries.commands ?? {});
  const aliases = compact({
    tools: buildSection("tools"),
    groups: entries.groups,
    actions: buildSection("actions"),
    wrappers: entries.wrappers,
    commands: recordIfAny(commands.map(([words, entry]) => [words, buildCommand(words, entry)])),
  });
  checkNames(aliases, known);
  return aliases;
}
