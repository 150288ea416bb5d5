import { type Env, Failure, parseIsoTime } from "opmint/runtime";
import type { Body } from "../../generated/api.ts";
import type { Args } from "../../generated/tools/ntfy_publish_message.ts";
import { chooseTopic, getSettings } from "../settings.ts";
import { buildReplyButtons } from "./buttons.ts";

const MAX_BUTTONS = 3;

/** ntfy takes no ISO time, so one becomes Unix seconds. */
function translateDelay(delay: string): string {
  const due = parseIsoTime(delay);
  return due === undefined ? delay : String(Math.ceil(due / 1000));
}

/** ntfy takes a longer message for a file, and then fails with an error about attachments. */
function checkLength(message: string, env: Env): void {
  const bytes = Buffer.byteLength(message);
  const { maxMessageBytes } = getSettings(env);
  if (bytes <= maxMessageBytes) return;
  throw new Failure(
    "too-large",
    `Nothing was sent. The message is ${bytes} bytes of UTF-8, and ntfy takes ${maxMessageBytes} (NTFY_MAX_MESSAGE_BYTES). Shorten it, split it, or send it as a file.`,
  );
}

function findConflict({ file, attach, filename, actions = [], replies = [] }: Args): string | undefined {
  if (file && attach) return "Give file or attach, not both: a message has one attachment.";
  if (filename && !file && !attach)
    return "filename only names an attachment. Give file or attach too, or leave it out.";
  if (actions.length + replies.length > MAX_BUTTONS)
    return `actions and replies together may be ${MAX_BUTTONS} buttons.`;
  return undefined;
}

/** The message as ntfy takes it, without its file. `url` is the server's. */
export function buildPublication(args: Args, url: string, env: Env): Body<"publish"> {
  const { base_url: _server, file: _file, topic, cache, firebase, delay, replies, ...rest } = args;
  checkLength(rest.message ?? "", env);
  const conflict = findConflict(args);
  if (conflict) throw new Failure("invalid", `Nothing was sent. ${conflict}`);

  const body: Body<"publish"> = { topic: chooseTopic(topic, env), ...rest };
  if (delay) body.delay = translateDelay(delay);
  if (cache === false) body.cache = "no";
  if (firebase === false) body.firebase = "no";
  if (replies?.length) {
    const buttons = buildReplyButtons(replies, body.title || body.message || "", { url, topic: body.topic });
    body.actions = [...buttons, ...(body.actions ?? [])];
  }
  return body;
}
