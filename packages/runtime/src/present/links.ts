// A next link is never fetched. Its query becomes arguments, so the next call goes to this operation and no other.
import { offerNext } from "../call/input/next.ts";
import { REDACTED } from "../call/redactor.ts";
import { isObject, type JsonObject } from "../util/json.ts";
import { own } from "../util/paths.ts";
import { type Next, type Page, readObjectArgument, toArgument } from "./page.ts";

/** Lets a relative link be parsed. It is never dialled. */
const ANY_ORIGIN = "http://api.invalid";

const NEXT_FIELD = /^(?:odata)?next(?:page|records|results)?(?:link|url|uri|href|path)?$/;
const WRAPPER_FIELD = /^(?:links?|paging|pagination|pages?|pageinfo|meta|metadata|info|d)$/;
const MAX_WRAPPERS = 2;

const foldName = (name: string): string => name.toLowerCase().replace(/[^a-z]/g, "");

/** Reads a URL, or an object that holds one as HAL does. A cursor that begins with a slash is no link. */
export function parseLink({ addresses }: Page, value: unknown): URL | null {
  const text = isObject(value) ? (value.href ?? value.url ?? value.uri) : value;
  if (typeof text !== "string" || !/^https?:\/\/|^[^\s?]*\?[^\s=]+=/i.test(text)) return null;
  return URL.parse(text, addresses?.[0] ?? ANY_ORIGIN);
}

export function findHeaderLink(page: Page): URL | null {
  for (const [, target = "", parameters = ""] of String(page.headers.link ?? "").matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, quoted, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters) ?? [];
    const relations = (quoted ?? bare ?? "").toLowerCase().split(/\s+/);
    if (relations.includes("next")) return URL.parse(target, page.addresses?.[0] ?? ANY_ORIGIN);
  }
  return null;
}

/** The entry for the next page in a list of links, as in `[{ "rel": "next", "href": "…" }]`. */
export function findNextRelation(links: readonly unknown[]): unknown {
  return links.find((link) => isObject(link) && (link.rel ?? link.relation) === "next");
}

/** The values of a reply's fields that are named as a next link is, in the reply or in what wraps its paging. */
export function listNextFields(value: unknown, depth = 0): unknown[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, member]) => {
    const name = foldName(key);
    if (NEXT_FIELD.test(name)) return [member];
    if (depth === MAX_WRAPPERS || !WRAPPER_FIELD.test(name)) return [];
    return Array.isArray(member) ? (findNextRelation(member) ?? []) : listNextFields(member, depth + 1);
  });
}

/** Servers spell the same path with other escapes, and with or without its closing slash. */
function listSegments({ pathname }: URL): string[] {
  const decodeEscape = (_: string, hex: string): string => String.fromCharCode(Number.parseInt(hex, 16));
  return pathname
    .split("/")
    .filter(Boolean)
    .map((segment) => segment.replace(/%([\da-f]{2})/gi, decodeEscape));
}

function listOwnUrls({ addresses = [] }: Page): URL[] {
  return addresses.flatMap((address) => URL.parse(address) ?? []);
}

/** The scheme is not compared: behind a proxy that ends TLS, an API writes `http` in its links. */
function isOwnAddress(page: Page, link: URL): boolean {
  const path = JSON.stringify(listSegments(link));
  return listOwnUrls(page).some((url) => url.host === link.host && JSON.stringify(listSegments(url)) === path);
}

/** Whether the link is for this list, though perhaps under another host or prefix. */
export function isSameList(page: Page, link: URL): boolean {
  return listOwnUrls(page).some((url) => listSegments(url).at(-1) === listSegments(link).at(-1));
}

/** Takes `page[after]=7` and the like out of `query`, and gives the argument's new value if it has one. */
function takeMembers(page: Page, name: string, wireName: string, query: URLSearchParams): JsonObject | undefined {
  const current = readObjectArgument(page, name);
  const fields = own(page.schema.properties, name)?.properties;
  const changed: [string, unknown][] = [];
  for (const [key, text] of [...query]) {
    const isInside = key.startsWith(`${wireName}[`);
    const member = isInside ? key.slice(wireName.length + 1, -1) : key;
    const held = own(current, member);
    if (!isInside && held === undefined && !own(fields, member)) continue;
    query.delete(key);
    const isScalar = !member.includes("]") && typeof held !== "object";
    if (isScalar && text !== String(held)) changed.push([member, toArgument(own(fields, member), text)]);
  }
  return changed.length ? { ...current, ...Object.fromEntries(changed) } : undefined;
}

/** Takes out of `query` all that the tool has an argument for. Gives the changes, and the arguments that it lacks. */
function takeArguments(page: Page, query: URLSearchParams): { change: JsonObject; absent: string[] } {
  const change: JsonObject = {};
  const absent: string[] = [];
  for (const [name, [location, wireName = ""]] of Object.entries(page.route.arguments ?? {})) {
    if (location !== "query") continue;
    const schema = own(page.schema.properties, name);
    const sizeBefore = query.size;
    const text = query.get(wireName);
    query.delete(wireName);
    if (schema?.type === "object") {
      const members = takeMembers(page, name, wireName, query);
      if (members) change[name] = members;
    } else if (schema?.type === "array") {
      for (const key of [...query.keys()].filter((one) => one.startsWith(`${wireName}[`))) query.delete(key);
    } else if (text !== null && text !== String(own(page.args.values, name)) && !text.includes(REDACTED)) {
      change[name] = toArgument(schema, text);
    }
    if (query.size === sizeBefore && own(page.args.values, name) !== undefined) absent.push(name);
  }
  return { change, absent };
}

/** Takes out of `query` what the next request will hold anyway, such as a credential or a fixed value. */
function dropSupplied(page: Page, query: URLSearchParams): void {
  const [sent] = listOwnUrls(page);
  const carried = new URLSearchParams(String(page.args.values._next ?? ""));
  for (const [name, text] of [...query]) {
    const isSupplied = sent?.searchParams.has(name) && !carried.has(name);
    if (isSupplied || text.includes(REDACTED)) query.delete(name);
  }
}

/** As `URLSearchParams` writes it, but with the `$` of OData's names left legible. */
const formatQuery = (query: URLSearchParams): string => String(query).replaceAll("%24", "$");

/**
 * What the tool has no argument for goes into `_next`, but only from a link to the operation's own host and path.
 * From any other link it is left out, or, where the link is the only word on the next page, ends the walk.
 */
export function nextByLink(page: Page, link: URL, { needsAll }: { needsAll: boolean }): Next {
  const { route, schema, args } = page;
  const rest = new URLSearchParams(link.search);
  const { change, absent } = takeArguments(page, rest);
  dropSupplied(page, rest);
  const canCarry = isOwnAddress(page, link) && !route.querystring && !own(schema.properties, "_next");
  if (rest.size && !canCarry && needsAll) return "unreachable";

  const carried = rest.size && canCarry ? formatQuery(rest) : undefined;
  const hasMoved = Object.keys(change).length > 0 || (carried !== undefined && carried !== args.values._next);
  if (!hasMoved) return "unreachable";
  if (carried) offerNext(route.name, carried);
  if (carried || (canCarry && args.values._next)) change._next = carried;
  // A token stands for the filters that its link leaves out, and an old offset would count twice.
  for (const name of absent) {
    const isStale = carried !== undefined || name === route.paging?.arg;
    if (isStale && !schema.required?.includes(name)) change[name] = undefined;
  }
  return { change, isCertain: true };
}
