// Generated from the overlay's tool ntfy_read_attachment. Do not edit.
import { tool } from "opmint/runtime";
import * as z from "zod";
import * as schemas from "../schemas.ts";

const input = z.strictObject({
  id: schemas.MessageIdInput,
  _save: z.string().optional(),
  base_url: z.string().optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_read_attachment",
  danger: "read",
  input,
});
