// The server's half of `.items()`.
import * as z from "zod";
import type { Replied } from "../call/invoked.ts";
import type { CatalogTool } from "../contract/catalog.ts";
import { Failure } from "../contract/failure.ts";
import type { Paging } from "../contract/operation.ts";
import { readPage } from "../present/paging.ts";
import { isObject, type JsonObject, toJson } from "../util/json.ts";
import { own } from "../util/paths.ts";

/** Tried in turn where the document states no largest size, or a page of that size is too large to read. */
const GUESSED_SIZES = [1000, 100, 20];

/** Where a walk stands. The script holds it between pages. */
const positionSchema = z.object({
  args: z.record(z.string(), z.unknown()),
  /** The size that was chosen for the script. Left out before the first page. */
  size: z.number().nullable().optional(),
});

type Position = z.output<typeof positionSchema>;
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

function chooseSizes(tool: CatalogTool, argument: string, at: Position): number[] {
  if (at.size === null || own(at.args, argument) !== undefined) return [];
  return at.size === undefined ? listSizes(tool, argument) : [at.size];
}

/** An API may give fewer items than were asked for, so a page short of its size must not count as the last. */
function forgetSize(replied: Replied, values: JsonObject): Replied {
  const { route, args } = replied.call;
  const { size: _size, ...paging } = route.paging ?? {};
  const unsized = "by" in paging ? { ...route, paging } : route;
  return { ...replied, call: { ...replied.call, route: unsized, args: { ...args, values } } };
}

/** Some APIs answer so for the page after the last. */
function isPastLastPage(error: unknown, paging: Paging | undefined, { size }: Position): boolean {
  return paging?.by === "page" && size !== undefined && error instanceof Failure && error.reason === "not-found";
}

function callPage(tool: CatalogTool, paging: Paging | undefined, position: Position, call: Call) {
  const { args, size } = position;
  // A size inside an object argument is left to the script.
  if (!paging?.size || paging.within) return callLargest(call, args, "", []);
  // Another size would move the bounds of a numbered page.
  if (size && paging.by === "page") {
    return call({ ...args, [paging.size]: size }).then((replied) => ({ replied, size }));
  }
  return callLargest(call, args, paging.size, chooseSizes(tool, paging.size, position));
}

/** One page's items, and the position of the next. */
export async function fetchPage(tool: CatalogTool, paging: Paging | undefined, given: unknown, call: Call) {
  const { data: position } = positionSchema.safeParse(given);
  if (!position) throw new Failure("invalid", "Nothing was sent. The arguments must be one object.");
  const { args } = position;
  const page = await callPage(tool, paging, position, call).catch((error) => {
    if (!isPastLastPage(error, paging, position)) throw error;
  });
  if (!page) return { items: [] };

  const { replied, size } = page;
  const { items, next } = readPage(forgetSize(replied, args));
  const { payload } = replied.reply;
  const isBlank = payload.kind === "empty" || (payload.kind === "json" && payload.value === null);
  if (!items && !isBlank && !paging) {
    throw new Failure("invalid", `The reply holds no list. Use await api.${tool.name}(…) without .items.`);
  }
  // Its reply may say in any way that there is more, and a count of the first page alone would look right.
  const isHandWritten = "run" in replied.call.route;
  if (isHandWritten && payload.kind === "json" && isObject(payload.value)) {
    const advice = `Use await api.${tool.name}(…) without .items, and go on as its reply says.`;
    throw new Failure("invalid", `This tool has its own way of paging. ${advice}`);
  }
  if (next === "unreachable") {
    throw new Failure("malformed", "The list has a next page, but no argument of this tool leads to it.");
  }
  if (typeof next === "string") return { items: items ?? [] };
  if (toJson(next) === toJson(args)) return { items: items ?? [] };
  return { items: items ?? [], next: { args: next, size }, isPositional: paging?.by !== "cursor" };
}
