import { type Context, Failure } from "opmint/runtime";
import listApplicationMessages from "../../generated/operations/list_application_messages.ts";
import listMessages from "../../generated/operations/list_messages.ts";
import { idOf, type Message } from "./message.ts";

/** The ids above `floor`, up to and including `ceiling`. */
export interface Range {
  floor: number;
  ceiling: number;
}

/** Every message in a range, newest first. A floor of 0 means that there are no older ones. */
export interface Page extends Range {
  messages: Message[];
}

/** Reads the newest messages at or below an id, which may be infinite. That is all that Gotify offers. */
export type ReadPage = (ceiling: number) => Promise<Page>;

const LARGEST_PAGE = 200;
const SHRINK = 6;
/** A page this small stays under the reply cap of 1 MB at twice its length. */
const SMALL_PAGE_CHARACTERS = 150_000;

/** Reads pages as large as the reply cap allows, of one application or of all. */
export function pageReader(context: Context, appid: number | undefined, size = LARGEST_PAGE): ReadPage {
  let limit = size;

  return async function read(ceiling) {
    const query = { limit, ...(Number.isFinite(ceiling) && { since: ceiling + 1 }) };
    try {
      const { data } = await (appid === undefined
        ? context.call(listMessages, { query }, { whole: true })
        : context.call(listApplicationMessages, { path: { id: appid }, query }, { whole: true }));
      if (!Array.isArray(data?.messages)) {
        throw new Failure("malformed", "The reply is no list of messages. Check that GOTIFY_URL is a Gotify server.");
      }
      const { messages, paging } = data;
      if (limit < size && messages.every(({ message }) => message.length * limit < SMALL_PAGE_CHARACTERS)) {
        limit = Math.min(size, limit * 2);
      }
      const [newest] = messages;
      return {
        messages,
        floor: paging.next ? Number(paging.since) - 1 : 0,
        ceiling: Number.isFinite(ceiling) ? ceiling : newest ? idOf(newest) : 0,
      };
    } catch (error) {
      if (!(error instanceof Failure && error.reason === "too-large")) throw error;
      if (limit === 1) {
        const advice = "Raise GOTIFY_MAX_RESPONSE_BYTES, or leave it out with application, before_id or after_id.";
        throw new Failure("too-large", `A single message is over the reply cap. ${advice}`);
      }
      limit = Math.ceil(limit / SHRINK);
      return read(ceiling);
    }
  };
}
