import { Failure } from "opmint/runtime";
import { readTopics } from "../history/poll.ts";
import type { Message } from "../message.ts";
import { type Backlog, readAfter, type Source } from "./backlog.ts";
import type { Position } from "./position.ts";

/** Time for the result to reach the client. */
const MARGIN_MS = 3000;
/** A second, less what a timer may fire early. */
const QUIET_MS = 990;

export interface Heard {
  messages: Message[];
  /** Just before the first of them. */
  position: Position;
  /** The connection ended before a message came or the time was up. */
  isBroken: boolean;
}

/** Holds one connection open until a message comes or the time is up. With no backlog, it listens from now. */
async function listen(waitMs: number, backlog: Backlog | undefined, source: Source): Promise<Heard> {
  const { topics, context, options } = source;
  const done = new AbortController();
  const stop = (): void => done.abort();
  const timers = [setTimeout(stop, context.deadline - MARGIN_MS - Date.now())];
  const messages = new Map<string, Message>();
  let opened: { time: number; at: number } | undefined;

  function take(message: Message): void {
    if (message.event === "open") {
      opened = { time: message.time, at: Date.now() };
      timers.push(setTimeout(stop, waitMs));
    }
    if (message.event !== "message" || backlog?.old.has(message.id)) return;
    messages.set(message.id, message);
    stop();
  }

  try {
    const query = backlog ? { since: backlog.since } : {};
    await readTopics({ topics, query }, context, { ...options, until: done.signal }, take);
  } catch (error) {
    const isDropped = error instanceof Failure && error.reason === "network" && opened !== undefined;
    if (!isDropped) throw error;
  } finally {
    timers.forEach(clearTimeout);
  }

  const heard = { messages: [...messages.values()], isBroken: !done.signal.aborted };
  if (backlog) return { ...heard, position: backlog.position };
  if (!opened) throw new Failure("malformed", "The server did not open a stream. Check that the URL is ntfy's.");
  // After a quiet second, all that the opening second holds came before the wait.
  const wasQuiet = messages.size === 0 && Date.now() - opened.at >= QUIET_MS;
  return { ...heard, position: { time: opened.time + (wasQuiet ? 1 : 0), ids: [] } };
}

/** The backlog if there is one, and otherwise the next messages to come. */
export async function waitAfter(backlog: Backlog | undefined, waitMs: number, source: Source): Promise<Heard> {
  if (!backlog) return listen(waitMs, undefined, source);
  if (backlog.messages.length > 0 || waitMs === 0) return { ...backlog, isBroken: false };
  const heard = await listen(waitMs, backlog, source);
  if (heard.messages.length === 0) return heard;

  // A stream can deliver a message ahead of an earlier one. Only the cache has the order that the next wait goes by.
  const cached = await readAfter(backlog.since, backlog.position, source).catch((error: unknown) => {
    if (error instanceof Failure) return backlog;
    throw error;
  });
  const uncached = heard.messages.filter(({ id }) => !cached.messages.some((message) => message.id === id));
  return { ...heard, messages: [...cached.messages, ...uncached] };
}
