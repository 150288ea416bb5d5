// Generated from POST /message. Do not edit.
import { integer } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";

const body = z.object({
  appid: integer().optional(),
  extras: z.record(z.string(), z.unknown()).optional(),
  message: z.string(),
  priority: z.int().min(-128).max(128).optional(),
  title: z.string().optional(),
});
true satisfies Same<typeof body, Body<"create_message">>;

export default operation({
  name: "create_message",
  method: "POST",
  path: "/message",
  danger: "write",
  raise: [
    { argument: "android_action", danger: "destructive", warning: "Android opens its link on arrival, with no tap." },
  ],
  auth: [["app"]],
  authWith: {
    appid: [["client"], ["login"]],
  },
  arguments: {
    appid: ["body", "appid"],
    extras: ["body", "extras"],
    message: ["body", "message"],
    priority: ["body", "priority"],
    title: ["body", "title"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  truncate: [
    { field: ["$", "message"], length: 4096 },
    { field: ["$", "title"], length: 4096 },
  ],
  errors: [
    {
      status: 401,
      hint: "Without appid this takes an application token. With it, a client token or an account, and Gotify 3.",
    },
  ],
  needsCredential: true,
  action: "Send a message",
  special: {
    android_action: {
      schema: z.record(z.string(), z.unknown()).optional(),
      to: ["body", "extras", "android::action"],
    },
  },
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/message", { body }),
});
