import * as z from "zod";
import { text, variable } from "./common.ts";

export const settings = z.strictObject({
  specServers: z.boolean().optional().describe("Use the document's servers when no URL is set."),
  defaults: z
    .record(variable, z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe("By name without the prefix."),
  rename: z
    .record(variable, variable)
    .optional()
    .describe("From the name without the prefix to a whole variable name."),
  custom: z
    .record(
      variable,
      z.strictObject({
        description: text,
        default: z.string().optional(),
        secret: z.boolean().optional(),
        fixes: z.array(text).optional().describe("Arguments, of any operation, that are hidden and get its value."),
        example: text.optional().describe("Puts the variable in the README's client configurations, with this value."),
      }),
    )
    .optional()
    .describe("Variables that fix an argument, or that hand-written code reads."),
});
