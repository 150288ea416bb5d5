import { type Context, Failure, type SendOptions } from "opmint/runtime";
import { isReplayCut, readTopics } from "../history/poll.ts";
import { isMessageId, readSince } from "../history/since.ts";
import type { Message } from "../message.ts";
import { advance, type Position, readPosition } from "./position.ts";

export const MAX_MESSAGES = 20;

/** What a wait reads, and how. */
export interface Source {
  topics: readonly string[];
  context: Context;
  options: SendOptions;
}

/** What ntfy held when the wait began. */
export interface Backlog {
  /** The oldest new ones. One more than `MAX_MESSAGES` says that there are others. */
  messages: Message[];
  /** Just before the first of them. */
  position: Position;
  /** Where a stream goes on, as ntfy takes it. */
  since: string;
  /** Those at the position that are not new, and that a stream would send again. */
  old: ReadonlySet<string>;
  isTruncated: boolean;
  /** The next `since` while no message has come, if the position cannot say it. */
  resume?: string;
}

/** Polls from `since`, and passes over the messages up to `start`. */
export async function readAfter(
  since: string,
  start: Position,
  { topics, context, options }: Source,
): Promise<Backlog> {
  const isOneTopic = topics.length === 1;
  const old = new Set(start.ids);
  let position = start;
  let messages: Message[] = [];
  let sameSecond: Message[] = [];

  const headers = await readTopics({ topics, query: { poll: "1", since } }, context, options, (message) => {
    if (sameSecond[0]?.time !== message.time) sameSecond = [];
    sameSecond.push(message);
    if (!start.ids.includes(message.id)) {
      if (message.event === "message" && messages.length <= MAX_MESSAGES) messages.push(message);
      return;
    }
    if (message.time > position.time) position = advance(position, message, isOneTopic);
    messages = isOneTopic ? [] : messages.filter(({ time }) => time >= message.time);
    if (isOneTopic) for (const { id } of sameSecond) old.add(id);
  });
  return {
    messages,
    position,
    since: position === start ? since : String(position.time),
    old,
    isTruncated: isReplayCut(headers),
  };
}

/** The whole cache is read, since ntfy's own `since` would answer an unknown id with old messages as if they were new. */
async function readAfterId(id: string, source: Source): Promise<Backlog> {
  const backlog = await readAfter("all", { time: 0, ids: [id] }, source);
  const isFound = backlog.position.time > 0;
  if (isFound) return { ...backlog, isTruncated: false };
  if (backlog.messages.length === 0) return backlog;

  // ntfy also knows the ids of other topics, and then leaves out what came before.
  const after = await readAfter(id, backlog.position, source);
  if (after.messages[0]?.id !== backlog.messages[0]?.id) return { ...after, resume: id };
  throw new Failure(
    "not-found",
    `This topic does not hold the message ${id}, so old messages cannot be told from new ones. Give that message's time as since.`,
  );
}

export function readBacklog(since: string, source: Source): Promise<Backlog> {
  const position = readPosition(since);
  if (position) return readAfter(String(position.time), position, source);
  const start = readSince(since);
  if (start.since === "latest")
    throw new Failure("invalid", "Nothing was sent. since must be other than latest for a wait.");
  if (start.from === undefined && isMessageId(start.since)) return readAfterId(start.since, source);
  return readAfter(start.since, { time: start.from ?? 0, ids: [] }, source);
}
