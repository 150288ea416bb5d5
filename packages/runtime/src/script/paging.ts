// The server's half of `.items()`.
import * as z from "zod";
import type { Replied } from "../call/invoked.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import type { Paging } from "../contract/operation.ts";
import { readPage } from "../present/paging.ts";
import { type JsonObject, toJson } from "../util/json.ts";
import { own } from "../util/paths.ts";

/** Tried in turn where the document states no largest size, or a page of that size is too large to read. */
const GUESSED_SIZES = [1000, 100, 20];

/** Where a walk stands. The script holds it between pages. */
const positionSchema = z.object({
  args: z.record(z.string(), z.unknown()),
  /** The size that was chosen for the script. Left out before the first page. */
  size: z.number().nullable().optional(),
});

type Call = (args: JsonObject) => Promise<Replied>;

function listSizes({ inputSchema }: CatalogTool, argument: string): number[] {
  const { maximum, exclusiveMaximum } = own(inputSchema.properties, argument) ?? {};
  const largest = exclusiveMaximum === undefined ? maximum : exclusiveMaximum - 1;
  // A bound such as 2^31 is the type's, and no page size.
  if (largest === undefined || largest > 10_000) return GUESSED_SIZES;
  return [largest, ...GUESSED_SIZES.filter((size) => size < largest)];
}

function maySucceedSmaller(error: unknown): boolean {
  if (!(error instanceof Failure)) return false;
  return error.reason === "too-large" || error.reason === "invalid";
}

/** Asks for the largest page that the API gives. A size of `null` is the API's own, or the script's. */
async function callLargest(call: Call, args: JsonObject, argument: string, sizes: readonly number[]) {
  for (const size of sizes) {
    try {
      return { replied: await call({ ...args, [argument]: size }), size };
    } catch (error) {
      if (!maySucceedSmaller(error)) throw error;
    }
  }
  return { replied: await call(args), size: null };
}

function chooseSizes(tool: CatalogTool, argument: string | undefined, at: z.output<typeof positionSchema>): number[] {
  if (argument === undefined || at.size === null || own(at.args, argument) !== undefined) return [];
  return at.size === undefined ? listSizes(tool, argument) : [at.size];
}

/** An API may give fewer items than were asked for, so a page short of our size must not count as the last. */
function forgetSize(replied: Replied, values: JsonObject): Replied {
  return { ...replied, call: { ...replied.call, args: { ...replied.call.args, values } } };
}

/** One page's items, and the position of the next. */
export async function fetchPage(tool: CatalogTool, paging: Paging | undefined, given: unknown, call: Call) {
  const { data: position } = positionSchema.safeParse(given);
  if (!position) throw new Failure("invalid", "Nothing was sent. The arguments must be one object.");
  const { args } = position;
  // A size inside an object argument is left to the script.
  const sizes = paging?.within ? [] : chooseSizes(tool, paging?.size, position);
  // Another size would move the bounds of a numbered page.
  const keepsSize = position.size && paging?.size && !paging.within && paging.by === "page";
  const { replied, size } = keepsSize
    ? { replied: await call({ ...args, [String(paging.size)]: position.size }), size: position.size }
    : await callLargest(call, args, paging?.size ?? "", sizes);

  const { items, next } = readPage(forgetSize(replied, args));
  const { payload } = replied.reply;
  const isBlank = payload.kind === "empty" || (payload.kind === "json" && payload.value === null);
  if (!items && !isBlank && !paging) {
    throw new Failure("invalid", `The reply holds no list. Use await api.${tool.name}(…) without .items.`);
  }
  if (next === "unreachable") {
    throw new Failure("malformed", "The list has a next page, but no argument of this tool leads to it.");
  }
  if (typeof next === "string") return { items: items ?? [] };
  if (toJson(next) === toJson(args)) return { items: items ?? [] };
  return { items: items ?? [], next: { args: next, size }, isPositional: paging?.by !== "cursor" };
}
