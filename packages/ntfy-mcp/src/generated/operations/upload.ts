// Generated from PUT /{topic}. Do not edit.
import { file } from "opmint/runtime";
import * as z from "zod";
import { type Body, operation, type Path, type Query, type Same } from "../api.ts";
import * as schemas from "../schemas.ts";

const path = z.object({
  topic: schemas.TopicInput,
});
true satisfies Same<typeof path, Path<"upload">>;

const query = z.object({
  actions: z.array(schemas.ActionInput).max(3).optional(),
  cache: z.literal("no").optional(),
  call: z.string().optional(),
  click: z.string().optional(),
  delay: z.string().optional(),
  email: z.string().optional(),
  filename: z.string(),
  firebase: z.literal("no").optional(),
  icon: schemas.WebUrlInput.optional(),
  markdown: z.boolean().optional(),
  message: z.string().optional(),
  priority: schemas.PriorityInput.optional(),
  "sequence-id": schemas.SequenceIdInput.optional(),
  tags: z.array(z.string()).optional(),
  title: z.string().optional(),
});
true satisfies Same<typeof query, Query<"upload">>;

const body = file();
true satisfies Same<typeof body, Body<"upload">>;

export default operation({
  name: "upload",
  method: "PUT",
  path: "/{topic}",
  danger: "routine",
  auth: [["token"], ["login"]],
  arguments: {
    topic: ["path", "topic"],
    actions: ["query", "actions"],
    cache: ["query", "cache"],
    call: ["query", "call"],
    click: ["query", "click"],
    delay: ["query", "delay"],
    email: ["query", "email"],
    filename: ["query", "filename"],
    firebase: ["query", "firebase"],
    icon: ["query", "icon"],
    markdown: ["query", "markdown"],
    message: ["query", "message"],
    priority: ["query", "priority"],
    "sequence-id": ["query", "sequence-id"],
    tags: ["query", "tags"],
    title: ["query", "title"],
    body: ["body"],
  },
  encoding: { query: { actions: { contentType: "application/json" }, tags: { explode: false } } },
  body: { format: "bytes", contentType: "application/octet-stream", required: true },
  secrets: [["headers"]],
  action: "Publish a file to the topic {topic}",
  input: z.object({ path, query, body }),
  send: (api, { path, query, body }) => api.PUT("/{topic}", { params: { path, query }, body }),
});
