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
const MOST_CHARACTERS = 4096;

export function idOf(message: Message): number {
  return Number(message.id);
}

export function timeOf(message: Message): number {
  return Date.parse(message.date);
}

/** The call that gives one message at full length. */
function spellCallFor(message: Message): string {
  const id = idOf(message);
  return `list_messages ${JSON.stringify({ since: id + 1, limit: 1, _skip: `0@/messages/id=${id}` })}`;
}

export function shorten(message: Message): Message & { read_whole_with?: string } {
  const text = cutText(message.message, MOST_CHARACTERS);
  const title = message.title && cutText(message.title, MOST_CHARACTERS);
  if (text === message.message && title === message.title) return message;
  return { ...message, message: text, title, read_whole_with: spellCallFor(message) };
}

function fold(text: string): string {
  return text.normalize().toLowerCase();
}

export function matcher({ text = "", appid, min_priority, max_priority }: Filter): (message: Message) => boolean {
  const wanted = fold(text);
  return ({ title = "", message, priority = 0, appid: sender }) =>
    sender === (appid ?? sender) &&
    priority >= (min_priority ?? priority) &&
    priority <= (max_priority ?? priority) &&
    (fold(title).includes(wanted) || fold(message).includes(wanted));
}
