import { type Context, Failure, sizeOf } from "opmint/runtime";
import { describeCuts, type Message, readId, readTime, shorten } from "./message.ts";
import type { Range, ReadPage } from "./pages.ts";
import { findIdBefore, isEmpty, newestFirst, oldestFirst } from "./walk.ts";

export interface Query {
  matches(message: Message): boolean;
  ids: Range;
  /** From `after`, inclusive, to `before`, exclusive. Either may be infinite. */
  after: number;
  before: number;
  order: "newest" | "oldest";
  limit: number;
  scanLimit: number;
}

export interface Outcome {
  messages: Message[];
  scanned: number;
  /** The ids that have not been examined. */
  rest: Range;
  /** Why it ended with ids left. */
  stopped?: "limit" | "scan-limit" | "size" | "time" | Failure;
}

/** Time for one more page and for the result to reach the client. */
const MARGIN_MS = 5000;
/** Room for the fields around the messages, and for what the runtime keeps for its notes. */
const MARGIN_BYTES = 1500;

/** The ids that are left once the walk has jumped to the near end of the date range. */
async function skipToStart(read: ReadPage, { ids, order, after, before }: Query): Promise<Range> {
  if (order === "newest" && Number.isFinite(before)) return { ...ids, ceiling: await findIdBefore(read, ids, before) };
  if (order === "oldest" && Number.isFinite(after)) return { ...ids, floor: await findIdBefore(read, ids, after) };
  return ids;
}

function isPastEnd({ order, after, before }: Query, time: number): boolean {
  return order === "newest" ? time < after : time >= before;
}

function isWanted(query: Query, message: Message): boolean {
  const time = readTime(message);
  return time >= query.after && time < query.before && query.matches(message);
}

/** The ids that are left once this one has been examined. */
function advance({ order }: Query, rest: Range, id: number): Range {
  return order === "newest" ? { ...rest, ceiling: id - 1 } : { ...rest, floor: id };
}

/** Collects matches in order. Ids grow with time, so it jumps to the near end of a date range and stops at the far one. */
export async function search(
  read: ReadPage,
  query: Query,
  context: Pick<Context, "deadline" | "maxResultBytes" | "progress">,
): Promise<Outcome> {
  const { limit, scanLimit } = query;
  const walk = query.order === "newest" ? newestFirst : oldestFirst;
  const messages: Message[] = [];
  let rest = query.ids;
  let scanned = 0;
  let bytes = MARGIN_BYTES;
  const end = (stopped?: Outcome["stopped"]): Outcome => ({ messages, scanned, rest, stopped });

  try {
    rest = await skipToStart(read, query);
    for await (const step of walk(read, rest)) {
      for (const message of step.messages) {
        if (isPastEnd(query, readTime(message))) return end();
        if (messages.length >= limit) return end("limit");
        if (scanned >= scanLimit) return end("scan-limit");
        if (isWanted(query, message)) {
          const shown = shorten(message);
          bytes += sizeOf(shown) + 1;
          if (shown !== message) bytes += sizeOf(describeCuts([message]));
          if (bytes > context.maxResultBytes && messages.length > 0) return end("size");
          messages.push(shown);
        }
        scanned++;
        rest = advance(query, rest, readId(message));
      }
      rest = step.rest;
      if (isEmpty(rest)) break;
      if (messages.length >= limit) return end("limit");
      if (scanned >= scanLimit) return end("scan-limit");
      if (Date.now() > context.deadline - MARGIN_MS) return end("time");
      if (step.messages.length > 0) context.progress(scanned, scanLimit, `${messages.length} found`);
    }
    return end();
  } catch (error) {
    // What was found so far is worth more than an error.
    const hasAdvanced = rest !== query.ids;
    if (error instanceof Failure && hasAdvanced) return end(error);
    throw error;
  }
}
