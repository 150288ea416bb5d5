import type { CatalogTool, ObjectSchema, PortableSchema } from "../contract/catalog.ts";
import { findHighestDanger } from "../contract/dangers.ts";
import { ownArguments } from "../search/signature.ts";
import { firstSentence, shorten, shortenDescription } from "../search/summary.ts";
import { measureJson } from "../util/json.ts";
import { CONFIRM, FIELDS } from "./envelope.ts";
import { buildAnnotations, type ListedTool } from "./mode.ts";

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

const labelAction = ({ name, danger }: CatalogTool): string => (danger === "read" ? name : `${name} (${danger})`);

function toActionSchema(tool: CatalogTool): PortableSchema {
  const properties = Object.fromEntries(ownArguments(tool.inputSchema).map(({ name, schema }) => [name, schema]));
  const required = tool.inputSchema.required?.filter((name) => Object.hasOwn(properties, name));
  const description = `${labelAction(tool)}: ${shortenDescription(tool, MAX_BRANCH_LENGTH)}`;
  const schema: PortableSchema = { type: "object", description, properties };
  return required?.length ? { ...schema, required } : schema;
}

export function fitsInline(offered: readonly CatalogTool[]): boolean {
  let room = MAX_INLINE_BYTES;
  for (const tool of offered) {
    room -= measureJson([tool.name, toActionSchema(tool)]);
    if (room < 0) return false;
  }
  return true;
}

export function summarizeAction(tool: CatalogTool): string {
  return `${labelAction(tool)}: ${shorten(firstSentence(tool.description), 100)}`;
}

/** Says as much about the actions as fits. */
function describeGroup({ about, actions }: Group, isInline: boolean): string {
  const start = shorten(about, 400);
  const names = `Actions: ${actions.map(labelAction).join(", ")}.`;
  const advice = isInline
    ? "Each action's arguments and warning are under `arguments`."
    : "Before an action's first use, call it with _describe: true for its arguments and warning.";
  const fits = (text: string): boolean => measureJson(text) <= MAX_DESCRIPTION_BYTES;

  if (!isInline) {
    const withSummaries = [start, advice, ...actions.map(summarizeAction)].join("\n");
    if (fits(withSummaries)) return withSummaries;
  }
  const withNames = [start, advice, names].join("\n");
  if (fits(withNames)) return withNames;
  if (isInline) return `${start}\n${advice}`;
  return `${start}\nFind one of the ${actions.length} actions with _search. ${advice}`;
}

const LOOK_UPS: Record<string, PortableSchema> = {
  _describe: {
    type: "boolean",
    description: "true runs nothing and gives the action's arguments and warning, or with no action lists the actions.",
  },
  _search: { type: "string", description: "Runs nothing and finds the actions that do this, with their arguments." },
};

function buildInputSchema(actions: readonly CatalogTool[], isInline: boolean): ObjectSchema {
  const names = actions.map(({ name }) => name);
  const isEnumerable = names.length <= MAX_ENUM_MEMBERS && measureJson(names) <= MAX_NAMES_BYTES;
  const action: PortableSchema = { type: "string", description: "The operation to run." };
  const description = "The action's arguments.";
  const properties: Record<string, PortableSchema> = {
    action: isEnumerable ? { ...action, enum: names } : action,
    arguments: isInline
      ? { description, anyOf: actions.map(toActionSchema) }
      : { description, type: "object", additionalProperties: {} },
  };
  if (findHighestDanger(...actions) !== "read") properties.confirm = CONFIRM;
  if (actions.some(({ inputSchema }) => "_fields" in inputSchema.properties)) properties._fields = FIELDS;

  if (isInline) return { type: "object", properties, required: ["action"] };
  return { type: "object", properties: { ...properties, ...LOOK_UPS } };
}

export function listGroup(group: Group, isInline: boolean): ListedTool {
  const { name, actions } = group;
  const overwrites = actions.some((action) => action.overwrites);
  return {
    name,
    description: describeGroup(group, isInline),
    inputSchema: buildInputSchema(actions, isInline),
    annotations: buildAnnotations(findHighestDanger(...actions), { overwrites }),
  };
}
