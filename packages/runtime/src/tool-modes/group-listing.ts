import type { CatalogTool, PortableSchema } from "../contract/catalog.ts";
import { findHighestDanger } from "../contract/dangers.ts";
import { ownArguments } from "../search/signature.ts";
import { firstSentence, shorten, shortenDescription } from "../search/summary.ts";
import { measureJson } from "../util/json.ts";
import { CONFIRM, FIELDS } from "./envelope.ts";
import { buildAnnotations, type ListedTool } from "./view.ts";

/** The operations behind one listed tool. */
export interface Group {
  name: string;
  about: string;
  actions: readonly CatalogTool[];
}

const MAX_DESCRIPTION_BYTES = 2048;
const MAX_BRANCH_LENGTH = 900;
/** Leaves room for the rest of a tool of 64 KB. */
const MAX_NAMES_BYTES = 56_000;
/** A catalog up to this size is listed with every schema. A larger one would cost more than grouping saves. */
const MAX_INLINE_BYTES = 48_000;
/** OpenAI takes no longer enum. */
const MAX_ENUM_MEMBERS = 1000;

const labelled = ({ name, danger }: CatalogTool): string => (danger === "read" ? name : `${name} (${danger})`);

function branchOf(tool: CatalogTool): PortableSchema {
  const properties = Object.fromEntries(ownArguments(tool.inputSchema).map(({ name, schema }) => [name, schema]));
  const required = tool.inputSchema.required?.filter((name) => Object.hasOwn(properties, name));
  const description = `${labelled(tool)}: ${shortenDescription(tool, MAX_BRANCH_LENGTH)}`;
  return { type: "object", description, properties, ...(required?.length ? { required } : {}) };
}

export function fitsInline(offered: readonly CatalogTool[]): boolean {
  let room = MAX_INLINE_BYTES;
  return offered.every((tool) => {
    room -= measureJson([tool.name, branchOf(tool)]);
    return room >= 0;
  });
}

export function summarizeAction(tool: CatalogTool): string {
  return `${labelled(tool)}: ${shorten(firstSentence(tool.description), 100)}`;
}

/** Says as much about the actions as fits. */
function descriptionOf({ about, actions }: Group, isInline: boolean): string {
  const start = shorten(about, 400);
  const names = `Actions: ${actions.map(labelled).join(", ")}.`;
  const advice = isInline
    ? "Each action's arguments and warning are under `arguments`."
    : "Before an action's first use, call it with _describe: true for its arguments and warning.";
  const finding = `Find one of the ${actions.length} actions with _search.`;
  const lists = [...(isInline ? [] : [actions.map(summarizeAction).join("\n")]), names];
  const fitting = lists
    .map((list) => `${start}\n${advice}\n${list}`)
    .find((text) => measureJson(text) <= MAX_DESCRIPTION_BYTES);
  return fitting ?? `${start}\n${isInline ? "" : `${finding} `}${advice}`;
}

const LOOK_UPS: Record<string, PortableSchema> = {
  _describe: {
    type: "boolean",
    description: "true runs nothing and gives the action's arguments and warning, or with no action lists the actions.",
  },
  _search: { type: "string", description: "Runs nothing and finds the actions that do this, with their arguments." },
};

export function listGroup(group: Group, isInline: boolean): ListedTool {
  const { name, actions } = group;
  const names = actions.map((action) => action.name);
  const danger = findHighestDanger(...actions);
  const isEnumerable = names.length <= MAX_ENUM_MEMBERS && measureJson(names) <= MAX_NAMES_BYTES;
  const description = "The action's arguments.";
  return {
    name,
    description: descriptionOf(group, isInline),
    inputSchema: {
      type: "object",
      properties: {
        action: { type: "string", description: "The operation to run.", ...(isEnumerable && { enum: names }) },
        arguments: isInline
          ? { description, anyOf: actions.map(branchOf) }
          : { description, type: "object", additionalProperties: {} },
        ...(danger !== "read" && { confirm: CONFIRM }),
        ...(actions.some((action) => "_fields" in action.inputSchema.properties) && { _fields: FIELDS }),
        ...(!isInline && LOOK_UPS),
      },
      ...(isInline && { required: ["action"] }),
    },
    annotations: buildAnnotations(danger, { overwrites: actions.some((action) => action.overwrites) }),
  };
}
