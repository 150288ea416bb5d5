// One page of a list, and the arguments that select it.
import type { Call } from "../call/invoked.ts";
import type { Accepted } from "../call/reply/accepted.ts";
import type { PortableSchema } from "../contract/catalog.ts";
import { Decimal, isObject, type JsonObject, parseJson } from "../util/json.ts";
import { own } from "../util/paths.ts";

/** One page as the upstream gave it. */
export interface Page extends Call, Pick<Accepted, "headers" | "addresses"> {
  value: unknown;
}

/**
 * The arguments to change for the next page, with `undefined` for one to leave out; `end` after the last page;
 * `unknown` where the API does not tell.
 */
export type Next = { change: JsonObject; isCertain: boolean } | "end" | "unreachable" | "unknown";

export function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "" && value !== false;
}

/** A cursor in the type that its argument takes. */
export function toArgument(schema: PortableSchema | undefined, cursor: unknown): unknown {
  const type = schema?.type;
  if (type === "string" && typeof cursor === "number") return String(cursor);
  const needsParsing = typeof cursor === "string" && type !== undefined && type !== "string";
  const typed = needsParsing ? (parseJson(cursor) ?? cursor) : cursor;
  // These travel as text, since a client would round them as numbers.
  return typeof typed === "bigint" || typed instanceof Decimal ? String(typed) : typed;
}

/** The value of an argument that takes an object, which may have come as JSON text. */
export function readObjectArgument({ args }: Call, name: string): JsonObject {
  const given = own(args.values, name);
  const value = typeof given === "string" ? parseJson(given) : given;
  return isObject(value) ? value : {};
}

/** Reads `arg` or `size` of the route's paging. */
export function readPagingArgument(call: Call, name: string | undefined): unknown {
  if (name === undefined) return undefined;
  const within = call.route.paging?.within;
  const value = own(within ? readObjectArgument(call, within) : call.args.values, name);
  return isSet(value) ? value : undefined;
}

/** The change of arguments that selects the page at this cursor, number or offset. */
export function selectPage(call: Call, position: unknown): JsonObject {
  const { arg = "", within } = call.route.paging ?? {};
  const { properties } = call.schema;
  if (!within) return { [arg]: toArgument(own(properties, arg), position) };
  const value = toArgument(own(own(properties, within)?.properties, arg), position);
  return { [within]: { ...readObjectArgument(call, within), [arg]: value } };
}
