import { type Args, implement } from "../../generated/tools/ntfy_fetch_messages.ts";
import { fetchPage } from "../history/page.ts";
import type { Filters } from "../history/scan.ts";
import { chooseTopic } from "../settings.ts";

function splitTopics(text: string): string[] {
  const topics = text.split(/[\s,]+/).filter(Boolean);
  return [...new Set(topics)];
}

/** An empty value is no filter. */
function collectFilters({ priority, tags, id, title, message }: Args): Filters {
  const filters: Filters = {};
  if (priority?.length) filters.priority = priority;
  if (tags?.length) filters.tags = tags;
  if (id?.trim()) filters.id = id.trim();
  if (title) filters.title = title;
  if (message) filters.message = message;
  return filters;
}

export default implement({
  run(args, context) {
    const topics = splitTopics(chooseTopic(args.topic, context.env));
    const filters = collectFilters(args);
    // An id alone must find its message, however old it is and whether or not it is due.
    const isById = filters.id !== undefined;
    const defaultSince = isById ? "all" : "10m";
    const since = String(args.since ?? "").trim() || defaultSince;
    const { scheduled = isById, limit, cursor, base_url: baseUrl } = args;
    return fetchPage({ topics, since, scheduled, filters, limit, cursor, baseUrl }, context);
  },
});
