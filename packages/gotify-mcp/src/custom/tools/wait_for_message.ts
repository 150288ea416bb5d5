import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "opmint/runtime";
import { implement } from "../../generated/tools/wait_for_message.ts";
import { Applications } from "../messages/application.ts";
import { describeCuts, hasPriority, type Message, readAppId, readId, shorten } from "../messages/message.ts";
import { createPageReader } from "../messages/pages.ts";
import { openStream } from "../messages/stream.ts";
import { findTerms, fold } from "../messages/text.ts";
import { oldestFirst } from "../messages/walk.ts";

/** Time for the result to reach the client. */
const MARGIN_MS = 3000;
const FIRST_PAUSE_MS = 500;
const TRANSIENT_REASONS = ["network", "timeout", "server"];

export default implement({
  async run(args, context) {
    const waitMs = Math.min((args.timeout_seconds ?? 30) * 1000, context.deadline - Date.now() - MARGIN_MS);
    const signal = AbortSignal.any([context.signal, AbortSignal.timeout(Math.max(0, waitMs))]);
    const [appid] = await new Applications(context).findIds(args.application);
    const phrase = [[fold(args.text ?? "")]];
    const read = createPageReader(context, appid);
    /** No match up to this id is left to report. */
    let lastId = Number(args.after_id ?? (await createPageReader(context, appid, 1)(Infinity)).ceiling);

    function matches(message: Message): boolean {
      if (appid !== undefined && readAppId(message) !== appid) return false;
      return hasPriority(message, args) && findTerms(phrase, message) !== undefined;
    }

    async function findStored(): Promise<Message | undefined> {
      for await (const { messages, rest } of oldestFirst(read, { floor: lastId, ceiling: Infinity })) {
        const found = messages.find(matches);
        if (found) return found;
        lastId = rest.floor;
        if (signal.aborted) break;
      }
      return undefined;
    }

    // The stream has no backlog, so the store is read after it opens. With no stream, that alone is a poll.
    async function listen(): Promise<Message | undefined> {
      const stream = await openStream(context, matches, signal);
      try {
        const stored = await findStored();
        if (stored) return stored;
        const pushed = await stream?.match;
        if (!pushed) return undefined;
        // Messages that arrive together can be pushed out of order. Only the store shows what lies in between.
        const isNext = readId(pushed) === lastId + 1;
        if (isNext) return pushed;
        return (await findStored()) ?? pushed;
      } finally {
        stream?.close();
      }
    }

    let fault: Failure | undefined;
    for (let pause = FIRST_PAUSE_MS; !signal.aborted; pause *= 2) {
      try {
        const message = await listen();
        if (message) return { message: shorten(message), last_id: message.id, notice: describeCuts([message]) };
        fault = undefined;
      } catch (error) {
        if (!(error instanceof Failure)) throw error;
        fault = error;
        if (!TRANSIENT_REASONS.includes(error.reason)) break;
      }
      await sleep(pause, undefined, { signal }).catch(() => {});
    }

    const goOn = `To go on without missing a message, call again with after_id ${lastId}.`;
    if (fault) throw new Failure(fault.reason, `${fault.message} ${goOn}`);
    return { message: null, last_id: lastId, note: `Nothing matched in time. ${goOn}` };
  },
});
