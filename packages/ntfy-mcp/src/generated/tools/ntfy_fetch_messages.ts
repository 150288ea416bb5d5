// Generated from the overlay's tool ntfy_fetch_messages. Do not edit.
import { integer, tool } from "opmint/runtime";
import * as z from "zod";
import * as schemas from "../schemas.ts";

const input = z.strictObject({
  topic: z.string().optional(),
  since: z.union([integer(), z.string()]).optional(),
  text: z.string().optional(),
  priority: z.array(schemas.PriorityInput).optional(),
  tags: z.array(z.string()).optional(),
  id: z.string().optional(),
  title: z.string().optional(),
  message: z.string().optional(),
  scheduled: z.boolean().optional(),
  pending: z.boolean().optional(),
  limit: z.int().min(1).max(100).optional(),
  cursor: z.string().optional(),
  base_url: z.string().optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_fetch_messages",
  danger: "read",
  input,
});
