import { countFitting } from "opmint/runtime";
import { implement } from "../../generated/tools/ntfy_wait_for_message.ts";
import { show } from "../message.ts";
import { chooseDestination } from "../servers/choose.ts";
import { chooseTopics } from "../topics.ts";
import { MAX_MESSAGES, readBacklog } from "../wait/backlog.ts";
import { waitAfter } from "../wait/listen.ts";
import { recallPosition, rememberPosition } from "../wait/memory.ts";
import { advance, writePosition } from "../wait/position.ts";

const MAX_WAIT_SECONDS = 45;
/** For the fields around the messages. */
const FRAME_BYTES = 400;

/** The remembered position stands in for no `since`, and for its own id, which ntfy may not have cached. */
function chooseSince(given: string, url: string, topics: readonly string[]): string {
  const remembered = recallPosition(url, topics);
  const isMeant = remembered && (!given || remembered.ids.at(-1) === given);
  return isMeant ? writePosition(remembered) : given;
}

function writeNotice(shown: number, found: number, isBroken: boolean): string | undefined {
  const again = "call again with nextSince as since.";
  if (shown < found) return `More have come: ${again}`;
  if (found > 0) return undefined;
  return `${isBroken ? "The connection ended early" : "Nothing came in time"}. To wait on, ${again}`;
}

export default implement({
  async run({ topic, timeout_seconds = 30, since: given = "", base_url }, context) {
    const topics = chooseTopics(topic, context.env);
    const { url, options } = chooseDestination(base_url, context.env);
    const source = { topics, context, options };
    const since = chooseSince(String(given).trim(), url, topics);
    const waitMs = Math.min(Number(timeout_seconds), MAX_WAIT_SECONDS) * 1000;

    const backlog = since ? await readBacklog(since, source) : undefined;
    const heard = await waitAfter(backlog, waitMs, source);

    const candidates = heard.messages.slice(0, MAX_MESSAGES).map((message) => show(message));
    const count = countFitting(candidates, context.maxResultBytes - FRAME_BYTES);
    let { position } = heard;
    for (const message of heard.messages.slice(0, count)) position = advance(position, message, topics.length === 1);
    const resume = count === 0 ? backlog?.resume : undefined;
    if (!resume && !context.signal.aborted) rememberPosition(url, topics, position);
    return {
      topic: topics.join(),
      timedOut: count === 0,
      nextSince: resume ?? writePosition(position),
      upstreamTruncated: backlog?.isTruncated || undefined,
      notice: writeNotice(count, heard.messages.length, heard.isBroken),
      messages: candidates.slice(0, count),
    };
  },
});
