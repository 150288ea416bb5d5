import { LRUCache } from "lru-cache";
import type { Caller } from "../../../call/scope.ts";
import type { CredentialValue } from "../../../contract/extension.ts";
import type { Service } from "../../../service/index.ts";
import { type Account, listCredentials, type SignIn } from "./accounts.ts";
import type { Provider } from "./provider.ts";
import { createToolChooser } from "./tools.ts";

type Credentials = Record<string, CredentialValue>;

const PER_SIGN_IN = { maxSize: 10_000, sizeCalculation: () => 1, ttl: 3_600_000 };

/** Gives a function that finds who has an access token, or `undefined` if it opens no sign-in. */
export function createCallerFinder(
  service: Service,
): (provider: Provider, token: string) => Promise<Caller | undefined> {
  const chooseTools = createToolChooser(service);
  /** By sign-in. What a login gives is cached under the very object that holds its user and password. */
  const logins = new LRUCache<string, Credentials>(PER_SIGN_IN);

  async function openAccount({ accounts }: Provider, signIn: SignIn): Promise<Account | undefined> {
    const account = await accounts.read(signIn);
    if (!account) return undefined;
    const isDue = account.oauth !== undefined && account.oauth.token.renewAt <= Date.now();
    const wasRefused = service.runtime.tokens.refusedCallers.delete(account.callerId);
    return isDue || wasRefused ? accounts.renew(signIn, account) : account;
  }

  function getCredentials({ id }: SignIn, account: Account): Credentials {
    const credentials = listCredentials(account);
    if (Object.values(credentials).every((value) => typeof value === "string")) return credentials;
    if (!logins.has(id)) logins.set(id, credentials);
    return logins.get(id) ?? credentials;
  }

  return async (provider, token) => {
    const access = await provider.validate(token);
    const account = access && (await openAccount(provider, access.signIn));
    if (!account) return undefined;
    const { signIn, scopes } = access;
    const credentials = getCredentials(signIn, account);
    return {
      id: account.callerId,
      credentials,
      readOnly: signIn.readOnly || !scopes.includes(service.runtime.settings.MCP_WRITE_SCOPE),
      tools: await chooseTools(Object.keys(credentials)),
    };
  };
}
