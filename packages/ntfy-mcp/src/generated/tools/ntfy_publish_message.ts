// Generated from the overlay's tool ntfy_publish_message. Do not edit.
import { file, tool } from "opmint/runtime";
import * as z from "zod";
import * as schemas from "../schemas.ts";

const input = z.strictObject({
  topic: schemas.TopicInput.optional(),
  message: z.string().optional(),
  title: z.string().optional(),
  priority: schemas.PriorityInput.optional(),
  tags: z.array(z.string()).optional(),
  click: z.string().optional(),
  file: file().optional(),
  attach: schemas.WebUrlInput.optional(),
  filename: z.string().optional(),
  icon: schemas.WebUrlInput.optional(),
  markdown: z.boolean().optional(),
  delay: z.string().optional(),
  email: z.string().optional(),
  call: z.string().optional(),
  cache: z.boolean().optional(),
  firebase: z.boolean().optional(),
  actions: z.array(schemas.ActionInput).max(3).optional(),
  replies: z.array(z.string().min(1).max(64)).max(3).optional(),
  sequence_id: schemas.SequenceIdInput.optional(),
  base_url: z.string().optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_publish_message",
  danger: "routine",
  secretArguments: ["actions"],
  input,
});
