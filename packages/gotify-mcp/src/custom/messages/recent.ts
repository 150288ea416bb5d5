import type { Context } from "opmint/runtime";
import { findApplication } from "./application.ts";
import type { Message } from "./message.ts";
import { pageReader } from "./pages.ts";
import { search } from "./search.ts";

const COUNT = 20;

/** The newest messages, as many as fit a result, and whether there are older ones. */
export async function recentMessages(
  context: Context,
  application?: string,
): Promise<{ messages: Message[]; more: boolean }> {
  const read = pageReader(context, await findApplication(application, context), COUNT);
  const everything = { matches: () => true, ids: { floor: 0, ceiling: Infinity }, after: -Infinity, before: Infinity };
  const query = { ...everything, order: "newest", limit: COUNT, scanLimit: COUNT } as const;
  const { messages, stopped } = await search(read, query, context);
  return { messages, more: stopped !== undefined };
}
