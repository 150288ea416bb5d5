import { type Context, sizeOf } from "opmint/runtime";
import { describeCuts, type Message, shorten } from "./message.ts";
import type { ReadPage } from "./pages.ts";
import { type Outcome, type Query, scan } from "./scan.ts";

/** Room for the fields around the messages, and for what the runtime keeps for its notes. */
const MARGIN_BYTES = 1500;

/** Collects the matches that fit a result. `describe` gives the fields to add to one. */
export async function search(
  read: ReadPage,
  query: Query,
  context: Pick<Context, "deadline" | "maxResultBytes" | "progress">,
  describe: (message: Message) => object = () => ({}),
): Promise<Outcome & { messages: Message[] }> {
  const messages: Message[] = [];
  let bytes = MARGIN_BYTES;

  const outcome = await scan(read, query, context, (message) => {
    const shortened = shorten(message);
    const shown = { ...shortened, ...describe(message) };
    bytes += sizeOf(shown) + 1;
    if (shortened !== message) bytes += sizeOf(describeCuts([message]));
    if (bytes > context.maxResultBytes && messages.length > 0) return "full";
    messages.push(shown);
    return "taken";
  });
  return { ...outcome, messages };
}
