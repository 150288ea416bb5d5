/** A person's sign-in, which `auth login` saves and which every server that they run shares. */
import * as z from "zod";
import type { OAuthCredential } from "../../contract/credentials.ts";
import { Failure } from "../../contract/failure.ts";
import { PrivateFile } from "../../host/node/private-file.ts";
import { parseJson } from "../../util/json.ts";
import { valueAt } from "../../util/paths.ts";
import { describeLoginCommand } from "../choice.ts";
import type { Provider, ProviderContext } from "../provider.ts";
import type { Token } from "../tokens.ts";
import { loadClient, type OAuthClient } from "./client.ts";
import { OAuthFailure } from "./endpoint.ts";
import { refresh } from "./flows.ts";
import { createTokenProvider } from "./provider.ts";

const VERSION = 1;

const savedSchema = z.object({
  version: z.literal(VERSION),
  /** The API's base URL. The tokens go to no other. */
  url: z.string(),
  clientId: z.string().optional(),
  /** The refresh token goes only to the provider that gave it, whatever the settings say later. */
  urls: z.object({ tokenUrl: z.string(), refreshUrl: z.string().optional(), revocationUrl: z.string().optional() }),
  token: z.object({ value: z.string(), renewAt: z.number(), refreshToken: z.string().optional() }),
});

export type SavedSignIn = z.output<typeof savedSchema>;

/** The file of one credential at one base URL. */
export class SignInFile {
  readonly file: PrivateFile;
  readonly #credential: OAuthCredential;
  readonly #context: ProviderContext;

  constructor(name: string, credential: OAuthCredential, context: ProviderContext) {
    this.file = new PrivateFile(context.env, `${context.api.name}-mcp`, `${name} ${context.baseUrl}`);
    this.#credential = credential;
    this.#context = context;
  }

  async read(): Promise<SavedSignIn | undefined> {
    const text = await this.file.read();
    if (text === undefined) return undefined;
    const value = parseJson(text);
    const { data } = savedSchema.safeParse(value);
    if (data) return data.url === this.#context.baseUrl ? data : undefined;
    const isNewer = Number(valueAt(value, ["version"])) > VERSION;
    throw this.#askToSignIn(
      isNewer ? "A newer version of this server saved the sign-in." : "The saved sign-in is damaged.",
    );
  }

  /** Only while the file is locked. */
  write({ id, urls }: OAuthClient, token: Token): Promise<void> {
    const saved = savedSchema.parse({ version: VERSION, url: this.#context.baseUrl, clientId: id, urls, token });
    return this.file.write(`${JSON.stringify(saved, null, 2)}\n`);
  }

  /** The client that a sign-in was given to. */
  async loadClient({ urls, clientId }: SavedSignIn): Promise<OAuthClient> {
    return { ...(await loadClient(this.#credential, this.#context, urls)), id: clientId };
  }

  /** Gives a token other than `spent`. Of all servers that need one, the first refreshes and the others read its result. */
  async obtain(spent: Token | undefined): Promise<Token> {
    const isUsable = ({ token }: SavedSignIn): boolean => token.value !== spent?.value && token.renewAt > Date.now();
    const before = await this.read();
    if (before && isUsable(before)) return before.token;
    return this.file.whileLocked(async () => {
      const saved = await this.read();
      if (!saved) throw this.#askToSignIn("Nobody is signed in.");
      if (isUsable(saved)) return saved.token;
      if (!saved.token.refreshToken) throw this.#askToSignIn("The sign-in has expired.");
      const client = await this.loadClient(saved);
      const token = await refresh(client, saved.token.refreshToken).catch((error: unknown) => {
        if (!(error instanceof OAuthFailure) || error.answered >= 500) throw error;
        throw this.#askToSignIn(`The sign-in could not be renewed. ${error.message}`);
      });
      await this.write(client, token);
      return token;
    });
  }

  #askToSignIn(problem: string): Failure {
    return new Failure("unauthorized", `${problem}\nTo sign in, run: ${describeLoginCommand(this.#context.api)}`);
  }
}

export function createSavedProvider(name: string, credential: OAuthCredential, context: ProviderContext): Provider {
  const file = new SignInFile(name, credential, context);
  const slot = context.tokens.getSlot(credential);
  const provider = createTokenProvider(credential, context, slot, (spent) => file.obtain(spent));
  return {
    ...provider,
    async attach(request) {
      // Another process may have refreshed, or the person may have signed in as someone else.
      slot.keepOnly((await file.read())?.token.value);
      return provider.attach(request);
    },
  };
}
