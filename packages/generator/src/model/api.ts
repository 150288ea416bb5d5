import { settingsSchema } from "@opmint/runtime/contract";
import { compact } from "../util/json.ts";
import type { Path } from "../util/problems.ts";
import { ifAny, recordIfAny } from "../util/values.ts";
import { toEnvPrefix } from "./auth/credentials.ts";
import { shorten, tidy } from "./catalog/text.ts";
import { DEFAULT_TOOLSET } from "./catalog/tool.ts";
import { type Context, checkKnown, checkRegexes } from "./context.ts";
import type { Shared } from "./operation-tools.ts";
import type { Model, Tool } from "./types.ts";

const MAX_TITLE = 100;

function toolsetsOf(tools: readonly Tool[], { overlay, problems }: Context): Record<string, string> {
  const used = new Set(tools.flatMap(({ catalog }) => catalog?.toolset ?? []));
  for (const name of Object.keys(overlay.toolsets)) {
    if (name === "all") problems.overlay(["toolsets", name], "`all` stands for every toolset", "Choose another name.");
    else if (!used.has(name)) problems.overlay(["toolsets", name], "no tool is in this toolset", "Remove it.");
  }
  return { ...(used.has(DEFAULT_TOOLSET) ? { [DEFAULT_TOOLSET]: "General operations." } : {}), ...overlay.toolsets };
}

function checkSettings(toolsets: string[], { overlay, problems }: Context): void {
  const { defaults = {}, rename = {} } = overlay.settings;
  const rules = new Map(Object.entries(settingsSchema.shape));
  const isSetting = (section: string, name: string): boolean =>
    checkKnown(problems, ["settings", section, name], "a standard setting", name, rules.keys());
  for (const name of Object.keys(rename)) isSetting("rename", name);
  for (const [name, value] of Object.entries(defaults)) {
    const fault = isSetting("defaults", name) && rules.get(name)?.safeParse(String(value)).error?.issues[0];
    if (fault) problems.overlay(["settings", "defaults", name], fault.message);
  }
  const chosen = settingsSchema.shape.TOOLSETS.safeParse(String(defaults.TOOLSETS ?? "all")).data ?? [];
  for (const name of chosen)
    checkKnown(problems, ["settings", "defaults", "TOOLSETS"], "a toolset", name, [...toolsets, "all"]);
}

function checkReferences(tools: readonly Tool[], toolsets: string[], { overlay, problems, credentials }: Shared): void {
  const checkAll = (at: Path, what: string, names: string[] = [], known: string[] = []): void => {
    for (const [index, name] of names.entries()) checkKnown(problems, [...at, index], what, name, known);
  };
  for (const [name, { toolsetsAlone }] of Object.entries(overlay.credentials)) {
    checkAll(["credentials", name, "toolsetsAlone"], "a toolset", toolsetsAlone, toolsets);
  }
  if (!overlay.forward) return;
  const { credential } = overlay.forward;
  checkKnown(problems, ["forward", "credential"], "listed under `credentials`", credential, Object.keys(credentials));
  checkAll(
    ["forward", "tools"],
    "a tool",
    overlay.forward.tools,
    tools.flatMap(({ catalog }) => catalog?.name ?? []),
  );
}

export function buildApi(tools: readonly Tool[], shared: Shared): Model["api"] {
  const { overlay, document, problems } = shared;
  const toolsets = toolsetsOf(tools, shared);
  checkSettings(Object.keys(toolsets), shared);
  checkReferences(tools, Object.keys(toolsets), shared);
  checkRegexes(problems, ["secretText"], overlay.secretText);
  if (overlay.settings.specServers && !shared.server) {
    problems.warn("`specServers` is set, but the document has no absolute server", overlay.spec);
  }
  return compact({
    name: overlay.name,
    title: overlay.title ?? (shorten(tidy(document.info.title).replaceAll("\n", " "), MAX_TITLE) || overlay.name),
    envPrefix: toEnvPrefix(overlay.name),
    instructions: overlay.instructions,
    server: shared.server,
    defaults: recordIfAny(
      Object.entries(overlay.settings.defaults ?? {}).map(([name, value]) => [name, String(value)]),
    ),
    rename: overlay.settings.rename,
    customVariables: ifAny(Object.keys(overlay.settings.custom ?? {})),
    credentials: shared.credentials,
    forward: overlay.forward,
    toolsets,
    secretFields: ifAny(shared.classifier.secretFields),
    secretText: overlay.secretText,
    errors: overlay.errors,
  });
}
