import type { Context, SendOptions } from "opmint/runtime";
import type { Message } from "../message.ts";
import type { Cursor } from "./cursor.ts";
import { type Filters, isWanted } from "./filters.ts";
import { isReplayCut, readTopics } from "./poll.ts";

export interface Query {
  topics: readonly string[];
  since: string;
  filters: Filters;
  scheduled: boolean;
  limit: number;
  before: Cursor | undefined;
}

/** A message, with the topic that was polled for it. */
interface Entry {
  topic: string;
  message: Message;
}

export interface Scan {
  /** The newest `limit` before the cursor, oldest first. */
  newest: Entry[];
  /** All in the window. */
  total: number;
  /** Those before the cursor. */
  remaining: number;
  oldestTime: number;
  isTruncated: boolean;
  /** One topic's messages of one second are ordered by id, and not as they were published. */
  isById: boolean;
  /** The topics that have several messages in one second, which ntfy may have shuffled. */
  shuffled: string[];
}

/** Up to this many messages, the sort with which ntfy joins topics keeps their order. */
const MAX_STABLY_SORTED = 12;
/** Each costs a request, from the allowance that publishing needs too. */
const MAX_OWN_POLLS = 3;

function compareText(a: string, b: string): number {
  if (a === b) return 0;
  return a < b ? -1 : 1;
}

/** By time, then by topic. 0 leaves the order to the poll. */
function compare(a: Omit<Cursor, "since" | "isById">, b: typeof a, isById: boolean): number {
  return a.time - b.time || compareText(a.topic, b.topic) || (isById ? compareText(a.id, b.id) : 0);
}

const toKey = ({ topic, message: { time, id } }: Entry) => ({ time, topic, id });

/** Streams the whole window, with one poll for each group of topics, and keeps one page of it. */
async function scanGroups(
  groups: readonly (readonly string[])[],
  isById: boolean,
  query: Query,
  context: Context,
  options: SendOptions,
): Promise<Scan> {
  const { since, filters, scheduled, limit, before } = query;
  const { text: _text, pending: _pending, ...upstreamFilters } = filters;
  const found = { total: 0, remaining: 0, oldestTime: Number.POSITIVE_INFINITY, isTruncated: false, isById };
  const lastTimes = new Map<string, number>();
  const crowded = new Set<string>();
  let newest: Entry[] = [];
  let received = 0;
  let hasPassedCursor = false;

  function keepNewest(): void {
    newest = newest.sort((a, b) => compare(toKey(a), toKey(b), isById)).slice(-limit);
  }

  function take(entry: Entry): void {
    const { topic, message } = entry;
    received++;
    if (!isWanted(message, filters)) return;
    found.total++;
    found.oldestTime = Math.min(found.oldestTime, message.time);
    if (before && message.time > before.time) return;
    if (lastTimes.get(topic) === message.time) crowded.add(topic);
    lastTimes.set(topic, message.time);

    hasPassedCursor ||= message.id === before?.id;
    const order = before ? compare(toKey(entry), before, isById) : -1;
    if (order > 0 || (order === 0 && hasPassedCursor)) return;
    found.remaining++;
    newest.push(entry);
    if (newest.length > 2 * limit) keepNewest();
  }

  for (const topics of groups) {
    const only = topics.length === 1 ? topics[0] : undefined;
    const headers = await readTopics(
      { topics, query: { poll: "1", since, ...upstreamFilters, ...(scheduled && { scheduled: "1" }) } },
      context,
      options,
      (message) => take({ topic: only ?? message.topic, message }),
    );
    found.isTruncated ||= isReplayCut(headers);
  }
  keepNewest();
  // ntfy filters after it sorts, so a filter hides how many were sorted.
  const isStable = received <= MAX_STABLY_SORTED && Object.keys(upstreamFilters).length === 0;
  return { ...found, newest, shuffled: isStable ? [] : query.topics.filter((topic) => crowded.has(topic)) };
}

/**
 * Reads all topics in one poll. Before 2.28 ntfy shuffles the messages of each second in such a poll, and a cursor would
 * skip some. A few topics that this affects are polled again alone; more than a few are ordered by id.
 */
export async function scan(query: Query, context: Context, options: SendOptions): Promise<Scan> {
  const { topics, before } = query;
  const joint = await scanGroups([topics], before?.isById ?? false, query, context, options);
  const { shuffled } = joint;
  if (topics.length === 1 || joint.isById || shuffled.length === 0) return joint;
  // Later pages must keep the order of the first.
  if (shuffled.length > MAX_OWN_POLLS && !before) return scanGroups([topics], true, query, context, options);

  const groups = shuffled.map((topic) => [topic]);
  const others = topics.filter((topic) => !shuffled.includes(topic));
  if (others.length) groups.push(others);
  return scanGroups(groups, false, query, context, options);
}
