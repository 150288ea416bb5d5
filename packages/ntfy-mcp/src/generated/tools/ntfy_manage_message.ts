// Generated from the overlay's tool ntfy_manage_message. Do not edit.
import { tool } from "opmint/runtime";
import * as z from "zod";
import * as schemas from "../schemas.ts";

const input = z.strictObject({
  operation: z.enum(["clear", "delete"]),
  sequence_id: schemas.SequenceIdInput,
  topic: schemas.TopicInput.optional(),
  base_url: z.string().optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_manage_message",
  danger: "destructive",
  warning: "It disappears from every subscriber's notifications.",
  input,
});
