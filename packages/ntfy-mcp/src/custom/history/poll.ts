import { type Context, Failure, type Reply, type SendOptions } from "opmint/runtime";
import type { Query } from "../../generated/api.ts";
import poll from "../../generated/operations/poll.ts";
import { isMessage, type Message } from "../message.ts";

function describeForeignReply(): Failure {
  return new Failure(
    "malformed",
    "The reply is not a list of ntfy's messages. Check that the URL is an ntfy server's.",
  );
}

/** Hands over each message and event of one request as it arrives, and gives the reply's headers. */
export async function readTopics(
  { topics, query }: { topics: readonly string[]; query: Query<"poll"> },
  context: Context,
  options: SendOptions,
  onMessage: (message: Message) => void,
): Promise<Reply<unknown>["headers"]> {
  let isEmpty = true;
  function onItem(item: unknown): void {
    if (!isMessage(item)) throw describeForeignReply();
    isEmpty = false;
    onMessage(item);
  }
  const { headers } = await context.call(poll, { path: { topics: [...topics] }, query }, { ...options, onItem });
  if (isEmpty && !headers["content-type"]?.includes("json")) throw describeForeignReply();
  return headers;
}

export function isReplayCut(headers: Reply<unknown>["headers"]): boolean {
  return /^(1|true|yes)$/i.test(String(headers["x-messages-truncated"]));
}
