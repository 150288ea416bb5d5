import { settingsSchema } from "@opmint/runtime/contract";
import { compact } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { ifAny, recordIfAny } from "../util/values.ts";
import { buildAliases } from "./aliases.ts";
import { collectFixedVariables } from "./arguments/fixed.ts";
import { toEnvPrefix } from "./auth/credentials.ts";
import { DEFAULT_TOOLSET } from "./catalog/index.ts";
import { shortenToLine } from "./catalog/text.ts";
import { type Context, checkKnown, checkRegexes } from "./context.ts";
import { buildSettingAliases } from "./setting-aliases.ts";
import type { ToolContext } from "./tools/index.ts";
import type { Model, Tool } from "./types.ts";

const MAX_TITLE = 100;

function collectToolsets(tools: readonly Tool[], { overlay, problems }: Context): Record<string, string> {
  const used = new Set(tools.flatMap(({ catalog }) => catalog?.toolset ?? []));
  // A rule may skip or move all the tools of a toolset, whose entries still name it.
  const named = new Set(Object.values(overlay.operations).map((entry) => "toolset" in entry && entry.toolset));
  const isEmptiedByRule = (name: string): boolean => overlay.rules.length > 0 && named.has(name) && !used.has(name);
  const toolsets = Object.fromEntries(Object.entries(overlay.toolsets).filter(([name]) => !isEmptiedByRule(name)));
  for (const name of Object.keys(toolsets)) {
    if (name === "all") problems.overlay(["toolsets", name], "`all` stands for every toolset", "Choose another name.");
    else if (!used.has(name)) problems.overlay(["toolsets", name], "no tool is in this toolset", "Remove it.");
  }
  if (!used.has(DEFAULT_TOOLSET)) return toolsets;
  return { [DEFAULT_TOOLSET]: "General operations.", ...toolsets };
}

function checkSettings(toolsets: string[], { overlay, problems }: Context): void {
  const { defaults = {}, rename = {} } = overlay.settings;
  const rules = new Map(Object.entries(settingsSchema.shape));
  const checkSettingName = (section: string, name: string): boolean =>
    checkKnown(problems, ["settings", section, name], "a standard setting", name, rules.keys());
  for (const name of Object.keys(rename)) checkSettingName("rename", name);
  for (const [name, value] of Object.entries(defaults)) {
    if (!checkSettingName("defaults", name)) continue;
    const fault = rules.get(name)?.safeParse(String(value)).error?.issues[0];
    if (fault) problems.overlay(["settings", "defaults", name], fault.message);
  }
  const defaultToolsets = settingsSchema.shape.TOOLSETS.safeParse(String(defaults.TOOLSETS ?? "all")).data ?? [];
  for (const name of defaultToolsets) {
    checkKnown(problems, ["settings", "defaults", "TOOLSETS"], "a toolset", name, [...toolsets, "all"]);
  }
}

function checkReferences(
  tools: readonly Tool[],
  toolsets: string[],
  { overlay, problems, credentials }: ToolContext,
): void {
  const checkAll = (at: Path, what: string, names: string[] = [], known: string[] = []): void => {
    for (const [index, name] of names.entries()) checkKnown(problems, [...at, index], what, name, known);
  };
  for (const [name, { toolsetsAlone }] of Object.entries(overlay.credentials)) {
    checkAll(["credentials", name, "toolsetsAlone"], "a toolset", toolsetsAlone, toolsets);
  }
  if (!overlay.forward) return;
  const { credential } = overlay.forward;
  checkKnown(problems, ["forward", "credential"], "listed under `credentials`", credential, Object.keys(credentials));
  const offered = tools.flatMap(({ catalog }) => catalog?.name ?? []);
  checkAll(["forward", "tools"], "a tool", overlay.forward.tools, offered);
}

/** Builds what holds for the whole server, and checks the names that the top-level keys refer to. */
export function buildApi(tools: readonly Tool[], context: ToolContext): Model["api"] {
  const { overlay, document, problems } = context;
  const toolsets = collectToolsets(tools, context);
  checkSettings(Object.keys(toolsets), context);
  checkReferences(tools, Object.keys(toolsets), context);
  checkRegexes(problems, ["secretText"], overlay.secretText);
  if (overlay.settings.specServers && !context.server) {
    problems.warn("`specServers` is set, but the document has no absolute server", overlay.spec);
  }
  const defaults = Object.entries(overlay.settings.defaults ?? {});
  const api = compact({
    name: overlay.name,
    title: overlay.title ?? (shortenToLine(document.info.title, MAX_TITLE) || overlay.name),
    envPrefix: toEnvPrefix(overlay.name),
    instructions: overlay.instructions,
    server: context.server,
    defaults: recordIfAny(defaults.map(([name, value]) => [name, String(value)])),
    rename: overlay.settings.rename,
    customVariables: ifAny(Object.keys(overlay.settings.custom ?? {})),
    fixedVariables: collectFixedVariables(tools, context),
    credentials: context.credentials,
    forward: overlay.forward,
    toolsets,
    secretFields: ifAny(context.classifier.secretFields),
    secretText: overlay.secretText,
    errors: overlay.errors,
    reasonCodes: overlay.reasonCodes,
    aliases: buildAliases(tools, Object.keys(toolsets), context),
  });
  return compact({ ...api, settingAliases: buildSettingAliases(api, context) });
}
