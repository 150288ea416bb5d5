import { implement } from "../../generated/tools/ntfy_fetch_messages.ts";
import { fetchPage } from "../history/page.ts";
import { topicOrDefault } from "../settings.ts";

export default implement({
  run({ topic, since, priority, tags, id, title, message, scheduled, limit, cursor, base_url }, context) {
    const topics = new Set(
      topicOrDefault(topic, context.env)
        .split(/[\s,]+/)
        .filter(Boolean),
    );
    const filters = {
      ...(priority?.length && { priority }),
      ...(tags?.length && { tags }),
      ...(id?.trim() && { id: id.trim() }),
      ...(title && { title }),
      ...(message && { message }),
    };
    // An id alone must find its message, however old it is and whether or not it is due.
    const isById = "id" in filters;
    return fetchPage(
      {
        topics: [...topics],
        since: String(since ?? "").trim() || (isById ? "all" : "10m"),
        scheduled: scheduled ?? isById,
        filters,
        limit,
        cursor,
        baseUrl: base_url,
      },
      context,
    );
  },
});
