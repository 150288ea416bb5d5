// Finds out who is calling, in the way that `MCP_AUTH` names.
import { LOCAL_CALLER, type Runtime } from "../../call/scope.ts";
import type { Service } from "../../service/index.ts";
import { getVariableName } from "../../settings/variables.ts";
import { misconfigured } from "../replies.ts";
import { type Authenticator, chooseAuthMode } from "./authenticator.ts";
import { createForwardAuthenticator } from "./forward.ts";
import { createTokenAuthenticator } from "./token.ts";

const JWT_SETTINGS = ["MCP_JWT_SECRET", "MCP_ISSUER", "MCP_JWKS_URL"] as const;

/** Whoever set one of these believes that the server is guarded. */
function refuseUnusedJwtSettings(runtime: Runtime): void {
  const { api, settings } = runtime;
  const given = JWT_SETTINGS.find((name) => settings[name]);
  if (!given || settings.MCP_AUTH) return;
  throw misconfigured(runtime, "MCP_AUTH", `must be jwt or oauth for ${getVariableName(api, given)} to take effect`);
}

export async function createAuthenticator(service: Service): Promise<Authenticator> {
  const { runtime } = service;
  refuseUnusedJwtSettings(runtime);
  switch (chooseAuthMode(runtime.settings)) {
    case "none":
      return { identify: () => LOCAL_CALLER };
    case "token":
      return createTokenAuthenticator(runtime);
    case "forward":
      return createForwardAuthenticator(service);
    case "signin": {
      const { createSignInAuthenticator } = await import("./signin/index.ts");
      return createSignInAuthenticator(service);
    }
    case "jwt":
    case "oauth": {
      const { createJwtAuthenticator } = await import("./jwt.ts");
      return createJwtAuthenticator(runtime);
    }
  }
}
