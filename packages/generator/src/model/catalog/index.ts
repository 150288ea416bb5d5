// This folder builds what a client sees of a tool: its description, input schema and search keywords.

import {
  type CatalogTool,
  DANGER_RULES,
  type Danger,
  findHighestDanger,
  type PortableSchema,
  type Raise,
} from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { CustomToolEntry, ToolEntry } from "../../overlay/schema.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { recordIfAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import { splitWords } from "../names.ts";
import type { Argument } from "../types.ts";
import { buildInputSchema } from "./input-schema.ts";
import { mayOverwrite } from "./overwrites.ts";
import { joinSentences, shorten, tidy } from "./text.ts";

export const DEFAULT_TOOLSET = "general";

const MAX_DESCRIPTION = 2048;
/** A document's own prose is often a whole manual page. */
const MAX_DOCUMENT_TEXT = 1000;
const MAX_DERIVED_KEYWORDS = 24;

const CONFIRM: PortableSchema = { type: "boolean", description: "Preview unless true" };
const FIELDS: PortableSchema = {
  type: "array",
  items: { type: "string" },
  description: "Keep only, e.g. a.b",
};

/** What a tool's catalog entry is built from. A hand-written tool has no operation. */
export interface CatalogSource {
  name: string;
  entry: ToolEntry | CustomToolEntry;
  raise?: readonly Raise[] | undefined;
  arguments: Argument[];
  operation?: ListedOperation;
  /** Whether `_fields` is offered where the overlay does not say. */
  offersFields: boolean;
  /** Whether the body takes properties that the document does not name. */
  isOpen?: boolean;
}

/** The tool's own warning, then what each argument that raises its label does. */
function writeWarning({ entry, raise }: CatalogSource): string | undefined {
  if (!raise) return entry.warning;
  const raised = raise.flatMap(({ argument, danger, warning }) => [
    `With ${argument} it is labelled ${danger}.`,
    warning,
  ]);
  return joinSentences(entry.warning, ...raised);
}

/** Joins the summary and the description, unless the description repeats the summary. With neither, gives the route. */
function describeOperation(operation: ListedOperation): string {
  const summary = tidy(operation.summary ?? "");
  const description = tidy(operation.description ?? "");
  if (!summary && !description) return tidy(`${operation.method} ${operation.path}`);
  const repeatsSummary = description.toLowerCase().startsWith(summary.toLowerCase().replace(/\.$/, ""));
  return repeatsSummary ? description : joinSentences(summary, description);
}

/** A server drops these arguments when its settings fix their headers. */
function mapHeaderArguments(source: CatalogSource): Record<string, string> | undefined {
  const headers: [argument: string, header: string][] = [];
  for (const { name, place } of source.arguments) {
    if (place?.[0] === "header" && place[1]) headers.push([name, place[1].toLowerCase()]);
  }
  return recordIfAny(headers);
}

function writeDescription(source: CatalogSource, at: Path, { problems }: Context): string {
  const { entry, operation } = source;
  const showsDeprecation = !entry.description && operation?.deprecated;
  const openness = source.isOpen && "Further arguments go in the body.";
  const ending = joinSentences(showsDeprecation && "Deprecated.", openness, entry.hint, writeWarning(source));
  let opening = entry.description;
  if (opening === undefined && operation) {
    const room = MAX_DESCRIPTION - Buffer.byteLength(`. ${ending}`);
    opening = shorten(describeOperation(operation), Math.min(MAX_DOCUMENT_TEXT, room));
  }
  const text = joinSentences(opening, ending);
  if (Buffer.byteLength(text) > MAX_DESCRIPTION) {
    problems.overlay(
      at,
      `clients cut a description, with its hint and warning, at ${MAX_DESCRIPTION} bytes`,
      "Shorten it.",
    );
  }
  return text;
}

/** Gives search the words of the id and tags that the name lacks, and the overlay's own. */
function collectKeywords({ name, entry, operation }: CatalogSource): string | undefined {
  const nameWords = new Set(splitWords(name));
  const words = splitWords([operation?.operationId, ...(operation?.tags ?? [])].join(" "));
  const derived = [...new Set(words)].filter((word) => !nameWords.has(word)).slice(0, MAX_DERIVED_KEYWORDS);
  return [...derived, ...(entry.keywords ?? [])].join(" ") || undefined;
}

function chooseBuiltInArguments(
  { entry, offersFields }: CatalogSource,
  highest: Danger,
): Record<string, PortableSchema> {
  const builtIn: Record<string, PortableSchema> = {};
  if (entry.fields ?? offersFields) builtIn._fields = FIELDS;
  if (DANGER_RULES[entry.danger].needsConfirm) {
    builtIn.confirm = CONFIRM;
  } else if ("asks" in entry || DANGER_RULES[highest].needsConfirm) {
    builtIn.confirm = { ...CONFIRM, description: "Only when a preview asks for it" };
  }
  return builtIn;
}

export function buildCatalogTool(source: CatalogSource, at: Path, context: Context): CatalogTool {
  const { overlay, problems, requests } = context;
  const { name, entry, raise, operation } = source;
  const { danger, toolset = DEFAULT_TOOLSET } = entry;
  if (entry.toolset) {
    checkKnown(problems, [...at, "toolset"], "listed under `toolsets`", toolset, Object.keys(overlay.toolsets));
  }

  const highest = findHighestDanger({ danger, raise });
  const inputSchema = buildInputSchema(name, source.arguments, chooseBuiltInArguments(source, highest), requests.named);
  if (!inputSchema) {
    problems.overlay(at, "has more arguments than clients accept in one tool", "Hide some, or skip it.");
  }

  const isIdempotent = entry.idempotent ?? ["PUT", "DELETE"].includes(operation?.method ?? "");
  return compact({
    name,
    toolset,
    danger,
    raise,
    overwrites: mayOverwrite(name, { ...entry, danger: highest }, operation?.method) || undefined,
    description: writeDescription(source, at, context),
    warning: writeWarning(source),
    inputSchema: inputSchema ?? { type: "object", properties: {} },
    idempotent: (highest !== "read" && isIdempotent) || undefined,
    route: operation && `${operation.method} ${operation.path}`,
    headerArguments: mapHeaderArguments(source),
    keywords: collectKeywords(source),
  });
}
