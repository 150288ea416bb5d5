import type { CatalogTool } from "../contract/catalog.ts";
import { formatType, type OwnArgument, ownArguments } from "../search/signature.ts";
import { shorten, shortenDescription } from "../search/summary.ts";
import type { JsonObject } from "../util/json.ts";

export const DEFAULT_HITS = 5;

const DESCRIPTION_LENGTH = 300;
const ARGUMENT_LENGTH = 120;
const ARGUMENTS_LENGTH = 1600;
const MAX_TYPE_LENGTH = 400;
const MAX_NAMES = 60;

/** A link's address is long and the model cannot follow it. `describe_tool` keeps it. */
const dropLinkTargets = (text: string): string => text.replace(/\[([^[\]]+)\]\((?:https?:\/)?\/[^()\s[]*\)/g, "$1");

function describeArgument({ schema, isRequired }: OwnArgument): string {
  const fullType = formatType(schema);
  const type = fullType.length > MAX_TYPE_LENGTH ? formatType(schema, 1) : fullType;
  const description = schema.description ? `. ${shorten(dropLinkTargets(schema.description), ARGUMENT_LENGTH)}` : "";
  return `${type}${isRequired ? ", required" : ""}${description}`;
}

/** Enough to make most calls: every required argument, and optional ones while there is room, the rest by name. */
export function toSearchHit(tool: CatalogTool, extra: JsonObject = {}): JsonObject {
  const explained: [string, string][] = [];
  const others: string[] = [];
  let room = ARGUMENTS_LENGTH;
  for (const argument of ownArguments(tool.inputSchema)) {
    const text = describeArgument(argument);
    room -= argument.name.length + text.length;
    if (argument.isRequired || room >= 0) explained.push([argument.name, text]);
    else others.push(argument.name);
  }
  if (others.length > MAX_NAMES) others.splice(MAX_NAMES, Infinity, `and ${others.length - MAX_NAMES} more`);
  const description = dropLinkTargets(tool.description);
  const warning = tool.warning && dropLinkTargets(tool.warning);
  return {
    name: tool.name,
    ...extra,
    danger: tool.danger,
    description: shortenDescription({ ...tool, description, warning }, DESCRIPTION_LENGTH),
    arguments: Object.fromEntries(explained),
    ...(others.length > 0 && { other_arguments: others }),
  };
}

/** All that `operations` mode would list. */
export function toToolDetails(tool: CatalogTool, extra: JsonObject = {}): JsonObject {
  const { name, danger, route, description, inputSchema } = tool;
  return { name, ...extra, danger, ...(route && { route }), description, inputSchema };
}
