import { type Context, Failure, sizeOf } from "opmint/runtime";
import { idOf, type Message, shorten, timeOf } from "./message.ts";
import type { Range, ReadPage } from "./pages.ts";
import { idBefore, isEmpty, newestFirst, oldestFirst } from "./walk.ts";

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

/** Collects matches in order. Ids grow with time, so it jumps to the near end of a date range and stops at the far one. */
export async function search(
  read: ReadPage,
  query: Query,
  context: Pick<Context, "deadline" | "maxResultBytes" | "progress">,
): Promise<Outcome> {
  const { after, before, limit, scanLimit } = query;
  const newest = query.order === "newest";
  const messages: Message[] = [];
  let rest = query.ids;
  let scanned = 0;
  let bytes = MARGIN_BYTES;
  const end = (stopped?: Outcome["stopped"]): Outcome => ({ messages, scanned, rest, stopped });
  const restAfter = (id: number): Range => (newest ? { ...rest, ceiling: id - 1 } : { ...rest, floor: id });

  try {
    const start = newest ? before : after;
    if (Number.isFinite(start)) rest = { ...rest, [newest ? "ceiling" : "floor"]: await idBefore(read, rest, start) };

    for await (const step of (newest ? newestFirst : oldestFirst)(read, rest)) {
      for (const message of step.messages) {
        const time = timeOf(message);
        if (newest ? time < after : time >= before) return end();
        if (messages.length >= limit) return end("limit");
        if (scanned >= scanLimit) return end("scan-limit");
        if (time >= after && time < before && query.matches(message)) {
          const shown = shorten(message);
          bytes += sizeOf(shown) + 1;
          if (bytes > context.maxResultBytes && messages.length > 0) return end("size");
          messages.push(shown);
        }
        scanned++;
        rest = restAfter(idOf(message));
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
    if (error instanceof Failure && rest !== query.ids) return end(error);
    throw error;
  }
}
