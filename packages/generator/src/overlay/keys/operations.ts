import * as z from "zod";
import { errors, field, jsonSchema, secretText, text, toolName, variable } from "./common.ts";
import { questionKeys } from "./target.ts";
import { toolKeys } from "./tools.ts";

const auth = z
  .array(z.union([text, z.array(text)]))
  .describe("Credentials in order of preference. An inner list is sent together.");

const argumentEntry = z.strictObject({
  name: text.optional().describe("Another name for the argument."),
  description: text.optional(),
  schema: jsonSchema.optional().describe("Narrows an argument, or gives the type of an added one."),
  required: z.literal(true).optional(),
  hidden: z.literal(true).optional().describe("Not offered and not accepted."),
  value: z.unknown().optional().describe("Always sent for a hidden argument."),
  env: variable.optional().describe("A variable under `settings.custom` whose value is sent. The argument is hidden."),
  slashes: z.boolean().optional().describe("Whether a path value keeps its slashes, and so spans segments."),
  empty: z.boolean().optional().describe("Whether a path value may be empty."),
  maxBytes: z.int().positive().optional().describe("The largest file, or the longest text in UTF-8."),
  auth: auth.optional().describe("The credentials to use when this argument is given."),
  to: field.optional().describe("Adds an argument that is sent here, such as `body.options.url` or `basic.password`."),
  whenTrue: z.unknown().optional().describe("What an added boolean sends when true."),
  filter: field.optional().describe("Adds an argument that keeps the reply's items whose field holds its text."),
});

const paging = z.strictObject({
  by: z.enum(["cursor", "page", "offset", "link"]).default("cursor"),
  arg: text.optional().describe("The argument that selects the page. Paging by link needs none."),
  within: text.optional().describe("The object argument that holds `arg` and `size`."),
  size: text.optional().describe("The argument that sets the page's size."),
  first: z.int().optional().describe("The first page's number if not 1, or its offset if not 0."),
  items: field.optional().describe("The list in the reply."),
  from: field.optional().describe("The next cursor or link in the reply."),
  header: text.optional().describe("The reply header that holds the next cursor."),
  while: field.optional().describe("There are more pages while this field is set."),
  itemCursor: field.optional().describe("The field of an item that continues the list after it."),
  total: field.optional(),
});

/** One tool that is generated from an operation. */
const toolEntry = z.strictObject({
  name: toolName.optional(),
  ...toolKeys,
  review: text.optional().describe("Why the guessed label is doubtful. Remove it once the entry is reviewed."),
  ...questionKeys,
  internal: z.literal(true).optional().describe("Generated for hand-written code to call, but not a tool."),
  auth: auth.optional(),
  arguments: z.record(z.string(), argumentEntry).optional(),
  contentType: text.optional().describe("Which of the body's media types to send."),
  keep: z
    .strictObject({ from: text, match: text.optional(), fields: z.array(text).min(1) })
    .optional()
    .describe("Reads these body fields from another operation when the caller leaves them out."),
  reveal: z.array(field).optional().describe("Secrets that the operation mints, shown once."),
  revealCookie: text.optional().describe("A reply cookie that holds a minted secret."),
  secretText: secretText.optional(),
  paging: paging.optional(),
  replyHeaders: z.array(text).optional().describe("The reply headers to show, in place of the declared ones."),
  failsWhen: z
    .union([
      z.strictObject({ field, is: z.array(z.union([z.string(), z.number(), z.boolean()])).min(1) }),
      z.literal(false),
    ])
    .optional()
    .describe("A 2xx reply whose field has one of these values is a failure. `false` turns the document's flag off."),
  errors: errors.optional(),
  cache: z.literal(false).optional().describe("Keeps a read out of the cache."),
});

const exposedEntry = toolEntry.extend({
  also: z
    .array(toolEntry.extend({ name: toolName }))
    .optional()
    .describe("More tools for the same operation."),
});

const skippedEntry = z.strictObject({ skip: text.describe("Why the operation is no tool.") });

/** An entry under `operations`. The error messages rely on the skipped form being the last. */
export const operationEntry = z.union([exposedEntry, skippedEntry]);

export type ToolEntry = z.output<typeof toolEntry>;
export type ArgumentEntry = z.output<typeof argumentEntry>;
