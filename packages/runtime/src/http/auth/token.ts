import { hash, timingSafeEqual } from "node:crypto";
import type { Runtime } from "../../call/scope.ts";
import { misconfigured } from "../replies.ts";
import { type Authenticator, authorization, challenge } from "./authenticator.ts";

/** Digests have one length, so a comparison does not give away the token's. */
const digestOf = (token: string): Buffer => hash("sha256", token, "buffer");

/** One static token. All who hold it are one caller. */
export function tokenAuthenticator(runtime: Runtime): Authenticator {
  const { MCP_TOKEN } = runtime.settings;
  if (!MCP_TOKEN) throw misconfigured(runtime, "MCP_TOKEN", "must be set for token authentication");
  const expected = digestOf(MCP_TOKEN.replace(/^bearer +/i, ""));
  return {
    identify(request) {
      const token = authorization(request, "bearer");
      if (!token) return challenge("Send the token in the header Authorization: Bearer <token>.");
      if (timingSafeEqual(digestOf(token), expected)) return { id: "token" };
      return challenge("The token is wrong.", { error: "invalid_token" });
    },
  };
}
