import { type Input, listInputs } from "../model/arguments/inputs.ts";
import type { Readers } from "../model/context.ts";
import type { DescribedEndpoint } from "../model/endpoint/index.ts";
import { splitWords } from "../model/names.ts";
import { findListItems, listReplySchemas } from "../model/replies/schemas.ts";
import type { ToolEntry } from "../overlay/schema.ts";
import { deref, listAlternatives } from "../schema/inspect.ts";
import type { NamedSchemas, Property, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";
import { formatField } from "./yaml.ts";

const CURSOR_ARGUMENT =
  /^(?:(?:page|next|start|continuation|pagination|nextpage)?(?:cursor|token)|(?:page|starting)?after|marker|continue)$/;
const PAGE_ARGUMENT = /^page(?:number|no|num|index)?$/;
const OFFSET_ARGUMENT = /^(?:(?:page)?offset|skip|startat|startindex)$/;
const SIZE_ARGUMENT = /^(?:(?:page)?(?:size|limit)|perpage|maxresults|take|top|count)$/;

const NEXT_CURSOR_FIELD = /^next(?:page)?(?:cursor|token|marker)$/;
/** These may also be the cursor of the current page, so they are the second choice. */
const OTHER_CURSOR_FIELD = /^(?:continuationtoken|continue|endcursor|cursor|after|pagetoken)$/;
const TOTAL_FIELD = /^total(?:count|items|results|elements|entries|size)?$/;
const HAS_MORE_FIELD = /^has(?:more|next|nextpage)$/;

export function guessPaging(described: DescribedEndpoint, { requests, replies }: Readers): ToolEntry["paging"] {
  const roots = listReplySchemas(described.endpoint);
  const isUndescribed = roots.every(({ kind }) => kind === "any");
  const mayHoldList = isUndescribed || findListItems(roots, replies.named).length > 0;
  if (!mayHoldList) return undefined;

  const query = listInputs(described, requests.named).filter((input) => input.in === "query");
  const fields = listShallowFields(roots, replies.named);
  const common = {
    size: findArgument(query, SIZE_ARGUMENT)?.argument,
    while: findField(fields, HAS_MORE_FIELD),
    total: findField(fields, TOTAL_FIELD),
  };

  const cursor = findArgument(query, CURSOR_ARGUMENT);
  const from = findField(fields, NEXT_CURSOR_FIELD) ?? findField(fields, OTHER_CURSOR_FIELD);
  // An argument that is just called `token` is more likely a credential.
  if (cursor && from && foldName(cursor.argument) !== "token") {
    return compact({ by: "cursor" as const, arg: cursor.argument, from, ...common });
  }
  const page = findArgument(query, PAGE_ARGUMENT);
  if (page && isNumeric(page.schema, requests.named)) {
    const first = startsAtZero(deref(page.schema, requests.named)) ? 0 : undefined;
    return compact({ by: "page" as const, arg: page.argument, first, ...common });
  }
  const offset = findArgument(query, OFFSET_ARGUMENT);
  if (offset && isNumeric(offset.schema, requests.named)) {
    return compact({ by: "offset" as const, arg: offset.argument, ...common });
  }
  return undefined;
}

/** Turns `per_page` and `perPage` into `perpage`. */
function foldName(name = ""): string {
  return splitWords(name).join("");
}

function findArgument(inputs: Input[], pattern: RegExp): Input | undefined {
  return inputs.find(({ argument }) => pattern.test(foldName(argument)));
}

function findField(fields: string[][], pattern: RegExp): string | string[] | undefined {
  const found = fields.find((keys) => pattern.test(foldName(keys.at(-1))));
  return found && formatField(found);
}

/** Lists the fields of the reply, and then those of the objects directly in it. */
function listShallowFields(roots: Schema[], named: NamedSchemas): string[][] {
  const properties = roots.flatMap((root) => listOwnProperties(root, named));
  const fields = properties.map(({ name }) => [name]);
  for (const parent of properties) {
    for (const child of listOwnProperties(parent.schema, named)) fields.push([parent.name, child.name]);
  }
  return fields;
}

/** Does not look into lists, because a field of an item says nothing about the page. */
function listOwnProperties(schema: Schema, named: NamedSchemas): Property[] {
  const objects = listAlternatives(schema, named).filter((form) => form.kind === "object");
  return objects.flatMap(({ properties }) => properties);
}

function isNumeric(schema: Schema, named: NamedSchemas): boolean {
  return listAlternatives(schema, named).some(({ kind }) => kind === "integer" || kind === "number");
}

function startsAtZero(schema: Schema): boolean {
  const minimum = "minimum" in schema ? schema.minimum : undefined;
  return (schema.default ?? minimum) === 0;
}
