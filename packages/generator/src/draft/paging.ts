import type { FieldPath } from "@opmint/runtime/contract";
import { type Input, listInputs } from "../model/arguments/inputs.ts";
import type { DescribedEndpoint, Readers } from "../model/endpoint.ts";
import { splitWords } from "../model/names.ts";
import { listReplySchemas, listsIn } from "../model/replies/schemas.ts";
import type { Exposure } from "../overlay/schema.ts";
import { deref, listAlternatives } from "../schema/inspect.ts";
import type { NamedSchemas, Schema } from "../schema/types.ts";
import { compact } from "../util/json.ts";

const CURSOR =
  /^(?:(?:page|next|start|continuation|pagination|nextpage)?(?:cursor|token)|(?:page|starting)?after|marker|continue)$/;
const NEXT_CURSOR =
  /^(?:next(?:page)?(?:cursor|token|marker)|continuationtoken|continue|endcursor|cursor|after|pagetoken)$/;
const PAGE = /^page(?:number|no|num|index)?$/;
const OFFSET = /^(?:(?:page)?offset|skip|startat|startindex)$/;
const SIZE = /^(?:(?:page)?(?:size|limit)|perpage|maxresults|take|top|count)$/;
const TOTAL = /^total(?:count|items|results|elements|entries|size)?$/;
const MORE = /^has(?:more|next|nextpage)$/;

const fold = (name: string): string => splitWords(name).join("");

/** An overlay's spelling of a field: dotted, unless a key holds a dot. */
export function writtenField(keys: FieldPath): string | string[] {
  return keys.some((key) => !/^[^.\s]+$/.test(key)) ? [...keys] : keys.join(".");
}

/** The fields of the reply and of the objects directly in it. */
function nearFields(roots: Schema[], named: NamedSchemas, depth = 2): string[][] {
  const objects = roots.flatMap((root) => listAlternatives(root, named)).filter((form) => form.kind === "object");
  const own = objects.flatMap(({ properties }) => properties);
  const inner =
    depth > 1 ? own.flatMap(({ name, schema }) => nearFields([schema], named, 1).map((keys) => [name, ...keys])) : [];
  return [...own.map(({ name }) => [name]), ...inner];
}

export function guessPaging(described: DescribedEndpoint, { requests, replies }: Readers): Exposure["paging"] {
  const roots = listReplySchemas(described.endpoint);
  const isUndescribed = roots.every(({ kind }) => kind === "any");
  if (!isUndescribed && listsIn(roots, replies.named).length === 0) return undefined;

  const query = listInputs(described, requests.named).filter((input) => input.in === "query");
  const isCount = ({ schema }: Input): boolean =>
    listAlternatives(schema, requests.named).some(({ kind }) => kind === "integer" || kind === "number");
  const argument = (pattern: RegExp): Input | undefined => query.find((input) => pattern.test(fold(input.argument)));
  const fields = nearFields(roots, replies.named);
  const field = (pattern: RegExp): string | string[] | undefined => {
    const keys = fields.find((candidate) => pattern.test(fold(candidate.at(-1) ?? "")));
    return keys && writtenField(keys);
  };
  const rest = { size: argument(SIZE)?.argument, while: field(MORE), total: field(TOTAL) };

  const [cursor, page, offset] = [argument(CURSOR), argument(PAGE), argument(OFFSET)];
  const from = field(/^next(?:page)?(?:cursor|token|marker)$/) ?? field(NEXT_CURSOR);
  if (cursor && from && fold(cursor.argument) !== "token")
    return compact({ by: "cursor" as const, arg: cursor.argument, from, ...rest });
  if (page && isCount(page)) {
    const schema = deref(page.schema, requests.named);
    const startsAtZero = (schema.default ?? ("minimum" in schema ? schema.minimum : undefined)) === 0;
    return compact({ by: "page" as const, arg: page.argument, first: startsAtZero ? 0 : undefined, ...rest });
  }
  return offset && isCount(offset) ? compact({ by: "offset" as const, arg: offset.argument, ...rest }) : undefined;
}
