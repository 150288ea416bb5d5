// Generated from GET /{topics}/json. Do not edit.
import * as z from "zod";
import { operation, type Path, type Query, type Same } from "../api.ts";
import * as schemas from "../schemas.ts";

const path = z.object({
  topics: z.array(schemas.TopicInput).min(1),
});
true satisfies Same<typeof path, Path<"poll">>;

const query = z.object({
  id: z.string().optional(),
  message: z.string().optional(),
  poll: z.literal("1").optional(),
  priority: z.array(schemas.PriorityInput).optional(),
  scheduled: z.literal("1").optional(),
  since: z.string().optional(),
  tags: z.array(z.string()).optional(),
  title: z.string().optional(),
});
true satisfies Same<typeof query, Query<"poll">>;

export default operation({
  name: "poll",
  method: "GET",
  path: "/{topics}/json",
  danger: "read",
  auth: [["token"], ["login"]],
  arguments: {
    topics: ["path", "topics"],
    id: ["query", "id"],
    message: ["query", "message"],
    poll: ["query", "poll"],
    priority: ["query", "priority"],
    scheduled: ["query", "scheduled"],
    since: ["query", "since"],
    tags: ["query", "tags"],
    title: ["query", "title"],
  },
  encoding: { query: { priority: { explode: false }, tags: { explode: false } } },
  accept: "application/x-ndjson, */*;q=0.1",
  secrets: [["headers"]],
  replyHeaders: ["x-messages-truncated"],
  shadowedBy: ["/file/{id}"],
  input: z.object({ path, query: query.optional() }),
  send: (api, { path, query }) => api.GET("/{topics}/json", { params: { path, query } }),
});
