import { type Context, Failure } from "opmint/runtime";
import listApplicationMessages from "../../generated/operations/list_application_messages.ts";
import listMessages from "../../generated/operations/list_messages.ts";
import { type Message, readId } from "./message.ts";

/** The ids above `floor`, up to and including `ceiling`. */
export interface Range {
  floor: number;
  ceiling: number;
}

/** Every message in a range, newest first. A floor of 0 means that there are no older ones. */
export interface Page extends Range {
  messages: Message[];
}

/** Reads the newest messages at or below an id, which may be infinite. That is all that Gotify offers. */
export type ReadPage = (ceiling: number) => Promise<Page>;

const LARGEST_PAGE = 200;
/** Each takes a request of its own, so for more applications the list of all messages is read. */
const MAX_MERGED = 8;
/** A page that is over the reply cap is asked for again, this many times smaller. */
const SHRINK_FACTOR = 6;
/** A page this small stays under the reply cap of 1 MB at twice its length. */
const SMALL_PAGE_CHARACTERS = 150_000;

async function fetchPage(context: Context, appid: number | undefined, ceiling: number, limit: number): Promise<Page> {
  const isBounded = Number.isFinite(ceiling);
  const query = isBounded ? { limit, since: ceiling + 1 } : { limit };
  const { data } =
    appid === undefined
      ? await context.call(listMessages, { query }, { whole: true })
      : await context.call(listApplicationMessages, { path: { id: appid }, query }, { whole: true });
  if (!Array.isArray(data?.messages)) {
    throw new Failure("malformed", "The reply is no list of messages. Check that GOTIFY_URL is a Gotify server.");
  }

  const { messages, paging } = data;
  const floor = paging.next ? Number(paging.since) - 1 : 0;
  if (isBounded) return { messages, floor, ceiling };
  const [newest] = messages;
  return { messages, floor, ceiling: newest ? readId(newest) : 0 };
}

/** Reads pages as large as the reply cap allows, of one application or of all. */
export function createPageReader(context: Context, appid: number | undefined, size = LARGEST_PAGE): ReadPage {
  let limit = size;

  return async function read(ceiling) {
    try {
      const page = await fetchPage(context, appid, ceiling, limit);
      const mayGrow =
        limit < size && page.messages.every(({ message }) => message.length * limit < SMALL_PAGE_CHARACTERS);
      if (mayGrow) limit = Math.min(size, limit * 2);
      return page;
    } catch (error) {
      const isTooLarge = error instanceof Failure && error.reason === "too-large";
      if (!isTooLarge) throw error;
      if (limit === 1) {
        const advice = "Raise GOTIFY_MAX_RESPONSE_BYTES, or leave it out with application, before_id or after_id.";
        throw new Failure("too-large", `A single message is over the reply cap. ${advice}`);
      }
      limit = Math.ceil(limit / SHRINK_FACTOR);
      return read(ceiling);
    }
  };
}

/** Answers from the last page for as long as that reaches. */
function reuseLastPage(read: ReadPage): ReadPage {
  let last: { asked: number; page: Page } | undefined;

  return async (ceiling) => {
    if (last && ceiling <= last.asked && ceiling > last.page.floor && Number.isFinite(ceiling)) {
      const { messages, floor } = last.page;
      return { messages: messages.filter((message) => readId(message) <= ceiling), floor, ceiling };
    }
    last = { asked: ceiling, page: await read(ceiling) };
    return last.page;
  };
}

/** Reads several lists as one. A page ends where the first of them does. */
export function mergeReaders(readers: readonly ReadPage[]): ReadPage {
  const reusing = readers.map(reuseLastPage);

  return async (ceiling) => {
    const pages: Page[] = [];
    for (const read of reusing) pages.push(await read(ceiling));
    const floor = Math.max(...pages.map((page) => page.floor));
    const messages = pages.flatMap((page) => page.messages).filter((message) => readId(message) > floor);
    messages.sort((a, b) => readId(b) - readId(a));
    return { messages, floor, ceiling: Math.max(...pages.map((page) => page.ceiling)) };
  };
}

/** Pages that hold every message of these applications, and maybe of others. With none, they hold all. */
export function createMergedReader(context: Context, appids: readonly number[]): ReadPage {
  if (appids.length > MAX_MERGED) return createPageReader(context, undefined);
  if (appids.length <= 1) return createPageReader(context, appids[0]);
  return mergeReaders(appids.map((appid) => createPageReader(context, appid)));
}
