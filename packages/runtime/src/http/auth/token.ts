import { type Runtime, TOKEN_CALLER } from "../../call/scope.ts";
import { createSecret } from "../../host/seal.ts";
import { createKeyedHash } from "../../util/hash.ts";
import { misconfigured } from "../replies.ts";
import { type Authenticator, challenge, readAuthorization } from "./authenticator.ts";

/** One static token. */
export async function createTokenAuthenticator(runtime: Runtime): Promise<Authenticator> {
  const { MCP_TOKEN } = runtime.settings;
  if (!MCP_TOKEN) throw misconfigured(runtime, "MCP_TOKEN", "must be set for token authentication");
  // Hashes under a random key are compared, so the time that a comparison takes says nothing about the token.
  const hash = await createKeyedHash(createSecret());
  const expected = await hash(MCP_TOKEN.replace(/^bearer +/i, ""));
  return {
    async identify(request) {
      const token = readAuthorization(request, "bearer");
      if (!token) return challenge("Send the token in the header Authorization: Bearer <token>.");
      if ((await hash(token)) === expected) return TOKEN_CALLER;
      return challenge("The token is wrong.", { error: "invalid_token" });
    },
  };
}
