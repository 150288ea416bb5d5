// Gives a request its credential, and renews it. Each kind of credential has one provider.
import { type Credential, canSignIn } from "../contract/api.ts";
import type { CredentialValue } from "../contract/extension.ts";
import { createBasicProvider } from "./basic.ts";
import { createBearerProvider, createKeyProvider } from "./key.ts";
import { keepToApi, type Provider, type ProviderContext } from "./provider.ts";

/** `undefined` when the value is not of a shape that the credential takes. A kind that needs a library loads on first use. */
export async function createProvider(
  credential: Credential,
  value: CredentialValue,
  context: ProviderContext,
): Promise<Provider | undefined> {
  switch (credential.type) {
    case "key": {
      if (typeof value === "string") return createKeyProvider(credential, value);
      // Hand-written settings may give an account where the API takes that or a key.
      if (!credential.login) return createBasicProvider(value);
      const { createLoginProvider } = await import("./session/login.ts");
      return keepToApi(createLoginProvider(credential, credential.login, value, context), context);
    }
    case "basic":
      return typeof value === "string" ? undefined : createBasicProvider(value);
    case "oauth2": {
      if (typeof value === "string") return createBearerProvider(value, credential.prefix);
      const { createOAuthProvider } = await import("./oauth/provider.ts");
      const provider = createOAuthProvider(credential, value, context);
      // A client's own token serves each server that the document lists for the API, as a key does.
      return "grant" in value ? keepToApi(provider, context) : provider;
    }
  }
}

/** For a credential that no setting gives: a person's saved sign-in, or the session of a caller who ran the login. */
export async function findHeldProvider(
  name: string,
  credential: Credential,
  caller: { id: string; mayUseSavedSignIn: boolean },
  context: ProviderContext,
): Promise<Provider | undefined> {
  if (credential.type === "key") {
    const session = context.tokens.sessions.get(caller.id);
    if (credential.in !== "cookie" || !session?.getCookie(credential.name)) return undefined;
    return keepToApi({ attach: (request) => session.attach(request) }, context);
  }
  if (credential.type !== "oauth2" || !canSignIn(credential) || !caller.mayUseSavedSignIn) return undefined;
  const { createSavedProvider, SignInFile } = await import("./oauth/saved.ts");
  const isSaved = (await new SignInFile(name, credential, context).file.read()) !== undefined;
  return isSaved ? keepToApi(createSavedProvider(name, credential, context), context) : undefined;
}
