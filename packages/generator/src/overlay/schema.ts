import * as z from "zod";
import { aliases } from "./keys/aliases.ts";
import { reasonCodes, secretText, serverErrors, text, toolName } from "./keys/common.ts";
import { credentialEntry, forward } from "./keys/credentials.ts";
import { operationEntry } from "./keys/operations.ts";
import { rule } from "./keys/rules.ts";
import { settings } from "./keys/settings.ts";
import { customToolEntry } from "./keys/tools.ts";

export type { CredentialEntry } from "./keys/credentials.ts";
export type { ArgumentEntry, ToolEntry } from "./keys/operations.ts";
export type { Rule } from "./keys/rules.ts";
export type { CustomToolEntry } from "./keys/tools.ts";

export const OVERLAY_VERSION = 1;

const repair = z.strictObject({
  target: text.describe("An RFC 9535 JSONPath into the document as OpenAPI 3.1. It must match."),
  description: text.optional(),
  update: z.unknown().optional(),
  copy: text.optional(),
  remove: z.boolean().optional(),
});

/** The top level of an overlay. The keys inside its larger sections are in `keys/`. */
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
  credentials: z.record(z.string(), credentialEntry).default({}),
  forward: forward.optional().describe("What a hosted caller's own key stands for, and the tools it gets."),
  toolsets: z.record(toolName, text).default({}).describe("Each toolset's description."),
  secrets: z.array(text).default([]).describe("Fields to redact: `Schema.property`, `operationId.field` or `*.name`."),
  notSecrets: z.array(text).default([]).describe("Fields that only look secret."),
  reviewSecrets: z
    .record(z.string(), text)
    .optional()
    .describe("Why each of these guessed secrets is doubtful. Remove an entry once it is reviewed."),
  secretText: secretText.optional(),
  truncate: z
    .record(z.string(), z.int().positive())
    .default({})
    .describe("The most characters to show of `Schema.property`."),
  errors: serverErrors.optional(),
  reasonCodes: reasonCodes.optional(),
  aliases: aliases.optional().describe("Another server's tools, actions and commands, which then work here too."),
  repairs: z.array(repair).default([]).describe("OpenAPI Overlay 1.1 actions."),
  rules: z.array(rule).default([]).describe("Decisions for many operations at once."),
  operations: z
    .record(z.string(), operationEntry)
    .describe("Every operation, by operationId, or by `METHOD /path` where the id is missing or repeated."),
  tools: z
    .record(toolName, customToolEntry)
    .default({})
    .describe("Hand-written tools, each in `src/custom/tools/<name>.ts`."),
});

export type Overlay = z.output<typeof overlaySchema>;
export type Repair = z.output<typeof repair>;
