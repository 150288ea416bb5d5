import type { Message } from "../message.ts";

/**
 * A place in a topic's history: a second on ntfy's clock, and the messages of that second that are not new. An id alone
 * would not do, since ntfy replays everything for one that has expired or was never cached.
 */
export interface Position {
  time: number;
  ids: readonly string[];
}

export function writePosition({ time, ids }: Position): string {
  return [time, ...ids].join("_");
}

export function readPosition(text: string): Position | undefined {
  if (!/^\d{1,10}(_[A-Za-z0-9]+)+$/.test(text)) return undefined;
  const [time, ...ids] = text.split("_");
  return { time: Number(time), ids };
}

/** One topic has a stable order, so its last id stands for all before it. Several topics need each id. */
export function advance(position: Position, { time, id }: Message, isOneTopic: boolean): Position {
  // A scheduled message is delivered a few seconds after its time.
  if (time < position.time) return position;
  if (time > position.time || isOneTopic) return { time, ids: [id] };
  return { time, ids: [...position.ids, id] };
}
