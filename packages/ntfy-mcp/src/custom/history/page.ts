import { type Context, countFitting, sizeOf } from "opmint/runtime";
import { type Message, type ShownMessage, show, toIsoTime } from "../message.ts";
import { chooseDestination } from "../servers/choose.ts";
import { readCursor, writeCursor } from "./cursor.ts";
import { type Filters, findText, isPending } from "./filters.ts";
import { type Scan, scan } from "./scan.ts";
import { readSince } from "./since.ts";

export interface Request {
  topics: readonly string[];
  since: string;
  filters?: Filters;
  scheduled?: boolean;
  limit?: number | undefined;
  cursor?: string | undefined;
  baseUrl?: string | undefined;
}

const MAX_CHARACTERS = 500;
const CONTEXT_CHARACTERS = 200;

/** A long text is cut so that what was searched for shows. */
function showFound(message: Message, { id, text }: Filters, scheduled: boolean): ShownMessage {
  const hit = text ? findText(message.message ?? "", text) : 0;
  const start = hit > MAX_CHARACTERS - CONTEXT_CHARACTERS ? hit - CONTEXT_CHARACTERS : 0;
  const shown = id ? show(message) : show(message, MAX_CHARACTERS, start);
  return scheduled && isPending(message) ? { ...shown, pending: true } : shown;
}

function writeNotice(
  { total, isTruncated }: Scan,
  filters: Filters,
  older: number,
  isCut: boolean,
): string | undefined {
  const notices: string[] = [];
  if (total === 0 && filters.pending) notices.push("No such message is waiting to be delivered.");
  else if (total === 0)
    notices.push("Nothing matched. Widen since or drop a filter; ntfy keeps messages for 12 hours by default.");
  if (older > 0) notices.push(`${older} older: pass nextCursor as cursor to ntfy_fetch_messages.`);
  if (isCut) notices.push("messageTruncated counts the characters left out; fetch that id for the whole text.");
  if (isTruncated) notices.push("ntfy itself left messages out, so totalCount is too low. Narrow since.");
  return notices.join(" ") || undefined;
}

/** The newest messages of a window, with what was asked for and how to get the rest. */
export async function fetchPage(request: Request, context: Context): Promise<object> {
  const { topics, filters = {}, scheduled = false, limit = 20 } = request;
  const { url, options } = chooseDestination(request.baseUrl, context.env);
  const before = request.cursor ? readCursor(request.cursor, topics) : undefined;
  const { since, from } = readSince(before?.since ?? request.since);
  const found = await scan({ topics, since, filters, scheduled, limit, before }, context, options);

  const shown = found.newest.map(({ message }) => showFound(message, filters, scheduled));
  // A window that is an age moves with the clock, so later pages start at the oldest time that it held.
  const fixedSince = from ? String(found.oldestTime) : since;

  function buildPage(count: number): object {
    const messages = shown.slice(shown.length - count);
    const older = found.remaining - count;
    const last = older > 0 ? found.newest[shown.length - count] : undefined;
    const isCut = messages.some((message) => message.messageTruncated);
    return {
      topic: topics.join(),
      url: topics.length === 1 ? `${url}/${topics[0]}` : url,
      since,
      from: from === undefined ? undefined : toIsoTime(from),
      filters: scheduled ? { ...filters, scheduled } : filters,
      totalCount: found.total,
      truncated: older > 0,
      upstreamTruncated: found.isTruncated || undefined,
      nextCursor: last && writeCursor({ ...last.message, topic: last.topic, since: fixedSince, isById: found.isById }),
      notice: writeNotice(found, filters, older, isCut),
      messages,
    };
  }

  // The runtime would cut from the newest end, and the cursor would then skip what it cut.
  let count = countFitting(shown.toReversed(), context.maxResultBytes);
  while (count > 1 && sizeOf(buildPage(count)) > context.maxResultBytes) count--;
  return buildPage(count);
}
