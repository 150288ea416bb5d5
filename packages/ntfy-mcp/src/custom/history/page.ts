import { type Context, countFitting, Failure, sizeOf } from "opmint/runtime";
import { TopicInput } from "../../generated/schemas.ts";
import { show, toIsoTime } from "../message.ts";
import { chooseDestination } from "../servers/choose.ts";
import { TOPIC_RULE } from "../settings.ts";
import { readCursor, writeCursor } from "./cursor.ts";
import { type Filters, type Scan, scan } from "./scan.ts";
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

const MAX_TOPICS = 20;
const MAX_CHARACTERS = 500;

function checkTopics(topics: readonly string[]): void {
  const isCountValid = topics.length >= 1 && topics.length <= MAX_TOPICS;
  if (isCountValid && topics.every((topic) => TopicInput.safeParse(topic).success)) return;
  throw new Failure("invalid", `Nothing was sent. Give 1 to ${MAX_TOPICS} topics, each of ${TOPIC_RULE}.`);
}

function writeNotice({ total, isTruncated }: Scan, older: number, isCut: boolean): string | undefined {
  const notices: string[] = [];
  if (total === 0)
    notices.push("Nothing matched. Widen since or drop a filter; ntfy keeps messages for 12 hours by default.");
  if (older > 0) notices.push(`${older} older: pass nextCursor as cursor to ntfy_fetch_messages.`);
  if (isCut) notices.push("messageTruncated counts the characters left out; fetch that id for the whole text.");
  if (isTruncated) notices.push("ntfy itself left messages out, so totalCount is too low. Narrow since.");
  return notices.join(" ") || undefined;
}

/** The newest messages of a window, with what was asked for and how to get the rest. */
export async function fetchPage(request: Request, context: Context): Promise<object> {
  const { topics, filters = {}, scheduled = false, limit = 20 } = request;
  checkTopics(topics);
  const { url, options } = chooseDestination(request.baseUrl, context.env);
  const before = request.cursor ? readCursor(request.cursor, topics) : undefined;
  const { since, from } = readSince(before?.since ?? request.since);
  const found = await scan({ topics, since, filters, scheduled, limit, before }, context, options);

  const shown = found.newest.map(({ message }) => show(message, filters.id ? undefined : MAX_CHARACTERS));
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
      nextCursor: last && writeCursor({ ...last.message, topic: last.topic, since: fixedSince }),
      notice: writeNotice(found, older, isCut),
      messages,
    };
  }

  // The runtime would cut from the newest end, and the cursor would then skip what it cut.
  let count = countFitting(shown.toReversed(), context.maxResultBytes);
  while (count > 1 && sizeOf(buildPage(count)) > context.maxResultBytes) count--;
  return buildPage(count);
}
