import type { IncomingHttpHeaders } from "node:http";
import type { ObjectSchema } from "../contract/catalog.ts";
import type { Paging, Route } from "../contract/operation.ts";
import { type JsonObject, parseJson } from "../util/json.ts";
import { own, valueAt } from "../util/paths.ts";

/** One page as the upstream gave it. */
export interface Page {
  route: Pick<Route, "paging" | "arguments">;
  schema: ObjectSchema;
  args: JsonObject;
  headers: IncomingHttpHeaders;
  value: unknown;
  items: readonly unknown[] | undefined;
}

/** The arguments to change for the next page; `end` after the last; `unknown` where the API does not tell. */
export type Next = { change: JsonObject; isCertain: boolean } | "end" | "unreachable" | "unknown";

const isSet = (value: unknown): boolean => value !== undefined && value !== null && value !== "" && value !== false;

function nextLink({ link }: IncomingHttpHeaders): URL | null {
  for (const [, target = "", parameters = ""] of String(link ?? "").matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? [];
    if ((quoted ?? bare)?.toLowerCase().split(/\s+/).includes("next")) return URL.parse(target, "http://api.invalid");
  }
  return null;
}

/** A cursor in the type that its argument takes. */
export function asArgument({ schema }: Pick<Page, "schema">, name: string, value: unknown): unknown {
  const type = own(schema.properties, name)?.type;
  // A bigint travels as text, since a client would round it as a number.
  const typed = typeof value === "string" && type && type !== "string" ? (parseJson(value) ?? value) : value;
  return typeof typed === "bigint" || (type === "string" && typeof typed === "number") ? String(typed) : typed;
}

/** A link is never followed as it is: its query becomes arguments, so that the next call passes the same checks. */
function changeFor(page: Page, { searchParams }: URL): Next {
  const change: JsonObject = {};
  for (const [name, [location, wireName = ""]] of Object.entries(page.route.arguments ?? {})) {
    const text = location === "query" ? searchParams.get(wireName) : null;
    const isScalar = !/array|object/.test(own(page.schema.properties, name)?.type ?? "");
    if (text !== null && isScalar && text !== String(own(page.args, name))) change[name] = asArgument(page, name, text);
  }
  return Object.keys(change).length ? { change, isCertain: true } : "unreachable";
}

export function readTotal({ route, headers, value }: Page): number | undefined {
  const total = route.paging?.total
    ? valueAt(value, route.paging.total)
    : (headers["x-total-count"] ?? headers["x-total"]);
  return isSet(total) && Number.isInteger(Number(total)) ? Number(total) : undefined;
}

function nextByCursor(page: Page, { arg, from, itemCursor, size, while: more }: Paging): Next {
  const { value, items, args } = page;
  const cursor = from ? valueAt(value, from) : itemCursor && valueAt(items?.at(-1), itemCursor);
  const isShort = !from && !more && size && items && items.length < Number(own(args, size));
  if (!isSet(cursor) || isShort || String(cursor) === String(own(args, arg))) return "end";
  // Many APIs give the next page's URL where a cursor is expected.
  const url =
    typeof cursor === "string" && /^(https?:\/)?\/.*\?/.test(cursor) ? URL.parse(cursor, "http://api.invalid") : null;
  if (url) return changeFor(page, url);
  return { change: { [arg]: asArgument(page, arg, cursor) }, isCertain: Boolean(from ?? more) };
}

function nextByNumber(page: Page, { by, arg, size, first = 1, while: more }: Paging): Next {
  const count = page.items?.length ?? 0;
  const position = Number(own(page.args, arg) ?? (by === "page" ? first : 0));
  const total = readTotal(page);
  // The upstream may clamp the size that was asked for, so only the count of items is trusted to be a lower bound.
  const seen = by === "offset" ? position + count : (position - first + 1) * count;
  const asked = size ? Number(own(page.args, size)) : Number.NaN;
  const endsTotal = by === "page" && count < asked && (position - first) * asked + count === total;
  if (!count || (!more && total !== undefined && (seen >= total || endsTotal))) return "end";
  const isCertain =
    Boolean(more) || (total !== undefined && (by === "offset" || position === first || count === asked));
  return { change: { [arg]: asArgument(page, arg, by === "page" ? position + 1 : seen) }, isCertain };
}

export function nextPage(page: Page): Next {
  const { paging } = page.route;
  const link = nextLink(page.headers);
  const linked = link && changeFor(page, link);
  if (linked && (linked !== "unreachable" || !paging)) return linked;
  if (!link && /rel\s*=\s*"?(prev|first|last)/i.test(String(page.headers.link))) return "end";
  if (!paging) return "unknown";
  if (paging.while && !isSet(valueAt(page.value, paging.while))) return "end";
  return paging.by === "cursor" ? nextByCursor(page, paging) : nextByNumber(page, paging);
}
