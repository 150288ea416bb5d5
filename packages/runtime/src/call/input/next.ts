// `_next` carries the part of a next link's query for which the tool has no arguments.
import { LRUCache } from "lru-cache";
import type { Plan } from "../../contract/extension.ts";
import type { Operation } from "../../contract/operation.ts";
import type { JsonObject } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { refusal } from "./check.ts";
import { isBlank } from "./decode.ts";
import { findSchemasAt } from "./unused.ts";

/** Names, in lower case and without punctuation, that can only mean a place in a list or the size of a page. */
const POSITION =
  /^(?:.*cursor|top|limit|offset|after|before|bookmark|marker|continue|(?:skip|start|starting|since|page|paging|pagination|next|nextpage|continuation|delta|scroll)(?:token|key|id|number|size|marker|after)?|perpage)$/;

/** What results have offered, by tool. Any other name could be one that changes what the request does. */
const offered = new LRUCache<string, true>({ maxSize: 2 ** 22, sizeCalculation: (_, key) => key.length + 100 });

/** Lets this query come back as the tool's `_next`. */
export function offerNext(tool: string, query: string): void {
  offered.set(`${tool}?${query}`, true);
}

/** A position needs no record, so that it also works in the next command and on another replica. */
function isAllowed(operation: Operation, query: string): boolean {
  if (offered.has(`${operation.name}?${query}`)) return true;
  return [...new URLSearchParams(query).keys()].every((name) => {
    const isDeclared = findSchemasAt(operation.input, ["query", name]).some(({ _zod }) => _zod.def.type !== "never");
    return !isDeclared && POSITION.test(name.toLowerCase().replace(/[^a-z]/g, ""));
  });
}

/** Takes `_next` out of a call's arguments, and gives the query values that it stands for. */
export function splitNext(operation: Operation, given: JsonObject): { values: JsonObject; query?: JsonObject } {
  const { _next, ...values } = given;
  if (own(operation.arguments, "_next") || own(operation.special, "_next")) return { values: given };
  if (_next === undefined || isBlank(_next)) return { values };
  if (operation.danger !== "read" || typeof _next !== "string" || !isAllowed(operation, _next)) {
    const message = "is not a value that this server gave, or is too old; start again without it";
    throw refusal([{ path: ["_next"], message }]);
  }
  const pairs = new URLSearchParams(_next);
  return { values, query: Object.fromEntries([...pairs.keys()].map((name) => [name, pairs.getAll(name)])) };
}

/** The call with more in its query. The typed call would pass on only what the document declares. */
export function addQuery({ operation, input }: Plan, query: JsonObject): Plan {
  const { send: _typed, ...untyped } = operation;
  return { operation: untyped, input: { ...input, query: { ...query, ...input.query } } };
}
