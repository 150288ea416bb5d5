// Works out the next page from a whole reply. Nothing here cuts or words a result.
import type { Call, Replied } from "../call/invoked.ts";
import { REDACTED } from "../call/redactor.ts";
import type { Accepted } from "../call/reply/accepted.ts";
import type { Paging } from "../contract/operation.ts";
import { type JsonObject, parseJson } from "../util/json.ts";
import { findList } from "../util/list.ts";
import { own, valueAt, valuesAt } from "../util/paths.ts";

/** One page as the upstream gave it. */
export interface Page extends Call {
  headers: Accepted["headers"];
  value: unknown;
}

/** The arguments to change for the next page; `end` after the last; `unknown` where the API does not tell. */
export type Next = { change: JsonObject; isCertain: boolean } | "end" | "unreachable" | "unknown";

/** Lets a relative link be parsed. It is never dialled. */
const ANY_ORIGIN = "http://api.invalid";

function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "" && value !== false;
}

function readItems({ route, value }: Page): readonly unknown[] | undefined {
  return findList(value, route.paging?.items)?.items;
}

function readPageSize({ args }: Page, { size }: Paging): number | undefined {
  const asked = size === undefined ? undefined : own(args.values, size);
  return asked === undefined ? undefined : Number(asked);
}

function findNextLink(header: string): URL | null {
  for (const [, target = "", parameters = ""] of header.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? [];
    const relations = (quoted ?? bare ?? "").toLowerCase().split(/\s+/);
    if (relations.includes("next")) return URL.parse(target, ANY_ORIGIN);
  }
  return null;
}

/** A cursor in the type that its argument takes. */
export function toArgument({ schema }: Call, name: string, cursor: unknown): unknown {
  const type = own(schema.properties, name)?.type;
  if (type === "string" && typeof cursor === "number") return String(cursor);
  const needsParsing = typeof cursor === "string" && type !== undefined && type !== "string";
  const typed = needsParsing ? (parseJson(cursor) ?? cursor) : cursor;
  // A bigint travels as text, since a client would round it as a number.
  return typeof typed === "bigint" ? String(typed) : typed;
}

/** A link is never followed as it is: its query becomes arguments, so that the next call passes the same checks. */
function nextByLink(page: Page, { searchParams }: URL): Next {
  const change: JsonObject = {};
  for (const [name, [location, wireName = ""]] of Object.entries(page.route.arguments ?? {})) {
    const type = own(page.schema.properties, name)?.type;
    if (location !== "query" || type === "array" || type === "object") continue;
    const text = searchParams.get(wireName);
    if (text === null || text === String(own(page.args.values, name))) continue;
    // The mark would be sent in place of the secret that the link held.
    if (text.includes(REDACTED)) continue;
    change[name] = toArgument(page, name, text);
  }
  return Object.keys(change).length ? { change, isCertain: true } : "unreachable";
}

export function readTotal({ route, headers, value }: Page): number | undefined {
  const path = route.paging?.total;
  const total = path ? valueAt(value, path) : (headers["x-total-count"] ?? headers["x-total"]);
  return isSet(total) && Number.isInteger(Number(total)) ? Number(total) : undefined;
}

function readCursor(page: Page, { from, itemCursor }: Paging): unknown {
  if (from) return valueAt(page.value, from);
  return itemCursor && valueAt(readItems(page)?.at(-1), itemCursor);
}

function isShortPage(page: Page, paging: Paging): boolean {
  const size = readPageSize(page, paging);
  const items = readItems(page);
  return size !== undefined && items !== undefined && items.length < size;
}

function nextByCursor(page: Page, paging: Paging): Next {
  const { arg } = paging;
  const cursor = readCursor(page, paging);
  const isCertain = Boolean(paging.from ?? paging.while);
  const hasMoved = isSet(cursor) && String(cursor) !== String(own(page.args.values, arg));
  if (!hasMoved || (!isCertain && isShortPage(page, paging))) return "end";

  // Many APIs give the next page's URL where a cursor is expected.
  const isUrl = typeof cursor === "string" && /^(https?:\/)?\/.*\?/.test(cursor);
  const url = isUrl ? URL.parse(cursor, ANY_ORIGIN) : null;
  if (url) return nextByLink(page, url);
  return { change: { [arg]: toArgument(page, arg, cursor) }, isCertain };
}

function nextByOffset(page: Page, { arg, while: more }: Paging, count: number): Next {
  const seen = Number(own(page.args.values, arg) ?? 0) + count;
  const total = readTotal(page);
  if (!more && total !== undefined && seen >= total) return "end";
  return { change: { [arg]: toArgument(page, arg, seen) }, isCertain: more !== undefined || total !== undefined };
}

function nextByNumber(page: Page, paging: Paging, count: number): Next {
  const { arg, first = 1, while: more } = paging;
  const position = Number(own(page.args.values, arg) ?? first);
  const change = { [arg]: toArgument(page, arg, position + 1) };
  const total = readTotal(page);
  if (more || total === undefined) return { change, isCertain: more !== undefined };

  const pagesBefore = position - first;
  const size = readPageSize(page, paging);
  // The upstream may clamp the size that was asked for, so only the count of items is trusted to be a lower bound.
  const leastSeen = (pagesBefore + 1) * count;
  const completesTotal = size !== undefined && count < size && pagesBefore * size + count === total;
  if (leastSeen >= total || completesTotal) return "end";
  return { change, isCertain: pagesBefore === 0 || count === size };
}

export function findNextPage(page: Page): Next {
  const { paging } = page.route;
  const header = String(page.headers.link ?? "");
  const link = findNextLink(header);
  if (link) {
    const next = nextByLink(page, link);
    if (next !== "unreachable" || !paging) return next;
  } else if (/rel\s*=\s*"?(prev|first|last)/i.test(header)) {
    return "end";
  }

  if (!paging) return "unknown";
  if (paging.while && !isSet(valueAt(page.value, paging.while))) return "end";
  if (paging.by === "cursor") return nextByCursor(page, paging);
  const count = readItems(page)?.length;
  if (!count) return "end";
  return paging.by === "offset" ? nextByOffset(page, paging, count) : nextByNumber(page, paging, count);
}

/** Applies the arguments that the overlay adds as filters on a reply's items. */
export function filterItems({ route, args }: Call, items: unknown[]): unknown[] {
  let kept = items;
  for (const [name, argument] of Object.entries(route.special ?? {})) {
    const text = own(args.values, name);
    if (!("filter" in argument) || text === undefined) continue;
    const wanted = String(text).trim().toLowerCase();
    const holdsText = (field: unknown): boolean => String(field).toLowerCase().includes(wanted);
    kept = kept.filter((item) => valuesAt(item, argument.filter).some(holdsText));
  }
  return kept;
}

/** One step of a walk over every page. */
export interface Step {
  /** `undefined` if the reply holds no list. */
  items: unknown[] | undefined;
  /** All the arguments for the next page, or why there are none. */
  next: JsonObject | "end" | "unreachable" | "unknown";
}

/** The items of a reply from `invoke`, and the arguments to invoke the tool with for more. */
export function readPage({ call, reply }: Replied): Step {
  const value = reply.payload.kind === "json" ? reply.payload.value : undefined;
  const list = findList(value, call.route.paging?.items);
  const next = findNextPage({ ...call, headers: reply.headers, value });
  return {
    items: list && filterItems(call, list.items),
    next: typeof next === "string" ? next : { ...call.args.values, ...next.change },
  };
}
