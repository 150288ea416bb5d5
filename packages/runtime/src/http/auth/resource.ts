/** What a server that takes OAuth tokens tells clients about getting one. */
import { getOAuthProtectedResourceMetadataUrl } from "@modelcontextprotocol/server";
import type { Runtime } from "../../call/scope.ts";
import { type ChallengeParameters, challenge } from "./authenticator.ts";

/** Empty where the write scope is `*`, which lets any token do everything. */
export function listScopes({ settings }: Runtime): string[] {
  if (settings.MCP_WRITE_SCOPE === "*") return [];
  return [...new Set([settings.MCP_READ_SCOPE, settings.MCP_WRITE_SCOPE])];
}

export function challengeForResource(
  runtime: Runtime,
  resource: string,
  message: string,
  parameters: ChallengeParameters = {},
): Response {
  const scopes = listScopes(runtime);
  return challenge(message, {
    ...parameters,
    // A client may ask its issuer for exactly these, so the read scope is named beside the write scope.
    ...(scopes.length > 0 && { scope: scopes.join(" ") }),
    resource_metadata: getOAuthProtectedResourceMetadataUrl(new URL(resource)),
  });
}

/** The RFC 9728 document. */
export function describeResource(runtime: Runtime, resource: string, issuer: string): Record<string, unknown> {
  return {
    resource,
    resource_name: runtime.api.title,
    authorization_servers: /^https?:/.test(issuer) ? [issuer] : undefined,
    scopes_supported: listScopes(runtime),
    bearer_methods_supported: ["header"],
  };
}
