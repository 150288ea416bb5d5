// Generated from POST /message. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  appid: integer().optional(),
  extras: z.record(z.string(), z.unknown()).optional(),
  message: z.string().min(1),
  priority: z.int().min(-128).max(128).optional(),
  title: z.string().optional(),
});
true satisfies Same<typeof body, Body<"create_message">>;

export default operation({
  name: "send_message",
  method: "POST",
  path: "/message",
  danger: "routine",
  auth: [["app"]],
  arguments: {
    message: ["body", "message"],
    priority: ["body", "priority"],
    title: ["body", "title"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  truncate: [
    { field: ["$", "message"], length: 4096 },
    { field: ["$", "title"], length: 4096 },
  ],
  needsCredential: true,
  special: {
    markdown: {
      schema: z.boolean().optional(),
      to: ["body", "extras", "client::display", "contentType"],
      whenTrue: "text/markdown",
    },
    click_url: {
      schema: z.string().optional(),
      to: ["body", "extras", "client::notification", "click", "url"],
    },
    big_image_url: {
      schema: z.string().optional(),
      to: ["body", "extras", "client::notification", "bigImageUrl"],
    },
  },
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/message", { body }),
});
