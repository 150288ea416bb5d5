// This folder defines the overlay's keys, one subject to a file. This file has the values that several subjects use.

import { REASONS } from "@opmint/runtime/contract";
import * as z from "zod";

export const text = z.string().trim().min(1);

export const toolName = z.string().regex(/^[a-z][a-z0-9_]{0,63}$/, "use lower snake case, at most 64 characters");

export const variable = z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "use upper snake case");

export const field = z.union([text, z.array(z.string()).min(1)]).describe("Keys joined by dots, or a list of keys.");

export const jsonSchema = z.record(z.string(), z.unknown());

export const secretText = z
  .array(text)
  .describe("Regular expressions for secrets inside text. With a group, only the first group is redacted.");

export const errors = z
  .array(z.strictObject({ status: z.int().optional(), contains: text.optional(), hint: text }))
  .describe("Advice added to a failure with this status and text.");

/** The same for every operation, where an entry may also say how long the API needs to recover. */
export const serverErrors = z
  .array(
    errors.element.extend({
      waitSeconds: z
        .number()
        .positive()
        .optional()
        .describe("With no `Retry-After`, a read that gets this status is tried only once more, after this wait."),
    }),
  )
  .describe("Advice added to a failure with this status and text.");

export const reasonCodes = z
  .record(
    z.string().regex(/^[\w.-]+$/, "use letters, digits, _, . and -"),
    z.strictObject({
      reasons: z.array(z.enum(REASONS)).min(1),
      contains: z.array(text).optional().describe("Phrases, of which the failure's text must hold one."),
    }),
  )
  .describe("Another program's names for failures. A failure also gives the first that fits.");
