import type { Body } from "../../generated/api.ts";
import { buildReceipt, isMessage, type Message } from "../message.ts";
import { writePosition } from "../wait/position.ts";
import { isReplyButton } from "./buttons.ts";

/** An old server drops what it does not know, and only its receipt shows it. */
function listIgnored(sent: Body<"publish">, receipt: Message): string[] {
  const notices: string[] = [];
  if (sent.sequence_id && !receipt.sequence_id && sent.sequence_id !== receipt.id) {
    notices.push("This server ignored sequence_id and sent a new notification. Updating one needs ntfy 2.16.");
  }
  if (sent.cache === "no" && receipt.expires) {
    notices.push("This server ignored cache: false, and keeps the message until it expires.");
    if (sent.firebase) notices.push("It will have ignored firebase: false too.");
  }
  return notices;
}

export function isQuestion({ topic, actions = [] }: Body<"publish">, url: string): boolean {
  return actions.some((action) => isReplyButton(action, { url, topic }));
}

export function describePublished(sent: Body<"publish">, reply: unknown, url: string): object {
  const receipt = buildReceipt(reply, url, sent.topic);
  if (!isMessage(reply)) return receipt;
  const notices = listIgnored(sent, reply);
  if (!isQuestion(sent, url)) return { ...receipt, notice: notices.join(" ") || undefined };

  notices.push("For the answer, call ntfy_wait_for_message on this topic with nextSince as since.");
  return { ...receipt, nextSince: writePosition({ time: reply.time, ids: [reply.id] }), notice: notices.join(" ") };
}
