// Generated from GET /message. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Query, type Same } from "../api.ts";

const query = z.object({
  limit: z.int().min(1).max(200).optional(),
  since: integer({ minimum: 0 }).optional(),
});
true satisfies Same<typeof query, Query<"list_messages">>;

export default operation({
  name: "list_messages",
  method: "GET",
  path: "/message",
  danger: "read",
  auth: [["client"], ["login"]],
  arguments: {
    limit: ["query", "limit"],
    since: ["query", "since"],
  },
  truncate: [
    { field: ["message"], length: 4096 },
    { field: ["title"], length: 4096 },
  ],
  paging: {
    by: "cursor",
    arg: "since",
    size: "limit",
    items: ["messages"],
    from: ["paging", "since"],
    while: ["paging", "next"],
    itemCursor: ["id"],
  },
  cache: false,
  input: z.object({ query: query.optional() }),
  send: (api, { query }) => api.GET("/message", { params: { query } }),
});
