// Generated from the overlay's tool count_messages. Do not edit.
import { integer, tool } from "opmint/runtime";
import * as z from "zod";

const input = z.strictObject({
  by: z.enum(["application", "day", "priority"]).optional(),
  text: z.string().optional(),
  application: z.union([integer(), z.string(), z.array(z.union([integer(), z.string()])).min(1)]).optional(),
  min_priority: integer().optional(),
  max_priority: integer().optional(),
  after: z.string().optional(),
  before: z.string().optional(),
  after_id: integer({ minimum: 0 }).optional(),
  before_id: integer({ minimum: 1 }).optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "count_messages",
  danger: "read",
  input,
});
