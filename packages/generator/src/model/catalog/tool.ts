import {
  type CatalogTool,
  DANGER_RULES,
  findHighestDanger,
  type ObjectSchema,
  type PortableSchema,
  type Raise,
} from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { CustomToolEntry, Exposure } from "../../overlay/schema.ts";
import type { NamedSchemas } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { ifAny } from "../../util/values.ts";
import { type Context, checkKnown } from "../context.ts";
import { splitWords } from "../names.ts";
import type { Argument } from "../types.ts";
import { mayOverwrite } from "./overwrites.ts";
import { type Detail, PortableWriter } from "./portable.ts";
import { sentences, shorten, tidy } from "./text.ts";

export const DEFAULT_TOOLSET = "general";

const MAX_DESCRIPTION = 2048;
/** A document's own prose is often a whole manual page. */
const MAX_DOCUMENT_TEXT = 1000;
const PREFERRED_SCHEMA_BYTES = 24 * 1024;
/** Leaves room in 64 KB for the description and the annotations. */
const MAX_SCHEMA_BYTES = 56 * 1024;
const SMALLEST_SCHEMA_BYTES = 12;

const CONFIRM: PortableSchema = { type: "boolean", description: "true runs it; else a preview" };
const FIELDS: PortableSchema = {
  type: "array",
  items: { type: "string" },
  description: 'Only these, e.g. ["id","a.b"]',
};

/** Tried in order until the tool fits: the first ones aim at a modest size, the last ones only at the limit. */
const DETAILS: [Detail, number][] = [
  [{ depth: 8, argumentText: 700, nestedText: 300, enumValues: 200 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 5, argumentText: 700, nestedText: 120, enumValues: 100 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 3, argumentText: 400, nestedText: 120, enumValues: 50 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 2, argumentText: 400, nestedText: 80, enumValues: 50 }, PREFERRED_SCHEMA_BYTES],
  [{ depth: 1, argumentText: 300, nestedText: 80, enumValues: 30 }, MAX_SCHEMA_BYTES],
  [{ depth: 0, argumentText: 100, nestedText: 0, enumValues: 10 }, MAX_SCHEMA_BYTES],
  [{ depth: 0, argumentText: 0, nestedText: 0, enumValues: 0 }, MAX_SCHEMA_BYTES],
];

function inputSchemaOf(
  all: Argument[],
  builtIn: Record<string, PortableSchema>,
  named: NamedSchemas,
): ObjectSchema | undefined {
  const required = ifAny(all.filter((argument) => argument.required).map(({ name }) => name));
  const build = (write: (argument: Argument) => PortableSchema, bytes: number): ObjectSchema | undefined => {
    const properties = { ...Object.fromEntries(all.map((argument) => [argument.name, write(argument)])), ...builtIn };
    const schema: ObjectSchema = compact({ type: "object", properties, required });
    return Buffer.byteLength(JSON.stringify(schema)) <= bytes ? schema : undefined;
  };
  for (const [detail, bytes] of DETAILS) {
    const writer = new PortableWriter(named, detail, bytes / SMALLEST_SCHEMA_BYTES);
    const schema = build((argument) => writer.write(argument.schema), bytes);
    if (schema && writer.room >= 0) return schema;
  }
  return build(() => ({}), MAX_SCHEMA_BYTES);
}

function documentText({ summary = "", description = "", method, path }: ListedOperation): string {
  const [short, long] = [tidy(summary), tidy(description)];
  const repeats = long.toLowerCase().startsWith(short.toLowerCase().replace(/\.$/, ""));
  return sentences(!repeats && short, long || (!short && tidy(`${method} ${path}`)));
}

export interface Presented {
  name: string;
  entry: Exposure | CustomToolEntry;
  raise?: Raise[] | undefined;
  arguments: Argument[];
  operation?: ListedOperation;
  /** Whether `_fields` is offered where the overlay does not say. */
  offersFields: boolean;
}

/** The tool's own warning, then what each argument that raises its label does. */
function writeWarning({ entry, raise }: Presented): string | undefined {
  if (!raise) return entry.warning;
  const raised = raise.flatMap(({ argument, danger, warning }) => [
    `With ${argument} it is labelled ${danger}.`,
    warning,
  ]);
  return sentences(entry.warning, ...raised);
}

function descriptionOf(presented: Presented, at: Path, { problems }: Context): string {
  const { entry, operation } = presented;
  const ending = sentences(
    !entry.description && operation?.deprecated && "Deprecated.",
    entry.hint,
    writeWarning(presented),
  );
  const room = Math.min(MAX_DOCUMENT_TEXT, MAX_DESCRIPTION - Buffer.byteLength(ending) - 2);
  const text = sentences(entry.description ?? (operation && shorten(documentText(operation), room)), ending);
  if (Buffer.byteLength(text) > MAX_DESCRIPTION) {
    problems.overlay(
      at,
      `clients cut a description, with its hint and warning, at ${MAX_DESCRIPTION} bytes`,
      "Shorten it.",
    );
  }
  return text;
}

function keywordsOf({ name, entry, operation }: Presented): string | undefined {
  const known = new Set(splitWords(name));
  const words = splitWords([operation?.operationId, ...(operation?.tags ?? [])].join(" "));
  const more = [...new Set(words)].filter((word) => !known.has(word)).slice(0, 24);
  return [...more, ...(entry.keywords ?? [])].join(" ") || undefined;
}

export function buildCatalogTool(presented: Presented, at: Path, context: Context): CatalogTool {
  const { overlay, problems, requests } = context;
  const { name, entry, raise, operation } = presented;
  const { danger, toolset = DEFAULT_TOOLSET } = entry;
  if (entry.toolset)
    checkKnown(problems, [...at, "toolset"], "listed under `toolsets`", toolset, Object.keys(overlay.toolsets));

  const builtIn: Record<string, PortableSchema> = {};
  if (entry.fields ?? presented.offersFields) builtIn._fields = FIELDS;
  const highest = findHighestDanger({ danger, raise });
  if (DANGER_RULES[danger].needsConfirm) builtIn.confirm = CONFIRM;
  else if ("asks" in entry || DANGER_RULES[highest].needsConfirm)
    builtIn.confirm = { ...CONFIRM, description: "Only when a preview asks for it" };
  const inputSchema = inputSchemaOf(presented.arguments, builtIn, requests.named);
  if (!inputSchema)
    problems.overlay(at, "has more arguments than clients accept in one tool", "Hide some, or skip it.");

  const isIdempotent = entry.idempotent ?? ["PUT", "DELETE"].includes(operation?.method ?? "");
  return compact({
    name,
    toolset,
    danger,
    raise,
    overwrites: mayOverwrite(name, { ...entry, danger: highest }, operation?.method) || undefined,
    description: descriptionOf(presented, at, context),
    warning: writeWarning(presented),
    inputSchema: inputSchema ?? { type: "object", properties: {} },
    idempotent: (highest !== "read" && isIdempotent) || undefined,
    route: operation && `${operation.method} ${operation.path}`,
    keywords: keywordsOf(presented),
  });
}
