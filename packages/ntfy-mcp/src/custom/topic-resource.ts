import type { Resource } from "opmint/runtime";
import { checkTopics } from "./topics.ts";

export const topicResource: Resource = {
  name: "topic",
  uri: "ntfy://{topic}",
  description: "A topic's latest 20 messages of the last hour, and its address in a browser.",
  needs: "ntfy_fetch_messages",
  async read({ topic = "" }, context) {
    const { fetchPage } = await import("./history/page.ts");
    checkTopics([topic]);
    return fetchPage({ topics: [topic], since: "1h" }, context);
  },
};
