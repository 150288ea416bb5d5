import { type CredentialPair, encodeBasic } from "../settings/credentials.ts";
import { type Provider, withHeader } from "./provider.ts";

/** A user and password, sent with every request. */
export function createBasicProvider(pair: CredentialPair): Provider {
  return { attach: (request) => withHeader(request, "authorization", `Basic ${encodeBasic(pair)}`) };
}
