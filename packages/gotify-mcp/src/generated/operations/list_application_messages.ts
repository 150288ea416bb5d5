// Generated from GET /application/{id}/message. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { operation, type Path, type Query, type Same } from "../api.ts";

const path = z.object({
  id: integer(),
});
true satisfies Same<typeof path, Path<"list_application_messages">>;

const query = z.object({
  limit: z.int().min(1).max(200).optional(),
  since: integer({ minimum: 0 }).optional(),
});
true satisfies Same<typeof query, Query<"list_application_messages">>;

export default operation({
  name: "list_application_messages",
  method: "GET",
  path: "/application/{id}/message",
  danger: "read",
  auth: [["client"], ["login"]],
  arguments: {
    id: ["path", "id"],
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
  input: z.object({ path, query: query.optional() }),
  send: (api, { path, query }) => api.GET("/application/{id}/message", { params: { path, query } }),
});
