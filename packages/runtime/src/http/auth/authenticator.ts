import type { Caller } from "../../call/scope.ts";
import type { Settings } from "../../contract/settings/table.ts";
import { refuse } from "../replies.ts";

export interface Authenticator {
  /** The caller, or the response that turns the request away. */
  identify(request: Request, url: URL): Caller | Response | Promise<Caller | Response>;
  /** Asks a read-only caller for the scope that `tool` needs. Only for tokens that have scopes. */
  requireWriteScope?(url: URL, tool: string): Response;
  /** The resource's RFC 9728 document. */
  metadata?(url: URL): Record<string, unknown> | undefined;
  /** Answers if the path is one of the authenticator's own, such as a sign-in page. */
  serve?(request: Request, path: string): Promise<Response> | undefined;
}

export function chooseAuthMode({ MCP_AUTH, MCP_TOKEN }: Settings): NonNullable<Settings["MCP_AUTH"]> {
  if (MCP_AUTH) return MCP_AUTH;
  return MCP_TOKEN ? "token" : "none";
}

/** What follows a scheme in the `Authorization` header. */
export function readAuthorization({ headers }: Request, scheme: "bearer" | "basic"): string | undefined {
  const [, given, value] = /^(\S+) +(\S.*)$/.exec(headers.get("authorization") ?? "") ?? [];
  return given?.toLowerCase() === scheme ? value : undefined;
}

export interface ChallengeParameters {
  /** Left out for a request that sent no token. */
  error?: "invalid_token" | "insufficient_scope";
  scope?: string;
  resource_metadata?: string;
}

/** RFC 6750's refusal. */
export function challenge(message: string, parameters: ChallengeParameters = {}, scheme = "Bearer"): Response {
  const pairs = Object.entries({ realm: "mcp", ...parameters }).map(
    ([name, value]) => `${name}=${JSON.stringify(value)}`,
  );
  const headers = { "www-authenticate": `${scheme} ${pairs.join(", ")}` };
  return refuse(parameters.error === "insufficient_scope" ? 403 : 401, message, { headers });
}
