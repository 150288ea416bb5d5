import { Failure } from "opmint/runtime";
import deleteMessage from "../../generated/operations/delete_message.ts";
import { implement } from "../../generated/tools/delete_messages.ts";
import { selectMessages } from "../messages/selection.ts";

/** Gotify deletes one message a request. A few at once hide the round trips. */
const AT_ONCE = 4;
/** Time for the requests under way, and for the result to reach the client. */
const MARGIN_MS = 5000;

export default implement({
  select: selectMessages,

  async run(_args, context) {
    const { selected, signal, deadline } = context;
    const waiting = selected.values();
    let deleted = 0;
    let gone = 0;
    let fault: Failure | undefined;

    async function deleteWaiting(): Promise<void> {
      for (const id of waiting) {
        if (fault || signal.aborted || Date.now() > deadline - MARGIN_MS) return;
        try {
          await context.call(deleteMessage, { path: { id: Number(id) } });
          deleted++;
          if (deleted % 100 === 0) context.progress(deleted, selected.length);
        } catch (error) {
          if (!(error instanceof Failure)) throw error;
          if (error.reason === "not-found") gone++;
          else fault ??= error;
        }
      }
    }

    await Promise.all(Array.from({ length: AT_ONCE }, deleteWaiting));
    const goOn = "The same call again takes up the rest.";
    if (fault) {
      throw new Failure(fault.reason, `Deleted ${deleted} of ${selected.length}, then: ${fault.message} ${goOn}`);
    }
    const counts = { deleted, already_gone: gone || undefined };
    const remaining = selected.length - deleted - gone;
    if (remaining === 0) return counts;
    return { ...counts, remaining, note: `The call ran out of time or was cancelled. ${goOn}` };
  },
});
