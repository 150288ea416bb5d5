import type { Context } from "opmint/runtime";
import { findApplication } from "./application.ts";
import type { Message } from "./message.ts";
import { createPageReader } from "./pages.ts";
import { type Query, search } from "./search.ts";

const COUNT = 20;

/** The newest messages, as many as fit a result, and whether there are older ones. */
export async function readRecentMessages(
  context: Context,
  application?: string,
): Promise<{ messages: Message[]; more: boolean }> {
  const read = createPageReader(context, await findApplication(application, context), COUNT);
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
