import { Failure } from "opmint/runtime";

/** The oldest message shown so far, and a window that no longer moves with the clock. */
export interface Cursor {
  since: string;
  time: number;
  topic: string;
  id: string;
}

export function writeCursor({ since, time, topic, id }: Cursor): string {
  return Buffer.from([since, time, topic, id].join(" ")).toString("base64url");
}

export function readCursor(text: string, topics: readonly string[]): Cursor {
  const decoded = Buffer.from(text, "base64url").toString();
  const [, since, time, topic, id] = /^(\w+) (\d+) (\S+) (.+)$/.exec(decoded) ?? [];
  if (since && topic && id && topics.includes(topic)) return { since, time: Number(time), topic, id };
  throw new Failure("invalid", "Nothing was sent. cursor must be the nextCursor of a fetch of the same topics.");
}
