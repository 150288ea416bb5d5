import * as z from "zod";
import { createProviderContext } from "../../../call/authenticate.ts";
import { type Finding, PROBE_MS } from "../../../call/probe.ts";
import { resolveBaseUrl } from "../../../call/request/build.ts";
import type { Scope } from "../../../call/scope.ts";
import { judgeCredential } from "../../../call/trial.ts";
import type { CredentialValue } from "../../../contract/extension.ts";
import { loadClient, type OAuthClient } from "../../../credentials/oauth/client.ts";
import { OAuthFailure } from "../../../credentials/oauth/endpoint.ts";
import { refresh } from "../../../credentials/oauth/flows.ts";
import type { Token } from "../../../credentials/tokens.ts";
import { createSealer, createSecret } from "../../../host/seal.ts";
import type { Service } from "../../../service/index.ts";
import { own } from "../../../util/paths.ts";
import { IDLE_MS, openRecords, type Records, STEP_MS, whileLocked } from "./records.ts";

const pairSchema = z.object({ username: z.string(), password: z.string(), grant: z.literal("password").optional() });

const accountSchema = z.object({
  callerId: z.string(),
  /** What the person typed, by the credential's name. */
  keys: z.record(z.string(), z.union([z.string(), pairSchema])),
  /** What the API's OAuth flow gave. */
  oauth: z
    .object({
      name: z.string(),
      token: z.object({ value: z.string(), renewAt: z.number(), refreshToken: z.string().optional() }),
    })
    .optional(),
});

/** One person's credentials for the API. */
export type Account = z.output<typeof accountSchema>;

/**
 * What opens an account. The library keeps it encrypted under the client's own tokens, and those only as hashes, so
 * the store alone opens nothing and the server has no key to keep.
 */
export interface SignIn {
  id: string;
  secret: string;
}

export function listCredentials({ keys, oauth }: Account): Record<string, CredentialValue> {
  return oauth ? { ...keys, [oauth.name]: oauth.token.value } : keys;
}

/** The provider has turned down this person's token, and not the server's own client or the moment. */
function isFinal(error: unknown): boolean {
  if (!(error instanceof OAuthFailure)) return false;
  return error.answered < 500 && error.answered !== 429 && error.code !== "invalid_client";
}

export class Accounts {
  readonly #service: Service;
  readonly #records: Records;

  constructor(service: Service) {
    this.#service = service;
    this.#records = openRecords(service.runtime, "account");
  }

  /** The account lasts as long as its code, unless `prolong` follows. */
  async create(account: Account): Promise<SignIn> {
    const signIn = { id: crypto.randomUUID(), secret: createSecret() };
    await this.#write(signIn, account, STEP_MS);
    return signIn;
  }

  async read({ id, secret }: SignIn): Promise<Account | undefined> {
    const sealed = await this.#records.get(id);
    const text = sealed && (await createSealer(secret).open(sealed, this.#describeUse()));
    return text ? accountSchema.parse(JSON.parse(text)) : undefined;
  }

  /** Only while the sign-in is locked. */
  prolong(signIn: SignIn, account: Account): Promise<void> {
    return this.#write(signIn, account, IDLE_MS);
  }

  async remove(id: string): Promise<void> {
    await this.#records.take(id);
  }

  /** The first of an account's credentials that the API refuses, or cannot be asked about. */
  async findFault(account: Account): Promise<(Finding & { name: string }) | undefined> {
    const credentials = listCredentials(account);
    const scope = { ...this.#createScope(account.callerId, credentials), deadline: Date.now() + PROBE_MS };
    for (const [name, value] of Object.entries(credentials)) {
      const finding = await judgeCredential(scope, name, value);
      if (!finding || finding.verdict === "good") continue;
      if (finding.verdict === "unreachable") scope.runtime.log("warn", "probe-failed", { detail: finding.detail });
      return { ...finding, name };
    }
    return undefined;
  }

  /** This server, as a client of the API's OAuth provider. `undefined` if the overlay has no such credential. */
  async loadClient(name: string, callerId: string): Promise<OAuthClient | undefined> {
    const credential = own(this.#service.runtime.api.credentials, name);
    if (credential?.type !== "oauth2") return undefined;
    return loadClient(credential, createProviderContext(this.#createScope(callerId)));
  }

  /**
   * For an account whose token is due, or which the API has refused. Gives it renewed, or ends it. Of all requests that
   * come with the same `stale` account, the first refreshes and the others read its result.
   */
  renew(signIn: SignIn, stale: Account): Promise<Account | undefined> {
    return whileLocked(this.#service, signIn.id, async () => {
      const account = await this.read(signIn);
      if (!account || account.oauth?.token.value !== stale.oauth?.token.value) return account;
      const renewed = await this.#askApi(account);
      if (renewed) {
        await this.prolong(signIn, renewed);
        return renewed;
      }
      await this.remove(signIn.id);
      this.#service.runtime.log("info", "signed-out", { caller: account.callerId, reason: "refused by the API" });
      return undefined;
    });
  }

  async #askApi(account: Account): Promise<Account | undefined> {
    const { oauth, callerId } = account;
    if (oauth?.token.refreshToken) {
      const token = await this.#refresh(oauth.name, callerId, oauth.token.refreshToken);
      return token && { ...account, oauth: { ...oauth, token } };
    }
    if (oauth && oauth.token.renewAt <= Date.now()) return undefined;
    const fault = await this.findFault(account);
    return fault?.verdict === "refused" ? undefined : account;
  }

  async #refresh(name: string, callerId: string, refreshToken: string): Promise<Token | undefined> {
    const client = await this.loadClient(name, callerId);
    try {
      return client && (await refresh(client, refreshToken));
    } catch (error) {
      if (isFinal(error)) return undefined;
      throw error;
    }
  }

  #createScope(id: string, credentials: Record<string, CredentialValue> = {}): Scope {
    return this.#service.scope("signin", { caller: { id, credentials } });
  }

  /** A credential goes only to the API that it was given for, whatever the settings say later. */
  #describeUse(): string {
    const { runtime } = this.#service;
    return `account for ${resolveBaseUrl(runtime, runtime.upstream)}`;
  }

  async #write({ id, secret }: SignIn, account: Account, ttlMs: number): Promise<void> {
    const sealed = await createSealer(secret).seal(JSON.stringify(account), this.#describeUse());
    await this.#records.put(id, sealed, ttlMs);
  }
}
