import { Failure } from "opmint/runtime";

/** The oldest message shown so far, and a window that no longer moves with the clock. */
export interface Cursor {
  since: string;
  time: number;
  topic: string;
  id: string;
  /** The order of the scan that wrote it. */
  isById: boolean;
}

export function writeCursor({ since, time, topic, id, isById }: Cursor): string {
  const words = [since, time, topic, id];
  if (isById) words.push("by-id");
  return Buffer.from(words.join(" ")).toString("base64url");
}

export function readCursor(text: string, topics: readonly string[]): Cursor {
  const decoded = Buffer.from(text, "base64url").toString();
  const [, since, time, topic, id, byId] = /^(\w+) (\d+) (\S+) (\S+)( by-id)?$/.exec(decoded) ?? [];
  if (since && topic && id && topics.includes(topic))
    return { since, time: Number(time), topic, id, isById: Boolean(byId) };
  throw new Failure("invalid", "Nothing was sent. cursor must be the nextCursor of a fetch of the same topics.");
}
