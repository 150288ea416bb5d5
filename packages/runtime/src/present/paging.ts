// Works out the next page from a whole reply. Nothing here cuts or words a result.
import type { Call, Replied } from "../call/invoked.ts";
import { REDACTED } from "../call/redactor.ts";
import type { Paging } from "../contract/operation.ts";
import { isObject, type JsonObject, toJson } from "../util/json.ts";
import { findList } from "../util/list.ts";
import { own, valueAt, valuesAt } from "../util/paths.ts";
import { findHeaderLink, findNextRelation, isSameList, listNextFields, nextByLink, parseLink } from "./links.ts";
import { isSet, type Next, type Page, readPagingArgument, selectPage } from "./page.ts";

function readItems({ route, value }: Page): readonly unknown[] | undefined {
  return findList(value, route.paging?.items)?.items;
}

function readPageSize(page: Page, { size }: Paging): number | undefined {
  const asked = readPagingArgument(page, size);
  return asked === undefined ? undefined : Number(asked);
}

export function readTotal({ route, headers, value }: Page): number | undefined {
  const path = route.paging?.total;
  const total = path ? valueAt(value, path) : (headers["x-total-count"] ?? headers["x-total"]);
  return isSet(total) && Number.isInteger(Number(total)) ? Number(total) : undefined;
}

function readCursor(page: Page, { from, header, itemCursor }: Paging): unknown {
  if (header) return own(page.headers, header);
  if (from) return valueAt(page.value, from);
  return itemCursor && valueAt(readItems(page)?.at(-1), itemCursor);
}

function isShortPage(page: Page, paging: Paging): boolean {
  const size = readPageSize(page, paging);
  const items = readItems(page);
  return size !== undefined && items !== undefined && items.length < size;
}

const spell = (cursor: unknown): string => (typeof cursor === "string" ? cursor : toJson(cursor));

function nextByCursor(page: Page, paging: Paging): Next {
  const cursor = readCursor(page, paging);
  const isCertain = Boolean(paging.from ?? paging.header ?? paging.while);
  const hasMoved = isSet(cursor) && spell(cursor) !== spell(readPagingArgument(page, paging.arg));
  // An API whose cursor cannot be null ends with one that no later page can have.
  const isEndMark = paging.from !== undefined && !paging.while && (cursor === 0 || cursor === -1);
  if (!hasMoved || isEndMark || (!isCertain && isShortPage(page, paging))) return "end";

  // Many APIs give the next page's URL where a cursor is expected.
  const link = parseLink(page, cursor);
  if (link?.search) return nextByLink(page, link, { needsAll: false });
  if (spell(cursor).includes(REDACTED)) return "unreachable";
  return { change: selectPage(page, cursor), isCertain };
}

function nextByOffset(page: Page, { arg, first = 0, while: more }: Paging, count: number): Next {
  const position = Number(readPagingArgument(page, arg) ?? first) + count;
  const total = readTotal(page);
  if (!more && total !== undefined && position - first >= total) return "end";
  return { change: selectPage(page, position), isCertain: more !== undefined || total !== undefined };
}

function nextByNumber(page: Page, paging: Paging, count: number): Next {
  const { arg, first = 1, while: more } = paging;
  const position = Number(readPagingArgument(page, arg) ?? first);
  const change = selectPage(page, position + 1);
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

function nextByHeaderLink(page: Page): Next {
  const link = findHeaderLink(page);
  if (!link) return /rel\s*=\s*"?(prev|first|last)/i.test(String(page.headers.link)) ? "end" : "unknown";
  const next = nextByLink(page, link, { needsAll: false });
  return next === "unreachable" && page.route.paging ? "unknown" : next;
}

function nextByDeclaredLink(page: Page, { from = [] }: Paging): Next {
  const field = valueAt(page.value, from);
  const value = Array.isArray(field) ? findNextRelation(field) : field;
  const isEmpty = isObject(value) ? !Object.values(value).some(isSet) : !isSet(value);
  if (isEmpty) return "end";
  const link = parseLink(page, value);
  return link && isSameList(page, link) ? nextByLink(page, link, { needsAll: true }) : "unreachable";
}

/** What a list's reply says in a field that is named as a next link is, whether or not the overlay knows of it. */
function nextByUndeclaredLink(page: Page): Next {
  const { route, args } = page;
  const fields = listNextFields(page.value);
  const link = fields.map((field) => parseLink(page, field)).find((url) => url !== null);
  if (link && readItems(page)) {
    if (isSameList(page, link)) return nextByLink(page, link, { needsAll: true });
    return route.paging ? "unreachable" : "unknown";
  }
  const isEmpty = route.paging !== undefined && fields.length > 0 && !fields.some(isSet);
  return isEmpty || args.values._next ? "end" : "unknown";
}

export function findNextPage(page: Page): Next {
  const { paging } = page.route;
  const byHeader = nextByHeaderLink(page);
  if (byHeader !== "unknown") return byHeader;
  if (paging?.while && !isSet(valueAt(page.value, paging.while))) return "end";
  if (paging?.by === "cursor") return nextByCursor(page, paging);
  if (paging?.by === "link") return nextByDeclaredLink(page, paging);

  // Numbers and offsets are only counted, so the API's own word outranks them.
  const byBody = nextByUndeclaredLink(page);
  if (byBody !== "unknown" || !paging) return byBody;
  const count = readItems(page)?.length;
  if (!count || page.headers["x-next-page"] === "") return "end";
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
  const next = findNextPage({ ...call, headers: reply.headers, addresses: reply.addresses, value });
  const items = list && filterItems(call, list.items);
  if (typeof next === "string") return { items, next };
  const entries = Object.entries({ ...call.args.values, ...next.change });
  return { items, next: Object.fromEntries(entries.filter(([, argument]) => argument !== undefined)) };
}
