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

export function shorten(message: Message): Message {
  const { title } = message;
  return {
    ...message,
    message: cutText(message.message, MOST_CHARACTERS),
    title: title && cutText(title, MOST_CHARACTERS),
  };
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
