import { OAUTH_FLOWS } from "@opmint/runtime/contract";
import * as z from "zod";
import { field, text, toolName, variable } from "./common.ts";

const headerName = text.regex(/^[\w!#$%&'*+.^`|~-]+$/, "this cannot name a header");
const path = text.regex(/^\//, "start it with /");
const url = (description: string): z.ZodOptional<z.ZodString> => text.optional().describe(description);
const parameterValue = z.union([z.string(), z.number(), z.boolean()]);

const oauth = z.strictObject({
  flows: z
    .array(z.enum(OAUTH_FLOWS))
    .min(1)
    .optional()
    .describe("Left out, the document's and those that the URLs imply."),
  issuer: url("Its metadata gives the URLs that are left out."),
  authorizationUrl: url("For the authorization-code flow. Each URL may be relative to the API's."),
  deviceUrl: url("For the device flow."),
  tokenUrl: url("The token endpoint."),
  refreshUrl: url("Where tokens are refreshed, if not at the token endpoint."),
  revocationUrl: url("Where `auth logout` revokes the tokens."),
  clientId: text.optional().describe("The client's id when its variable is unset."),
  clientAuth: z
    .enum(["header", "form"])
    .optional()
    .describe("Where the client's id and secret go. Left out, both are tried."),
  parameters: z
    .record(z.string(), z.union([parameterValue, z.array(parameterValue)]))
    .optional()
    .describe("Sent with the scopes, such as `audience` or `resource`."),
  redirectUri: text
    .regex(/^http:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?(\/|$)/, "use http://127.0.0.1 or http://localhost")
    .optional()
    .describe("Where `auth login` listens. Without a port, it takes a free one."),
});

const login = z.strictObject({
  operation: text.describe("An operationId, or `METHOD /path`, which the document need not have."),
  format: z.enum(["json", "form", "multipart", "basic"]).optional().describe("Left out, that of the operation's body."),
  username: field.optional().describe("The body's field for the user; `username` unless given."),
  password: field.optional().describe("The body's field for the password; `password` unless given."),
  body: z.record(z.string(), z.unknown()).optional().describe("More fields to send."),
  token: field.optional().describe("The reply's field that holds the token. A cookie needs none."),
  tokenHeader: headerName.optional().describe("The reply's header that holds the token."),
  expired: z
    .array(z.int().min(400).max(499))
    .optional()
    .describe("The statuses that call for a new login: 401, and for a cookie also 403, unless given."),
});

const csrf = z.strictObject({
  header: headerName.describe("The header that repeats the token."),
  cookie: text.optional().describe("The cookie that holds it."),
  field: field.optional().describe("The field that holds it, in the reply to the login or to `page`."),
  page: path.optional().describe("A path that gives the token, read before the login."),
});

/** An entry under `credentials`. */
export const credentialEntry = z.strictObject({
  scheme: z.string().min(1).optional().describe("A security scheme of the document."),
  type: z
    .enum(["bearer", "basic", "header", "query", "cookie", "oauth2"])
    .optional()
    .describe("In place of `scheme`: declares a credential that the document lacks."),
  name: text.optional().describe("The name of that header, query key or cookie."),
  env: z
    .union([variable, z.tuple([variable, variable])])
    .optional()
    .describe("The variable; for basic auth or a login, user and password."),
  aliases: z.array(variable).optional().describe("Other variables that may hold it."),
  prefix: z.string().optional().describe("Sent before the value, such as `token `."),
  scopes: z.array(text).optional().describe("Asked for with OAuth 2."),
  oauth: oauth.optional().describe("How OAuth 2 tokens are obtained. It adds to what the document says."),
  login: login.optional().describe("The request that exchanges a user and password for this token or cookie."),
  csrf: csrf.optional().describe("The CSRF token that a session must send."),
  description: text.optional().describe("What it is and where to get it."),
  probes: z
    .array(z.strictObject({ method: text.default("GET"), path: text, status: z.array(z.int()).default([200]) }))
    .optional()
    .describe("Requests that change nothing, with the statuses that a good value gets."),
  toolsetsAlone: z.array(toolName).optional().describe("The default toolsets when no other credential is set."),
});

export const forward = z.strictObject({ credential: text, tools: z.array(toolName).optional() });

export type CredentialEntry = z.output<typeof credentialEntry>;
export type LoginEntry = z.output<typeof login>;
