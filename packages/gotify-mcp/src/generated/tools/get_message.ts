// Generated from the overlay's tool get_message. Do not edit.
import { integer, tool } from "opmint/runtime";
import * as z from "zod";

const input = z.strictObject({
  id: integer({ minimum: 1 }),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "get_message",
  danger: "read",
  input,
});
