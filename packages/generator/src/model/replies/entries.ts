import type { FieldPath, Paging } from "@opmint/runtime/contract";
import type { Exposure } from "../../overlay/schema.ts";
import { listAlternatives, listProperties, schemasAt } from "../../schema/inspect.ts";
import type { Schema } from "../../schema/types.ts";
import { compact } from "../../util/json.ts";
import type { Path } from "../../util/problems.ts";
import { toFieldPath } from "../../util/values.ts";
import type { ShapedArguments } from "../arguments/index.ts";
import { type Context, checkKnown } from "../context.ts";
import type { Classifier } from "../secrets/classifier.ts";
import type { Endpoint } from "../types.ts";
import { listReplySchemas, listsIn } from "./schemas.ts";

type Written = string | readonly string[];

function checkedField(field: Written, roots: Schema[], at: Path, { problems, replies }: Context): FieldPath {
  const keys = toFieldPath(field);
  const missing = keys.findIndex((_, index) => schemasAt(roots, keys.slice(0, index + 1), replies.named).length === 0);
  if (missing < 0) return keys;
  const siblings = schemasAt(roots, keys.slice(0, missing), replies.named).flatMap((one) =>
    listProperties(one, replies.named),
  );
  checkKnown(problems, at, "a field of the reply", keys[missing] ?? "", new Set(siblings.map(({ name }) => name)));
  return keys;
}

export function resolvePaging(
  entry: NonNullable<Exposure["paging"]>,
  endpoint: Endpoint,
  shaped: ShapedArguments,
  at: Path,
  context: Context,
): Paging {
  const { named } = context.replies;
  const roots = listReplySchemas(endpoint);
  const offered = shaped.arguments.map(({ name }) => name);
  const argument = (key: string, written: string): string => {
    const name = offered.includes(written) ? written : (shaped.names.get(written) ?? written);
    checkKnown(context.problems, [...at, key], "an argument of this tool", name, offered);
    return name;
  };
  const field = (key: "items" | "from" | "while" | "total" | "itemCursor", within = roots): FieldPath | undefined =>
    entry[key] === undefined ? undefined : checkedField(entry[key], within, [...at, key], context);

  const items = field("items");
  const isFree = (root: Schema): boolean =>
    listAlternatives(root, named).some((form) => form.kind === "any" || "map" in form);
  const lists = items
    ? schemasAt(roots, items, named)
    : [...listsIn(roots, named).map((one) => one.items), ...roots.filter(isFree)];
  if (entry.by === "cursor" && !entry.from && !entry.itemCursor) {
    context.problems.overlay(
      at,
      "paging by cursor needs `from` or `itemCursor`",
      "For numbered pages, add `by: page`.",
    );
  }
  return compact({
    by: entry.by,
    arg: argument("arg", entry.arg),
    size: entry.size && argument("size", entry.size),
    first: entry.first,
    items,
    from: field("from"),
    while: field("while"),
    itemCursor: field("itemCursor", lists),
    total: field("total"),
  });
}

export function resolveReveal(
  fields: readonly Written[],
  endpoint: Endpoint,
  classifier: Classifier,
  at: Path,
  context: Context,
): FieldPath[] {
  const { named } = context.replies;
  const roots = listReplySchemas(endpoint);
  return fields.map((field, index) => {
    const keys = checkedField(field, roots, [...at, index], context);
    const declared = schemasAt(roots, keys.slice(0, -1), named)
      .flatMap((holder) => listProperties(holder, named))
      .filter(({ name }) => name === keys.at(-1))
      .map((property) => ({ key: property.name, property, schema: property.schema, named }));
    if (declared.length > 0 && !declared.some((one) => classifier.isSecret(one, endpoint.key))) {
      context.problems.overlay(
        [...at, index],
        "is no secret, so it is always shown",
        "Add it to `secrets`, or remove this.",
      );
    }
    return keys;
  });
}
