import { LOCAL_CALLER } from "../../call/scope.ts";
import type { Service } from "../../service/index.ts";
import { getVariableName } from "../../settings/variables.ts";
import { misconfigured } from "../replies.ts";
import { type Authenticator, chooseAuthMode } from "./authenticator.ts";
import { forwardAuthenticator } from "./forward.ts";
import { tokenAuthenticator } from "./token.ts";

export async function createAuthenticator(service: Service): Promise<Authenticator> {
  const { runtime } = service;
  const { MCP_AUTH, MCP_JWT_SECRET, MCP_ISSUER, MCP_JWKS_URL } = runtime.settings;
  // Whoever set one of these believes that the server is guarded.
  if (!MCP_AUTH && (MCP_JWT_SECRET || MCP_ISSUER || MCP_JWKS_URL)) {
    const cause = MCP_JWT_SECRET ? "MCP_JWT_SECRET" : MCP_ISSUER ? "MCP_ISSUER" : "MCP_JWKS_URL";
    throw misconfigured(
      runtime,
      "MCP_AUTH",
      `must be jwt or oauth for ${getVariableName(runtime.api, cause)} to take effect`,
    );
  }
  switch (chooseAuthMode(runtime.settings)) {
    case "none":
      return { identify: () => LOCAL_CALLER };
    case "token":
      return tokenAuthenticator(runtime);
    case "forward":
      return forwardAuthenticator(service);
    case "jwt":
    case "oauth":
      return (await import("./jwt.ts")).jwtAuthenticator(runtime);
  }
}
