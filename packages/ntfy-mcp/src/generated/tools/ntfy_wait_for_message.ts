// Generated from the overlay's tool ntfy_wait_for_message. Do not edit.
import { integer, tool } from "opmint/runtime";
import * as z from "zod";

const input = z.strictObject({
  topic: z.string().optional(),
  timeout_seconds: integer({ minimum: 0 }).optional(),
  since: z.union([integer(), z.string()]).optional(),
  base_url: z.string().optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_wait_for_message",
  danger: "read",
  input,
});
