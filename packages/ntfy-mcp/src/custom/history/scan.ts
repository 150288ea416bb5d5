import { type Context, Failure, type SendOptions } from "opmint/runtime";
import poll from "../../generated/operations/poll.ts";
import { isMessage, type Message } from "../message.ts";
import type { Cursor } from "./cursor.ts";

export interface Filters {
  priority?: number[];
  tags?: string[];
  id?: string;
  title?: string;
  message?: string;
}

export interface Query {
  topics: readonly string[];
  since: string;
  filters: Filters;
  scheduled: boolean;
  limit: number;
  before: Cursor | undefined;
}

export interface Scan {
  /** The newest `limit` before the cursor, oldest first, each with the topic that was polled for it. */
  newest: { topic: string; message: Message }[];
  /** All in the window. */
  total: number;
  /** Those before the cursor. */
  remaining: number;
  oldestTime: number;
  isTruncated: boolean;
}

function describeForeignReply(): Failure {
  return new Failure(
    "malformed",
    "The reply is not a list of ntfy's messages. Check that the URL is an ntfy server's.",
  );
}

/** ntfy lets every clear and delete event through its filters. */
function isWanted({ event, id }: Message, filters: Filters): boolean {
  if (event === "message") return true;
  if (event !== "message_clear" && event !== "message_delete") return false;
  const { id: wantedId = id, ...others } = filters;
  return wantedId === id && Object.keys(others).length === 0;
}

/** Messages are ordered by time, then by topic, then as the topic's own poll gives them. */
function isBefore(cursor: Cursor, topic: string, time: number, hasPassedCursor: boolean): boolean {
  if (time !== cursor.time) return time < cursor.time;
  return topic === cursor.topic ? !hasPassedCursor : topic < cursor.topic;
}

/**
 * Streams the whole window and keeps one page of it, since ntfy has no limit and sends the oldest first. Each topic
 * has its own poll: in a joint one ntfy shuffles the messages of each second, and a cursor would skip some.
 */
export async function scan(query: Query, context: Context, options: SendOptions): Promise<Scan> {
  const { topics, since, filters, scheduled, limit, before } = query;
  const found: Scan = { newest: [], total: 0, remaining: 0, oldestTime: Number.POSITIVE_INFINITY, isTruncated: false };
  const keepNewest = (): void => {
    found.newest.sort((a, b) => a.message.time - b.message.time);
    found.newest = found.newest.slice(-limit);
  };

  for (const topic of topics.toSorted()) {
    let isEmpty = true;
    let hasPassedCursor = false;
    const onItem = (message: unknown): void => {
      if (!isMessage(message)) throw describeForeignReply();
      isEmpty = false;
      if (!isWanted(message, filters)) return;
      found.total++;
      found.oldestTime = Math.min(found.oldestTime, message.time);
      hasPassedCursor ||= message.id === before?.id;
      if (before && !isBefore(before, topic, message.time, hasPassedCursor)) return;
      found.remaining++;
      found.newest.push({ topic, message });
      if (found.newest.length > 2 * limit) keepNewest();
    };
    const { headers } = await context.call(
      poll,
      { path: { topics: [topic] }, query: { poll: "1", since, ...filters, ...(scheduled && { scheduled: "1" }) } },
      { ...options, onItem },
    );
    if (isEmpty && !headers["content-type"]?.includes("json")) throw describeForeignReply();
    found.isTruncated ||= /^(1|true|yes)$/i.test(String(headers["x-messages-truncated"]));
  }
  keepNewest();
  return found;
}
