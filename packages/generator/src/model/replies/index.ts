// This folder works out what an operation's reply holds, and checks the overlay's `paging` and `reveal` against it.

import type { FieldPath, Paging, Route } from "@opmint/runtime/contract";
import type { ListedOperation } from "../../document/types.ts";
import type { ToolEntry } from "../../overlay/schema.ts";
import { listAlternatives, listProperties, schemasAt } from "../../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { toFieldPath } from "../../util/values.ts";
import type { ShapedArguments } from "../arguments/index.ts";
import { type Context, checkKnown } from "../context.ts";
import type { Field } from "../secrets/graph.ts";
import type { Classifier } from "../secrets/index.ts";
import type { Endpoint } from "../types.ts";
import { findFailureFlag } from "./flag.ts";
import { findListItems, listReplySchemas } from "./schemas.ts";

/** A field as the overlay spells it: keys joined by dots, or a list of keys. */
type OverlayField = string | readonly string[];

export function resolvePaging(
  entry: NonNullable<ToolEntry["paging"]>,
  endpoint: Endpoint,
  shaped: ShapedArguments,
  at: Path,
  context: Context,
): Paging {
  const { named } = context.replies;
  const roots = listReplySchemas(endpoint);
  const resolveKey = (
    key: "items" | "from" | "while" | "total" | "itemCursor",
    within: Schema[],
  ): FieldPath | undefined => {
    const field = entry[key];
    if (field === undefined) return undefined;
    return resolveField(field, within, [...at, key], context);
  };

  const items = resolveKey("items", roots);
  const itemSchemas = items ? schemasAt(roots, items, named) : listPossibleItems(roots, named);
  if (entry.by === "cursor" && !entry.from && !entry.header && !entry.itemCursor) {
    context.problems.overlay(
      at,
      "paging by cursor needs `from` or `itemCursor`, or a `header`",
      "For numbered pages, add `by: page`.",
    );
  }
  const needed = entry.by === "link" ? "from" : "arg";
  if (!entry[needed]) context.problems.overlay([...at, needed], "is missing", `Paging by ${entry.by} needs it.`);
  return compact({
    by: entry.by,
    ...resolvePagingArguments(entry, shaped, at, context),
    header: entry.header?.toLowerCase(),
    first: entry.first,
    items,
    from: resolveKey("from", roots),
    while: resolveKey("while", roots),
    itemCursor: resolveKey("itemCursor", itemSchemas),
    total: resolveKey("total", roots),
  });
}

function resolvePagingArguments(
  entry: NonNullable<ToolEntry["paging"]>,
  shaped: ShapedArguments,
  at: Path,
  context: Context,
): Pick<Paging, "within" | "arg" | "size"> {
  const within = entry.within && resolveArgument(entry.within, shaped, [...at, "within"], context);
  const holder = shaped.arguments.find(({ name }) => name === within);
  const members = holder ? listProperties(holder.schema, context.requests.named).map(({ name }) => name) : [];

  function resolveKey(key: "arg" | "size"): string | undefined {
    const written = entry[key];
    if (written === undefined) return undefined;
    if (!within) return resolveArgument(written, shaped, [...at, key], context);
    if (members.length > 0) checkKnown(context.problems, [...at, key], `a field of ${within}`, written, members);
    return written;
  }
  return { within, arg: resolveKey("arg"), size: resolveKey("size") };
}

export function resolveFailureFlag(
  entry: ToolEntry["failsWhen"],
  operation: ListedOperation,
  context: Context,
): Route["failsWhen"] {
  if (entry === undefined) return findFailureFlag(operation, context);
  // The field is not checked: this key is for documents that describe only the success.
  return entry ? { field: toFieldPath(entry.field), is: entry.is } : undefined;
}

/** A map, or a reply that the document does not describe, may hold items of any shape. */
function listPossibleItems(roots: Schema[], named: NamedSchemas): Schema[] {
  const isOpen = (root: Schema): boolean =>
    listAlternatives(root, named).some((form) => form.kind === "any" || "map" in form);
  return [...findListItems(roots, named), ...roots.filter(isOpen)];
}

/** The overlay may call an argument by its final name, or by the one that it had before a rename. */
function resolveArgument(written: string, shaped: ShapedArguments, at: Path, { problems }: Context): string {
  const offered = shaped.arguments.map(({ name }) => name);
  if (offered.includes(written)) return written;
  const name = shaped.names.get(written) ?? written;
  checkKnown(problems, at, "an argument of this tool", name, offered);
  return name;
}

export function resolveReveal(
  fields: readonly OverlayField[],
  endpoint: Endpoint,
  classifier: Classifier,
  at: Path,
  context: Context,
): FieldPath[] {
  const roots = listReplySchemas(endpoint);
  return fields.map((field, index) => {
    const keys = resolveField(field, roots, [...at, index], context);
    const declared = findDeclaredFields(keys, roots, context.replies.named);
    const isSecret = declared.some((candidate) => classifier.isSecret(candidate, endpoint.key));
    if (declared.length > 0 && !isSecret) {
      context.problems.overlay(
        [...at, index],
        "is no secret, so it is always shown",
        "Add it to `secrets`, or remove this.",
      );
    }
    return keys;
  });
}

function findDeclaredFields(keys: FieldPath, roots: Schema[], named: NamedSchemas): Field[] {
  return schemasAt(roots, keys.slice(0, -1), named)
    .flatMap((parent) => listProperties(parent, named))
    .filter(({ name }) => name === keys.at(-1))
    .map((property) => ({ key: property.name, property, schema: property.schema, named }));
}

/** Gives a field's keys, and reports the first of them that the reply lacks. */
function resolveField(field: OverlayField, roots: Schema[], at: Path, { problems, replies }: Context): FieldPath {
  const keys = toFieldPath(field);
  for (const [index, key] of keys.entries()) {
    const exists = schemasAt(roots, keys.slice(0, index + 1), replies.named).length > 0;
    if (exists) continue;
    const parents = schemasAt(roots, keys.slice(0, index), replies.named);
    const siblings = parents.flatMap((parent) => listProperties(parent, replies.named)).map(({ name }) => name);
    checkKnown(problems, at, "a field of the reply", key, new Set(siblings));
    break;
  }
  return keys;
}
