// This folder defines the overlay's keys, one subject to a file. This file has the values that several subjects use.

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
