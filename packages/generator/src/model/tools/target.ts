// Checks the keys that word a question: `action` and `target`.
import type { FieldPath, Ownership, Target } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { TargetEntry } from "../../overlay/keys/target.ts";
import { listAlternatives, listProperties } from "../../schema/inspect.ts";
import type { Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { checkSourceArguments, findSource, listWireNames } from "../arguments/keep.ts";
import { type Context, checkKnown } from "../context.ts";
import { findListItems, listReplySchemas } from "../replies/schemas.ts";
import type { OperationTool } from "../types.ts";
import type { DeclaredTool } from "./listing.ts";

/** A tool, and all the tools that it may read from. */
interface Tools {
  tool: OperationTool;
  tools: readonly OperationTool[];
}

function splitField(field: string | string[]): FieldPath {
  return typeof field === "string" ? field.split(".") : field;
}

/** A reply that the document does not describe may hold anything. */
function checkField(records: Schema[], path: FieldPath, from: string, at: Path, context: Context): void {
  let parents = records;
  for (const key of path) {
    const properties = parents.flatMap((parent) => listProperties(parent, context.replies.named));
    if (properties.length === 0) return;
    const isOpen = parents.flatMap((parent) => listAlternatives(parent, context.replies.named)).some(isMap);
    const names = properties.map(({ name }) => name);
    if (isOpen || !checkKnown(context.problems, at, `a field of the reply of ${from}`, key, names)) return;
    parents = properties.filter(({ name }) => name === key).map(({ schema }) => schema);
  }
}

function isMap(schema: Schema): boolean {
  return schema.kind === "object" && Boolean(schema.map);
}

function checkAction(action: string, tool: OperationTool, at: Path, { problems }: Context): void {
  const names = tool.arguments.filter(({ place, added }) => place && !added).map(({ name }) => name);
  for (const [, name = ""] of action.matchAll(/\{([^{}]+)\}/g)) {
    checkKnown(problems, at, "an argument of this operation", name, names);
  }
}

function checkListKeys(
  entry: TargetEntry,
  source: OperationTool,
  tool: OperationTool,
  at: Path,
  context: Context,
): void {
  const { problems } = context;
  const { from, match, by, cursorOffset } = entry;
  if (match) {
    const pathNames = listWireNames(tool, "path", context);
    checkKnown(problems, [...at, "match"], "a path value of this operation", match, pathNames);
  } else if (by || cursorOffset !== undefined) {
    problems.overlay([...at, by ? "by" : "cursorOffset"], "needs `match` beside it");
  }
  if (cursorOffset !== undefined && source.route.paging?.by !== "cursor") {
    problems.overlay([...at, "cursorOffset"], `${from} is not paged by a cursor`, "Remove it.");
  }
}

function resolveOwnership(
  entry: NonNullable<TargetEntry["own"]>,
  { tool, tools }: Tools,
  at: Path,
  context: Context,
): Ownership<string> {
  const { problems, overlay } = context;
  for (const [index, name] of entry.credentials.entries()) {
    checkKnown(problems, [...at, "credentials", index], "a credential", name, Object.keys(overlay.credentials ?? {}));
  }
  if (!entry.holds && !entry.from) problems.overlay(at, "needs `holds` or `from`");
  if (Boolean(entry.from) !== Boolean(entry.field)) problems.overlay(at, "takes `from` and `field` together");

  const source = entry.from ? findSource(entry.from, tools, [...at, "from"], context) : undefined;
  const field = entry.field ? splitField(entry.field) : undefined;
  if (source && field) {
    checkSourceArguments(source, tool, [...at, "from"], context);
    checkField(listReplySchemas(source.endpoint), field, source.endpoint.key, [...at, "field"], context);
  }
  const holds = entry.holds ? splitField(entry.holds) : undefined;
  return compact({ credentials: entry.credentials, holds, from: source?.name, field, warning: entry.warning });
}

function resolveTarget(entry: TargetEntry, all: Tools, at: Path, context: Context): Target<string> | undefined {
  const { from, match, by, cursorOffset, creates } = entry;
  // Skipping an operation, or raising its label, must not break every entry that was drafted to read it.
  const isRead = all.tools.some(({ danger, endpoint }) => danger === "read" && endpoint.key === from);
  if (!isRead && Object.hasOwn(context.overlay.operations, from)) {
    context.problems.warn("A question cannot name its target, because `from` is skipped or no read", all.tool.name);
    return undefined;
  }
  const source = findSource(from, all.tools, [...at, "from"], context);
  if (!source) return undefined;
  checkSourceArguments(source, all.tool, [...at, "from"], context);
  checkListKeys(entry, source, all.tool, at, context);

  const { named } = context.replies;
  const roots = listReplySchemas(source.endpoint);
  const isList = roots.some((root) => listAlternatives(root, named).some(({ kind }) => kind === "array"));
  if (isList && !match) {
    context.problems.overlay(at, `${from} gives a list`, "Add `match`, the path value that picks the item.");
  }
  const records = match ? findListItems(roots, named) : roots;
  if (match) for (const key of by ?? [match]) checkField(records, [key], from, [...at, by ? "by" : "match"], context);
  const name = entry.name?.map(splitField);
  for (const [index, path] of (name ?? []).entries()) checkField(records, path, from, [...at, "name", index], context);

  const own = entry.own && resolveOwnership(entry.own, all, [...at, "own"], context);
  return compact({ from: source.name, match, by, cursorOffset, name, creates, own });
}

/** Whether the overlay, or else the document, demands a credential and offers no way without one. */
function demandsCredential({ entry }: DeclaredTool, operation: ListedOperation, { document }: Context): boolean {
  const { security = document.security ?? [] } = operation;
  const alternatives = entry.auth?.map((names) => [names].flat()) ?? security.map(Object.keys);
  return alternatives.length > 0 && alternatives.every((names) => names.length > 0);
}

/** The tool with what its question needs. All tools must have been built. */
export function addQuestionKeys(
  all: Tools,
  declared: DeclaredTool,
  operation: ListedOperation,
  context: Context,
): OperationTool {
  const { entry, at } = declared;
  let { tool } = all;
  if (tool.danger !== "read" && demandsCredential(declared, operation, context)) {
    tool = { ...tool, route: { ...tool.route, needsCredential: true } };
  }
  if (entry.action) {
    checkAction(entry.action, tool, [...at, "action"], context);
    tool = { ...tool, route: { ...tool.route, action: entry.action } };
  }
  if (!entry.target) return tool;
  return compact({ ...tool, target: resolveTarget(entry.target, all, [...at, "target"], context) });
}
