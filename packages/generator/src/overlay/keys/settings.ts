import * as z from "zod";
import { text, variable } from "./common.ts";

const scalar = z.union([z.string(), z.number(), z.boolean()]);

const alias = z.strictObject({
  to: variable.optional().describe("The server's own variable that it gives, unless that one is set."),
  yieldsTo: z.array(variable).optional().describe("More of the server's variables that win over it."),
  when: z.record(variable, scalar).optional().describe("It is read only while these variables have these values."),
  values: z
    .record(z.string(), scalar.nullable())
    .optional()
    .describe("What each value becomes; `null` gives nothing. Any other value stops the start."),
  format: z.string().includes("{value}").optional().describe("Text in which `{value}` stands for the value."),
  implies: z
    .record(z.string(), z.record(variable, scalar))
    .optional()
    .describe("By value: defaults for other variables."),
  hint: text.optional().describe("Added to the refusal of a value."),
});

export type AliasEntry = z.output<typeof alias>;

export const settings = z.strictObject({
  specServers: z.boolean().optional().describe("Use the document's servers when no URL is set."),
  defaults: z.record(variable, scalar).optional().describe("By name without the prefix."),
  rename: z
    .record(variable, variable)
    .optional()
    .describe("From the name without the prefix to a whole variable name."),
  aliases: z
    .record(variable, z.union([variable, alias]))
    .optional()
    .describe("From another program's variable to the whole name of this server's, which wins."),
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
