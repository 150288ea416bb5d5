import { Failure, parseDuration, parseIsoTime } from "opmint/runtime";
import { implement } from "../../generated/tools/search_messages.ts";
import { findApplication } from "../messages/application.ts";
import { createMatcher, describeCuts } from "../messages/message.ts";
import { createPageReader } from "../messages/pages.ts";
import { search } from "../messages/search.ts";

/** Twenty requests, which leaves a third of the default rate limit for other calls. */
const SCAN_LIMIT = 4000;

const REASONS = {
  limit: "Reached limit.",
  "scan-limit": "Stopped at the scan limit; a higher scan_limit goes further.",
  size: "Stopped because the result is full.",
  time: "Stopped because the call ran out of time.",
};

function parseTime(argument: string, text: string): number {
  const age = parseDuration(text);
  const time = age === undefined ? parseIsoTime(text) : Date.now() - age;
  if (time !== undefined) return time;
  throw new Failure("invalid", `${argument}: give a date (2026-01-31), a time (2026-01-31T08:00:00Z) or an age (2h).`);
}

export default implement({
  async run(args, context) {
    const { order = "newest", limit = 20, scan_limit = SCAN_LIMIT, after_id = 0, before_id = Infinity } = args;
    const after = args.after ? parseTime("after", args.after) : -Infinity;
    const before = args.before ? parseTime("before", args.before) : Infinity;
    if (after >= before) throw new Failure("invalid", "after must be an earlier time than before.");

    const read = createPageReader(context, await findApplication(args.application, context));
    const ids = { floor: Number(after_id), ceiling: Number(before_id) - 1 };
    const query = { matches: createMatcher(args), ids, after, before, order, limit, scanLimit: Number(scan_limit) };
    const { messages, scanned, rest, stopped } = await search(read, query, context);
    const notice = describeCuts(messages);
    if (!stopped) return { messages, scanned, complete: true, notice };

    const reason = stopped instanceof Failure ? `Stopped early: ${stopped.message}` : REASONS[stopped];
    return {
      messages,
      scanned,
      complete: false,
      notice,
      next: order === "newest" ? { before_id: rest.ceiling + 1 } : { after_id: rest.floor },
      note: `${reason} There may be more: repeat the call with the arguments in next added.`,
    };
  },
});
