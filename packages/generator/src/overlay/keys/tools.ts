import { DANGERS } from "@opmint/runtime/contract";
import * as z from "zod";
import { jsonSchema, text, toolName } from "./common.ts";

const danger = z.enum(DANGERS).describe("What the gate asks for before the tool runs.");

/** The keys that every tool has, whether it is generated or hand-written. */
export const toolKeys = {
  toolset: toolName.optional(),
  danger,
  raise: z
    .record(z.string(), z.strictObject({ danger, warning: text.optional() }))
    .optional()
    .describe("By argument: the higher label of a call that gives it."),
  overwrites: z.boolean().optional().describe("Whether a routine or write tool may change what exists, or only adds."),
  description: text.optional().describe("Replaces the document's summary and description."),
  hint: text.optional().describe("Added to the description."),
  warning: text.optional().describe("Shown in the description, the preview and the question."),
  keywords: z.array(text).optional().describe("More words for search to match."),
  idempotent: z.boolean().optional().describe("Overrides what the method implies."),
  fields: z.boolean().optional().describe("Whether `_fields` is offered."),
};

/** An entry under `tools`, for a hand-written tool. */
export const customToolEntry = z.strictObject({
  ...toolKeys,
  description: text,
  arguments: z
    .record(z.string(), jsonSchema)
    .default({})
    .describe("A JSON Schema each; `$ref` may point into the document."),
  required: z.array(text).optional(),
  asks: z.literal(true).optional().describe("Its code may ask the person first, so it takes `confirm`."),
});

export type CustomToolEntry = z.output<typeof customToolEntry>;
