import { cutText, type Integer } from "opmint/runtime";
import type { Schema } from "../../generated/api.ts";

export type Message = Schema<"Message">;

interface PriorityRange {
  min_priority?: Integer;
  max_priority?: Integer;
}

/** As the overlay's `truncate` has it for the generated tools. */
const MAX_CHARACTERS = 4096;

export function readId(message: Message): number {
  return Number(message.id);
}

export function readAppId({ appid }: Pick<Message, "appid">): number {
  return Number(appid);
}

export function readTime(message: Message): number {
  return Date.parse(message.date);
}

export function shorten(message: Message): Message {
  const text = cutText(message.message, MAX_CHARACTERS);
  const title = message.title && cutText(message.title, MAX_CHARACTERS);
  if (text === message.message && title === message.title) return message;
  return { ...message, message: text, title };
}

/** How to read the messages that `shorten` cuts or has cut, if there are any. */
export function describeCuts(messages: readonly Message[]): string | undefined {
  const calls = messages.filter((message) => shorten(message) !== message).map(({ id }) => `get_message {"id":${id}}`);
  return calls.length ? `Long text is cut. Read it whole with: ${calls.join(" and ")}` : undefined;
}

export function hasPriority({ priority = 0 }: Message, range: PriorityRange): boolean {
  const { min_priority = -Infinity, max_priority = Infinity } = range;
  return priority >= min_priority && priority <= max_priority;
}
