import { implement } from "../../generated/tools/search_messages.ts";
import { Applications } from "../messages/application.ts";
import { readFilters } from "../messages/filters.ts";
import { describeCuts, readAppId } from "../messages/message.ts";
import { explainStop } from "../messages/scan.ts";
import { search } from "../messages/search.ts";
import { excerpt, parseTextQuery } from "../messages/text.ts";

/** Twenty requests, which leaves a third of the default rate limit for other reads. */
const SCAN_LIMIT = 4000;

export default implement({
  async run(args, context) {
    const { order = "newest", limit = 20, scan_limit = SCAN_LIMIT } = args;
    const applications = new Applications(context);
    const { criteria, read } = await readFilters(args, applications, context);
    const names = await applications.findNames([]);
    const text = parseTextQuery(args.text);

    const query = { ...criteria, order, limit, scanLimit: Number(scan_limit) };
    const found = await search(read, query, context, (message) => ({
      // Here so that it counts toward the result's size. A name that is missing is added below.
      application: names.get(readAppId(message)),
      excerpt: excerpt(text, message),
    }));
    const { scanned, rest, stopped } = found;
    const messages = await applications.addNames(found.messages);
    const notice = describeCuts(messages);
    if (!stopped) return { messages, scanned, complete: true, notice };

    return {
      messages,
      scanned,
      complete: false,
      notice,
      next: order === "newest" ? { before_id: rest.ceiling + 1 } : { after_id: rest.floor },
      note: `${explainStop(stopped)} There may be more: repeat the call with the arguments in next added.`,
    };
  },
});
