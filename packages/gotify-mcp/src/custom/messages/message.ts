import { cutText, type Integer } from "opmint/runtime";
import type { Schema } from "../../generated/api.ts";

export type Message = Schema<"Message">;

export interface Filter {
  text?: string;
  appid?: number;
  min_priority?: Integer;
  max_priority?: Integer;
}

/** As the overlay's `truncate` has it for the generated tools. */
const MAX_CHARACTERS = 4096;

export function readId(message: Message): number {
  return Number(message.id);
}

export function readTime(message: Message): number {
  return Date.parse(message.date);
}

/** The call that gives one message at full length. */
function spellCallFor(message: Message): string {
  const id = readId(message);
  return `list_messages ${JSON.stringify({ since: id + 1, limit: 1, _skip: `0@/messages/id=${id}` })}`;
}

export function shorten(message: Message): Message {
  const text = cutText(message.message, MAX_CHARACTERS);
  const title = message.title && cutText(message.title, MAX_CHARACTERS);
  if (text === message.message && title === message.title) return message;
  return { ...message, message: text, title };
}

/** How to read the messages that `shorten` cuts or has cut, if there are any. */
export function describeCuts(messages: readonly Message[]): string | undefined {
  const calls = messages.filter((message) => shorten(message) !== message).map(spellCallFor);
  return calls.length ? `Long text is cut. Read it whole with: ${calls.join(" and ")}` : undefined;
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

export function createMatcher(filter: Filter): (message: Message) => boolean {
  const { text = "", appid, min_priority = -Infinity, max_priority = Infinity } = filter;
  const wanted = fold(text);
  return ({ title = "", message, priority = 0, appid: sender }) => {
    if (appid !== undefined && sender !== appid) return false;
    if (priority < min_priority || priority > max_priority) return false;
    return fold(title).includes(wanted) || fold(message).includes(wanted);
  };
}
