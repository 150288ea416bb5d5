import type { Context } from "opmint/runtime";
import { Applications } from "./application.ts";
import type { Message } from "./message.ts";
import { createPageReader } from "./pages.ts";
import type { Query } from "./scan.ts";
import { search } from "./search.ts";

const COUNT = 20;

/** The newest messages, as many as fit a result, and whether there are older ones. */
export async function readRecentMessages(
  context: Context,
  application?: string,
): Promise<{ messages: Message[]; more: boolean }> {
  const [appid] = await new Applications(context).findIds(application);
  const read = createPageReader(context, appid, COUNT);
  const query: Query = {
    matches: () => true,
    ids: { floor: 0, ceiling: Infinity },
    after: -Infinity,
    before: Infinity,
    order: "newest",
    limit: COUNT,
    scanLimit: COUNT,
  };
  const { messages, stopped } = await search(read, query, context);
  return { messages, more: stopped !== undefined };
}
