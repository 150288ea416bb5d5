// Generated from the overlay's tool wait_for_message. Do not edit.
import { integer, tool } from "opmint/runtime";
import * as z from "zod";

const input = z.strictObject({
  text: z.string().optional(),
  application: z.union([integer(), z.string()]).optional(),
  min_priority: integer().optional(),
  after_id: integer({ minimum: 0 }).optional(),
  timeout_seconds: z.int().min(1).max(45).optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "wait_for_message",
  danger: "read",
  input,
});
