import { type Args, implement } from "../../generated/tools/ntfy_fetch_messages.ts";
import type { Filters } from "../history/filters.ts";
import { fetchPage } from "../history/page.ts";
import { chooseTopics } from "../topics.ts";

/** An empty value is no filter. */
function collectFilters({ priority, tags, id, title, message, text, pending }: Args): Filters {
  const filters: Filters = {};
  if (priority?.length) filters.priority = priority;
  if (tags?.length) filters.tags = tags;
  if (id?.trim()) filters.id = id.trim();
  if (title) filters.title = title;
  if (message) filters.message = message;
  if (text?.trim()) filters.text = text.trim();
  if (pending) filters.pending = true;
  return filters;
}

/** A search must find its message however old it is. A pending one has the time at which it is due. */
function chooseDefaultSince({ id, text, pending }: Filters): string {
  if (pending) return "0s";
  return id || text ? "all" : "10m";
}

export default implement({
  run(args, context) {
    const topics = chooseTopics(args.topic, context.env);
    const filters = collectFilters(args);
    const since = String(args.since ?? "").trim() || chooseDefaultSince(filters);
    // An id alone must find its message, whether or not it is due.
    const scheduled = filters.pending ?? args.scheduled ?? filters.id !== undefined;
    const { limit, cursor, base_url: baseUrl } = args;
    return fetchPage({ topics, since, scheduled, filters, limit, cursor, baseUrl }, context);
  },
});
