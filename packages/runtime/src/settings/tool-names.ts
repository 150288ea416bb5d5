// The settings that choose and name the tools.
import type { Api } from "../contract/api.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { SettingsError } from "../contract/settings/error.ts";
import { getVariableName } from "../contract/settings/names.ts";
import type { Settings } from "../contract/settings/table.ts";
import { nearest } from "../util/suggest.ts";
import { matchesWildcard } from "../util/wildcard.ts";

/** Model APIs refuse a longer name, and with it the whole list. */
const MAX_NAME_LENGTH = 64;

/** A name may be typed as a client lists it, with the prefix, or as the command line does, with hyphens. */
function matchesTool(pattern: string, name: string, { TOOL_PREFIX = "" }: Settings): boolean {
  const normalise = (text: string): string => text.toLowerCase().replaceAll("-", "_");
  const typed = normalise(pattern);
  const prefix = normalise(TOOL_PREFIX);
  if (matchesWildcard(typed, name)) return true;
  return typed.startsWith(prefix) && matchesWildcard(typed.slice(prefix.length), name);
}

export function isChosen(name: string, settings: Settings): boolean {
  return settings.TOOLS?.some((pattern) => matchesTool(pattern, name, settings)) ?? true;
}

/** A problem for each pattern of `TOOLS` that names no tool. */
export function findUnknownTools(api: Api, settings: Settings): string[] {
  const names = api.catalog.map(({ name }) => name);
  const unknown = settings.TOOLS?.filter((pattern) => !names.some((name) => matchesTool(pattern, name, settings)));
  return (unknown ?? []).map((pattern) => {
    const meant = nearest(pattern, names);
    const advice = meant ? `Did you mean ${meant}?` : "TOOLS.md lists them.";
    return `${getVariableName(api, "TOOLS")} has ${JSON.stringify(pattern)}, which matches no tool. ${advice}`;
  });
}

function listApiNames(api: Api, settings: Settings, offered: readonly CatalogTool[]): string[] {
  // Unset, the mode depends on how many tools each caller is offered.
  switch (settings.TOOL_MODE ?? "operations") {
    case "operations":
      return offered.map(({ name }) => name);
    case "grouped":
      return offered.map(({ toolset }) => toolset);
    case "single":
      return [api.name];
    case "search":
      return [];
  }
}

/** Throws a `SettingsError` if the prefix makes a listed name too long. The server's own tools always leave room. */
export function checkPrefix(api: Api, settings: Settings, offered: readonly CatalogTool[]): void {
  const prefix = settings.TOOL_PREFIX ?? "";
  const name = listApiNames(api, settings, offered).find((name) => prefix.length + name.length > MAX_NAME_LENGTH);
  if (!name) return;
  throw new SettingsError(
    `${getVariableName(api, "TOOL_PREFIX")} makes ${name} longer than the ${MAX_NAME_LENGTH} characters that clients take. Shorten it, or set ${getVariableName(api, "TOOL_MODE")}=search.`,
  );
}
