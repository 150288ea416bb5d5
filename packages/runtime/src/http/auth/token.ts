import type { Runtime } from "../../call/scope.ts";
import { misconfigured } from "../replies.ts";
import { type Authenticator, challenge, readAuthorization } from "./authenticator.ts";
import { createKeyedHash } from "./digest.ts";

/** One static token. All who hold it are one caller. */
export async function createTokenAuthenticator(runtime: Runtime): Promise<Authenticator> {
  const { MCP_TOKEN } = runtime.settings;
  if (!MCP_TOKEN) throw misconfigured(runtime, "MCP_TOKEN", "must be set for token authentication");
  // Hashes under a random key are compared, so the time that a comparison takes says nothing about the token.
  const hash = await createKeyedHash();
  const expected = await hash(MCP_TOKEN.replace(/^bearer +/i, ""));
  return {
    async identify(request) {
      const token = readAuthorization(request, "bearer");
      if (!token) return challenge("Send the token in the header Authorization: Bearer <token>.");
      if ((await hash(token)) === expected) return { id: "token" };
      return challenge("The token is wrong.", { error: "invalid_token" });
    },
  };
}
