// `.items()`: a walk over every page of a list, which holds one page at a time.
import { encode } from "./json.ts";
import { request } from "./requests.ts";

interface Page {
  items: unknown[];
  next?: unknown;
  /** The next page is found by its position, which a write may shift. */
  isPositional?: boolean;
}

interface Walk {
  name: string;
  line: number | undefined;
  /** Pages that were read and not yet handed out. */
  pages: unknown[][];
  /** Asks for the next page. After the last there is none. */
  next: string | undefined;
  isPositional: boolean;
  reading?: Promise<void> | undefined;
}

const MAX_ITEMS_AHEAD = 50_000;
const ARRAY_MEMBERS = ["length", "map", "filter", "find", "reduce", "forEach", "slice", "some", "every", "sort"];

const openWalks = new Set<Walk>();

const isPage = (value: unknown): value is Page => typeof value === "object" && value !== null && "items" in value;

async function requestPage(walk: Walk, input: string): Promise<void> {
  const page = await request({ kind: "page", name: walk.name, input, line: walk.line });
  walk.reading = undefined;
  walk.next = undefined;
  if (!isPage(page)) return;
  walk.pages.push(page.items);
  walk.next = encode(page.next);
  walk.isPositional = page.isPositional === true;
}

/** A read that failed stays in `reading`, so whoever needs that page next gets its error. */
function readPage(walk: Walk, input: string): Promise<void> {
  walk.reading ??= requestPage(walk, input);
  return walk.reading;
}

async function* walkItems(name: string, first: string, line: number | undefined): AsyncGenerator<unknown> {
  const walk: Walk = { name, line, pages: [], next: first, isPositional: false };
  openWalks.add(walk);
  try {
    while (true) {
      const page = walk.pages.shift();
      if (page) yield* page;
      else if (walk.next) await readPage(walk, walk.next);
      else return;
    }
  } finally {
    openWalks.delete(walk);
  }
}

function refuseArrayUse(): never {
  throw new TypeError(".items() is no array. Use for await (const item of …), or await it to get an array.");
}

/** A walk for `for await`. Awaited itself, it gives all its items as an array. */
export function listItems(name: string, first: string, line: number | undefined): AsyncGenerator<unknown> {
  const walk = walkItems(name, first, line);
  let all: Promise<unknown[]> | undefined;

  async function collect(): Promise<unknown[]> {
    const items: unknown[] = [];
    for await (const item of walk) items.push(item);
    return items;
  }

  function toArray(): Promise<unknown[]> {
    all ??= collect();
    return all;
  }

  const then: Promise<unknown[]>["then"] = (resolve, reject) => toArray().then(resolve, reject);
  for (const member of ARRAY_MEMBERS) Object.defineProperty(walk, member, { get: refuseArrayUse });
  return Object.assign(walk, { then, toArray, [Symbol.iterator]: refuseArrayUse });
}

export function listShiftableWalks(): Walk[] {
  return [...openWalks].filter((walk) => walk.isPositional && walk.next);
}

/** To delete from the first page of a list moves items of the second onto it, so the rest is read before any write. */
export async function readAhead(walks: readonly Walk[]): Promise<void> {
  for (const walk of walks) {
    while (walk.next) {
      const held = walk.pages.reduce((count, page) => count + page.length, 0);
      if (held > MAX_ITEMS_AHEAD) {
        const problem = `${walk.name} has over ${MAX_ITEMS_AHEAD} more items, and a write could shift its pages.`;
        throw new RangeError(`${problem} Collect what you need first, and write after the loop.`);
      }
      await readPage(walk, walk.next);
    }
  }
}
