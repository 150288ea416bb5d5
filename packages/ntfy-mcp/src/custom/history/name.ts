import type { Context, SendOptions } from "opmint/runtime";
import poll from "../../generated/operations/poll.ts";
import { isMessage } from "../message.ts";

/**
 * The title or text of a notification's latest version. One that has left ntfy's cache may still be on a phone, so it
 * is not gone, and its id names it.
 */
export async function nameNotification(
  topic: string,
  sequenceId: string,
  { call }: Context,
  options: SendOptions,
): Promise<string> {
  let name = sequenceId;

  function onItem(item: unknown): void {
    if (!isMessage(item) || item.event !== "message") return;
    if ((item.sequence_id ?? item.id) === sequenceId) name = item.title || item.message || sequenceId;
  }

  await call(
    poll,
    { path: { topics: [topic] }, query: { poll: "1", since: "all", scheduled: "1" } },
    { ...options, onItem },
  );
  return name;
}
