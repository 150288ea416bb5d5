import { DANGERS } from "@opmint/runtime/contract";
import * as z from "zod";

export const OVERLAY_VERSION = 1;

const text = z.string().trim().min(1);
const toolName = z.string().regex(/^[a-z][a-z0-9_]{0,63}$/, "use lower snake case, at most 64 characters");
const variable = z.string().regex(/^[A-Z_][A-Z0-9_]*$/, "use upper snake case");
const field = z.union([text, z.array(z.string()).min(1)]).describe("Keys joined by dots, or a list of keys.");
const jsonSchema = z.record(z.string(), z.unknown());
const danger = z.enum(DANGERS).describe("What the gate asks for before the tool runs.");
const secretText = z
  .array(text)
  .describe("Regular expressions for secrets inside text. With a group, only the first group is redacted.");
const auth = z
  .array(z.union([text, z.array(text)]))
  .describe("Credentials in order of preference. An inner list is sent together.");

const errors = z
  .array(z.strictObject({ status: z.int().optional(), contains: text.optional(), hint: text }))
  .describe("Advice added to a failure with this status and text.");

const credential = z.strictObject({
  scheme: z.string().min(1).describe("A security scheme of the document."),
  env: z
    .union([variable, z.tuple([variable, variable])])
    .optional()
    .describe("The variable; for basic auth, user and password."),
  aliases: z.array(variable).optional().describe("Other variables that may hold it."),
  prefix: z.string().optional().describe("Sent before the value, such as `token `."),
  scopes: z.array(text).optional().describe("Asked for with OAuth 2 client credentials."),
  description: text.optional().describe("What it is and where to get it."),
  probes: z
    .array(z.strictObject({ method: text.default("GET"), path: text, status: z.array(z.int()).default([200]) }))
    .optional()
    .describe("Requests that change nothing, with the statuses that a good value gets."),
  toolsetsAlone: z.array(toolName).optional().describe("The default toolsets when no other credential is set."),
});

const argument = z.strictObject({
  name: text.optional().describe("Another name for the argument."),
  description: text.optional(),
  schema: jsonSchema.optional().describe("Narrows an argument, or gives the type of an added one."),
  required: z.literal(true).optional(),
  hidden: z.literal(true).optional().describe("Not offered and not accepted."),
  value: z.unknown().optional().describe("Always sent for a hidden argument."),
  maxBytes: z.int().positive().optional().describe("The largest file."),
  auth: auth.optional().describe("The credentials to use when this argument is given."),
  to: field.optional().describe("Adds an argument that is sent here, such as `body.options.url` or `basic.password`."),
  whenTrue: z.unknown().optional().describe("What an added boolean sends when true."),
  filter: field.optional().describe("Adds an argument that keeps the reply's items whose field holds its text."),
});

const paging = z.strictObject({
  by: z.enum(["cursor", "page", "offset"]).default("cursor"),
  arg: text.describe("The argument that selects the page."),
  size: text.optional().describe("The argument that sets the page's size."),
  first: z.int().optional().describe("The number of the first page, if not 1."),
  items: field.optional().describe("The list in the reply."),
  from: field.optional().describe("The next cursor in the reply."),
  while: field.optional().describe("There are more pages while this field is set."),
  itemCursor: field.optional().describe("The field of an item that continues the list after it."),
  total: field.optional(),
});

const presentation = {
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

const exposure = z.strictObject({
  name: toolName.optional(),
  ...presentation,
  internal: z.literal(true).optional().describe("Generated for hand-written code to call, but not a tool."),
  auth: auth.optional(),
  arguments: z.record(z.string(), argument).optional(),
  contentType: text.optional().describe("Which of the body's media types to send."),
  keep: z
    .strictObject({ from: text, match: text.optional(), fields: z.array(text).min(1) })
    .optional()
    .describe("Reads these body fields from another operation when the caller leaves them out."),
  reveal: z.array(field).optional().describe("Secrets that the operation mints, shown once."),
  revealCookie: text.optional().describe("A reply cookie that holds a minted secret."),
  secretText: secretText.optional(),
  paging: paging.optional(),
  errors: errors.optional(),
  cache: z.literal(false).optional().describe("Keeps a read out of the cache."),
});

const exposed = exposure.extend({
  also: z
    .array(exposure.extend({ name: toolName }))
    .optional()
    .describe("More tools for the same operation."),
});

const skipped = z.strictObject({ skip: text.describe("Why the operation is no tool.") });

const customTool = z.strictObject({
  ...presentation,
  description: text,
  arguments: z
    .record(z.string(), jsonSchema)
    .default({})
    .describe("A JSON Schema each; `$ref` may point into the document."),
  required: z.array(text).optional(),
  asks: z.literal(true).optional().describe("Its code may ask the person first, so it takes `confirm`."),
});

const repair = z.strictObject({
  target: text.describe("An RFC 9535 JSONPath into the document as OpenAPI 3.1. It must match."),
  description: text.optional(),
  update: z.unknown().optional(),
  copy: text.optional(),
  remove: z.boolean().optional(),
});

const settings = z.strictObject({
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
        example: text.optional().describe("Puts the variable in the README's client configurations, with this value."),
      }),
    )
    .optional()
    .describe("Variables that hand-written code reads, for the generated docs and manifests."),
});

export const overlaySchema = z.strictObject({
  version: z.literal(OVERLAY_VERSION).describe("The overlay format."),
  name: z.string().regex(/^[a-z][a-z0-9_-]*$/, "use lower-case letters, digits, - and _"),
  title: text.optional(),
  description: text.optional(),
  spec: text.describe("The API document, relative to this file."),
  source: text.optional().describe("Where `opmint pull` takes the document from."),
  output: text.describe("The server package's folder, relative to this file."),
  instructions: text.optional().describe("Given to the model when it connects."),
  settings: settings.default({}),
  credentials: z.record(z.string(), credential).default({}),
  forward: z
    .strictObject({ credential: text, tools: z.array(toolName).optional() })
    .optional()
    .describe("What a hosted caller's own key stands for, and the tools it gets."),
  toolsets: z.record(toolName, text).default({}).describe("Each toolset's description."),
  secrets: z.array(text).default([]).describe("Fields to redact: `Schema.property`, `operationId.field` or `*.name`."),
  notSecrets: z.array(text).default([]).describe("Fields that only look secret."),
  secretText: secretText.optional(),
  truncate: z
    .record(z.string(), z.int().positive())
    .default({})
    .describe("The most characters to show of `Schema.property`."),
  errors: errors.optional(),
  repairs: z.array(repair).default([]).describe("OpenAPI Overlay 1.1 actions."),
  operations: z
    .record(z.string(), z.union([exposed, skipped]))
    .describe("Every operation, by operationId, or by `METHOD /path` where the id is missing or repeated."),
  tools: z
    .record(toolName, customTool)
    .default({})
    .describe("Hand-written tools, each in `src/custom/tools/<name>.ts`."),
});

export type Overlay = z.output<typeof overlaySchema>;
export type Exposure = z.output<typeof exposure>;
export type ArgumentEntry = z.output<typeof argument>;
export type CredentialEntry = z.output<typeof credential>;
export type CustomToolEntry = z.output<typeof customTool>;
export type Repair = z.output<typeof repair>;
