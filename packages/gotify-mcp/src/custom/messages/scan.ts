import { type Context, Failure } from "opmint/runtime";
import { type Message, readId, readTime } from "./message.ts";
import type { Range, ReadPage } from "./pages.ts";
import { findIdBefore, isEmpty, newestFirst, oldestFirst } from "./walk.ts";

export interface Criteria {
  matches(message: Message): boolean;
  ids: Range;
  /** From `after`, inclusive, to `before`, exclusive. Either may be infinite. */
  after: number;
  before: number;
}

export interface Query extends Criteria {
  order: "newest" | "oldest";
  limit: number;
  scanLimit: number;
}

export interface Outcome {
  scanned: number;
  /** The ids that have not been examined. */
  rest: Range;
  /** Why it ended with ids left. */
  stopped?: "limit" | "scan-limit" | "size" | "time" | Failure;
}

/** Time for one more page and for the result to reach the client. */
const MARGIN_MS = 5000;

const REASONS = {
  limit: "Reached limit.",
  "scan-limit": "Stopped at the scan limit; a higher scan_limit goes further.",
  size: "Stopped because the result is full.",
  time: "Stopped because the call ran out of time.",
};

export function explainStop(stopped: NonNullable<Outcome["stopped"]>): string {
  return stopped instanceof Failure ? `Stopped early: ${stopped.message}` : REASONS[stopped];
}

/** The ids that are left once the walk has jumped to the near end of the date range. */
async function skipToStart(read: ReadPage, { ids, order, after, before }: Query): Promise<Range> {
  if (order === "newest" && Number.isFinite(before)) return { ...ids, ceiling: await findIdBefore(read, ids, before) };
  if (order === "oldest" && Number.isFinite(after)) return { ...ids, floor: await findIdBefore(read, ids, after) };
  return ids;
}

function isPastEnd({ order, after, before }: Query, time: number): boolean {
  return order === "newest" ? time < after : time >= before;
}

export function isWanted({ ids, after, before, matches }: Criteria, message: Message): boolean {
  const id = readId(message);
  const time = readTime(message);
  return id > ids.floor && id <= ids.ceiling && time >= after && time < before && matches(message);
}

/** The ids that are left once this one has been examined. */
function advance({ order }: Query, rest: Range, id: number): Range {
  return order === "newest" ? { ...rest, ceiling: id - 1 } : { ...rest, floor: id };
}

/** Gives `take` each match in order. Ids grow with time, so it jumps to the near end of a date range and stops at the far one. */
export async function scan(
  read: ReadPage,
  query: Query,
  context: Pick<Context, "deadline" | "progress">,
  take: (message: Message) => "taken" | "full",
): Promise<Outcome> {
  const { limit, scanLimit } = query;
  const walk = query.order === "newest" ? newestFirst : oldestFirst;
  const total = Number.isFinite(scanLimit) ? scanLimit : undefined;
  let rest = query.ids;
  let scanned = 0;
  let found = 0;
  const end = (stopped?: Outcome["stopped"]): Outcome => ({ scanned, rest, stopped });

  try {
    rest = await skipToStart(read, query);
    for await (const step of walk(read, rest)) {
      for (const message of step.messages) {
        if (isPastEnd(query, readTime(message))) return end();
        if (found >= limit) return end("limit");
        if (scanned >= scanLimit) return end("scan-limit");
        if (isWanted(query, message)) {
          if (take(message) === "full") return end("size");
          found++;
        }
        scanned++;
        rest = advance(query, rest, readId(message));
      }
      rest = step.rest;
      if (isEmpty(rest)) break;
      if (found >= limit) return end("limit");
      if (scanned >= scanLimit) return end("scan-limit");
      if (Date.now() > context.deadline - MARGIN_MS) return end("time");
      if (step.messages.length > 0) context.progress(scanned, total, `${found} found`);
    }
    return end();
  } catch (error) {
    // What was found so far is worth more than an error.
    const hasAdvanced = rest !== query.ids;
    if (error instanceof Failure && hasAdvanced) return end(error);
    throw error;
  }
}
