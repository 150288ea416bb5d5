// Gives a request its credential, and renews it. Each kind of credential has one provider.
/** Gives a request its credentials, and renews them. Each kind of credential is a provider in a file of its own. */
import type { Credential } from "../contract/api.ts";
import type { CredentialValue } from "../contract/extension.ts";
import { createBasicProvider } from "./basic.ts";
import { createBearerProvider, createKeyProvider } from "./key.ts";
import type { Provider, ProviderContext } from "./provider.ts";

/** `undefined` when the value is not of a shape that the credential takes. A kind that needs a library loads on first use. */
export async function createProvider(
  credential: Credential,
  value: CredentialValue,
  context: ProviderContext,
): Promise<Provider | undefined> {
  switch (credential.type) {
    case "key":
      // Hand-written settings may give an account where the API takes that or a key.
      return typeof value === "string" ? createKeyProvider(credential, value) : createBasicProvider(value);
    case "basic":
      return typeof value === "string" ? undefined : createBasicProvider(value);
    case "oauth2": {
      if (typeof value === "string") return createBearerProvider(value);
      const { createOAuthProvider } = await import("./oauth.ts");
      return createOAuthProvider(credential, value, context);
    }
  }
}
