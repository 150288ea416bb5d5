import type { ToolEntry } from "../../overlay/schema.ts";
import { listAlternatives, listProperties, soleObject } from "../../schema/inspect.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { type Context, checkKnown } from "../context.ts";
import { findListItems, listReplySchemas } from "../replies/schemas.ts";
import type { OperationTool, Part } from "../types.ts";

type KeepEntry = NonNullable<ToolEntry["keep"]>;

/** Checks a tool's `keep` and finds the tool that it reads from. All tools must have been built. */
export function resolveKeep(
  keep: KeepEntry,
  tool: OperationTool,
  tools: readonly OperationTool[],
  at: Path,
  context: Context,
): OperationTool["keep"] {
  const source = findSource(keep.from, tools, [...at, "from"], context);
  if (!source) return undefined;
  if (tool.danger === "read") context.problems.overlay(at, "a read has nothing to keep", "Remove it.");
  checkSourceArguments(source, tool, [...at, "from"], context);
  checkFields(keep, source, tool, at, context);
  return compact({ from: source.name, match: keep.match, fields: keep.fields });
}

/** `from` is an operation's key, or else a tool's name. */
export function findSource(
  from: string,
  tools: readonly OperationTool[],
  at: Path,
  { problems }: Context,
): OperationTool | undefined {
  const reads = tools.filter(({ danger }) => danger === "read");
  const source = reads.find(({ endpoint }) => endpoint.key === from) ?? reads.find(({ name }) => name === from);
  if (source) return source;
  const readKeys = reads.map(({ endpoint }) => endpoint.key);
  checkKnown(problems, at, "a listed `read` operation", from, readKeys);
  return undefined;
}

/** The source is called with the tool's path values alone, so it may require nothing else. */
export function checkSourceArguments(source: OperationTool, tool: OperationTool, at: Path, context: Context): void {
  const pathNames = listWireNames(tool, "path", context);
  for (const { name, required, place } of source.arguments) {
    const isSupplied = place?.[0] === "path" && pathNames.includes(place[1] ?? "");
    if (required && !isSupplied) {
      context.problems.overlay(at, `it needs \`${name}\`, which is no path value of this operation`);
    }
  }
}

/** `match` and each kept field must exist both in the tool's request and in the source's reply. */
function checkFields(
  { from, match, fields }: KeepEntry,
  source: OperationTool,
  tool: OperationTool,
  at: Path,
  context: Context,
): void {
  const { problems } = context;
  const { named } = context.replies;
  const roots = listReplySchemas(source.endpoint);
  const isList = roots.some((root) => listAlternatives(root, named).some(({ kind }) => kind === "array"));
  if (isList && !match) problems.overlay(at, `${from} gives a list`, "Add `match`, the field that picks the item.");

  const records = match ? findListItems(roots, named) : roots;
  const replyFields = records.flatMap((record) => listProperties(record, named)).map(({ name }) => name);
  const checkField = (fieldAt: Path, name: string, what: string, part: Part): void => {
    const isInRequest = checkKnown(problems, fieldAt, what, name, listWireNames(tool, part, context));
    // A reply that the document does not describe may hold anything.
    if (!isInRequest || replyFields.length === 0) return;
    checkKnown(problems, fieldAt, `a field of the reply of ${from}`, name, replyFields);
  };
  if (match) checkField([...at, "match"], match, "a path value of this operation", "path");
  for (const [index, field] of fields.entries()) {
    checkField([...at, "fields", index], field, "a property of the body", "body");
  }
}

export function listWireNames(tool: OperationTool, part: Part, { requests }: Context): string[] {
  const schema = tool.request[part]?.schema;
  if (!schema) return [];
  const properties = soleObject(schema, requests.named)?.properties ?? [];
  return properties.map(({ name }) => name);
}
