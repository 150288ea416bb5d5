import * as z from "zod";
import type { Schema } from "../generated/api.ts";

export type Message = Schema<"Message">;

export interface ShownMessage extends Omit<Message, "time" | "expires"> {
  time: string;
  expires: string | undefined;
  /** How many characters of the text are left out. */
  messageTruncated?: number;
  /** It is scheduled, and `time` is when it is due. */
  pending?: true;
}

/** Seconds that a `Date` can hold. */
const seconds = z.int().min(0).max(8.64e12);

const essentials = z.object({
  id: z.string(),
  event: z.string(),
  topic: z.string(),
  time: seconds,
  expires: seconds.optional(),
  title: z.string().optional(),
  message: z.string().optional(),
  attachment: z.object({ name: z.string().optional() }).optional(),
});

/** Checks only what this code reads, so that a later ntfy may add fields. */
export function isMessage(value: unknown): value is Message {
  return essentials.safeParse(value).success;
}

export function toIsoTime(unixSeconds: number): string {
  return new Date(unixSeconds * 1000).toISOString().replace(".000", "");
}

/** A text that is too long is cut to `maxCharacters` from `start`. */
export function show(message: Message, maxCharacters = Number.POSITIVE_INFINITY, start = 0): ShownMessage {
  const { time, expires, message: text = "" } = message;
  const shown = { ...message, time: toIsoTime(time), expires: expires ? toIsoTime(expires) : undefined };
  const characters = [...text];
  if (characters.length <= maxCharacters) return shown;
  const kept = characters.slice(start, start + maxCharacters);
  const opening = start > 0 ? "…" : "";
  return { ...shown, message: opening + kept.join(""), messageTruncated: characters.length - kept.length };
}

/** The result of a write. It was accepted, so even a strange reply is no failure. */
export function buildReceipt(reply: unknown, server: string, topic: string): object {
  const url = `${server}/${topic}`;
  if (!isMessage(reply)) {
    return { topic, url, notice: "The server accepted this, but did not answer as ntfy does. Check its address." };
  }
  return { ...show(reply, 200), sequence_id: reply.sequence_id ?? reply.id, url };
}
