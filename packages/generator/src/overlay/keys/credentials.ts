import * as z from "zod";
import { text, toolName, variable } from "./common.ts";

/** An entry under `credentials`. */
export const credentialEntry = z.strictObject({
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

export const forward = z.strictObject({ credential: text, tools: z.array(toolName).optional() });

export type CredentialEntry = z.output<typeof credentialEntry>;
