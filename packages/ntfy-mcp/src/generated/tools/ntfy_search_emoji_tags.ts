// Generated from the overlay's tool ntfy_search_emoji_tags. Do not edit.
import { tool } from "opmint/runtime";
import * as z from "zod";

const input = z.strictObject({
  query: z.string().optional(),
  limit: z.int().min(1).max(200).optional(),
  offset: z.int().min(0).max(100000).optional(),
});

export type Args = z.output<typeof input>;

export const implement = tool({
  name: "ntfy_search_emoji_tags",
  danger: "read",
  input,
});
