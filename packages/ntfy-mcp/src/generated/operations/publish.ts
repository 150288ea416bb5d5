// Generated from POST /. Do not edit.
import * as z from "zod";
import { type Body, operation, type Same } from "../api.ts";
import * as schemas from "../schemas.ts";

const body = z.object({
  actions: z.array(schemas.ActionInput).max(3).optional(),
  attach: schemas.WebUrlInput.optional(),
  cache: z.literal("no").optional(),
  call: z.string().optional(),
  click: z.string().optional(),
  delay: z.string().optional(),
  email: z.string().optional(),
  filename: z.string().optional(),
  firebase: z.literal("no").optional(),
  icon: schemas.WebUrlInput.optional(),
  markdown: z.boolean().optional(),
  message: z.string().optional(),
  priority: schemas.PriorityInput.optional(),
  sequence_id: schemas.SequenceIdInput.optional(),
  tags: z.array(z.string()).optional(),
  title: z.string().optional(),
  topic: schemas.TopicInput,
});
true satisfies Same<typeof body, Body<"publish">>;

export default operation({
  name: "publish",
  method: "POST",
  path: "/",
  danger: "routine",
  auth: [["token"], ["login"]],
  arguments: {
    actions: ["body", "actions"],
    attach: ["body", "attach"],
    cache: ["body", "cache"],
    call: ["body", "call"],
    click: ["body", "click"],
    delay: ["body", "delay"],
    email: ["body", "email"],
    filename: ["body", "filename"],
    firebase: ["body", "firebase"],
    icon: ["body", "icon"],
    markdown: ["body", "markdown"],
    message: ["body", "message"],
    priority: ["body", "priority"],
    sequence_id: ["body", "sequence_id"],
    tags: ["body", "tags"],
    title: ["body", "title"],
    topic: ["body", "topic"],
  },
  body: { format: "json", contentType: "application/json", required: true },
  secrets: [["headers"]],
  action: "Publish a message to the topic {topic}",
  input: z.object({ body }),
  send: (api, { body }) => api.POST("/", { body }),
});
