import * as z from "zod";
import { text, toolName, variable } from "./common.ts";

const target = z.strictObject({
  tool: toolName,
  when: text.optional().describe("Applies only to a call that gives this argument."),
  arguments: z
    .record(text, text)
    .optional()
    .describe("From an argument's other name to its own, or to one of its fields: `file.filename`."),
  defaults: z.record(text, z.unknown()).optional().describe("For arguments that the call leaves out."),
});

const commandTarget = target.extend({
  positionals: z.array(text).optional().describe("The arguments that are typed without a flag, in order."),
});

const serve = z.strictObject({
  serve: z.enum(["http", "stdio"]),
  settings: z
    .record(variable, z.union([z.string(), z.number(), z.boolean()]))
    .optional()
    .describe("Defaults for standard settings under this command, by name without the prefix."),
});

const toolAlias = z.union([toolName, target, z.array(target).min(1)]);
const otherName = z.string().regex(/^[\w.-]{1,128}$/, "use letters, digits, _, - and .");
const commandWords = z.string().regex(/^\w[\w-]*( \w[\w-]*)*$/, "use words with one space between them");

export const aliases = z.strictObject({
  tools: z.record(otherName, toolAlias).optional().describe("Other names for tools."),
  groups: z
    .record(otherName, z.array(toolName).min(1))
    .optional()
    .describe("Tools that take an `action`, each with the toolsets that it reaches, or `[all]`."),
  actions: z.record(otherName, toolAlias).optional().describe("Other values of `action`."),
  wrappers: z.array(text).optional().describe("Objects beside `action` that hold arguments, such as `params`."),
  commands: z
    .record(commandWords, z.union([toolName, commandTarget, serve, z.array(commandTarget).min(1)]))
    .optional()
    .describe("Other commands, by their words."),
});

export type AliasEntries = z.output<typeof aliases>;
