import * as z from "zod";
import { field, text } from "./common.ts";

const own = z.strictObject({
  credentials: z.array(text).min(1).describe("The server's credentials that may stand for the target."),
  holds: field.optional().describe("The target's field that holds the credential, or its last characters."),
  from: text.optional().describe("A read that says who is calling."),
  field: field.optional().describe("The field of that reply that equals the target's `id`."),
  warning: text,
});

const target = z.strictObject({
  from: text.describe("The read that gives the target, or a list that holds it."),
  match: text.optional().describe("For a list: the path value that picks the item."),
  by: z.array(text).min(1).optional().describe("The item's fields that may equal that value, if named otherwise."),
  cursorOffset: z.int().optional().describe("The list starts at the item when its cursor is that value plus this."),
  name: z.array(field).min(1).optional().describe("The fields that name the target."),
  creates: z.literal(true).optional().describe("The call creates the target if it does not exist."),
  own: own.optional().describe("Warns when the target is what the server itself signs in as."),
});

/** The keys that word a question's first line. */
export const questionKeys = {
  action: text
    .optional()
    .describe("How a question begins, such as `Delete the book`. `{argument}` stands for that argument's value."),
  target: target.optional().describe("How to read what the call acts on, so that a question can name it."),
};

export type TargetEntry = z.output<typeof target>;
