import { addCookie } from "../call/request/headers.ts";
import { percentEncode } from "../call/request/styles.ts";
import type { Scope } from "../call/scope.ts";
import type { Api } from "../contract/api.ts";
import type { Plan, Upstream } from "../contract/extension.ts";
import type { Auth } from "../contract/operation.ts";
import type { HttpRequest } from "../host/transport.ts";
import { describeCredentialVariables, encodeBasic } from "../settings/credentials.ts";
import { own, valueAt } from "../util/paths.ts";

/** What a call may authenticate with, and the one alternative that it does. A retry never chooses again. */
export interface Choice {
  alternatives: Auth;
  chosen: readonly string[];
  /** The variable that messages name in place of the overlay's. */
  from?: string | undefined;
  /** The caller's own user and password, which stand in for any credential. */
  basic?: { username: string; password: string };
}

export function choose(alternatives: Auth, { credentials, credentialsFrom }: Upstream): Choice {
  const isSet = (names: readonly string[]): boolean =>
    names.length > 0 && names.every((name) => own(credentials, name));
  return { alternatives, chosen: alternatives.find(isSet) ?? [], from: credentialsFrom };
}

export function chooseFor({ operation, input }: Plan, upstream: Upstream): Choice {
  const { username, password } = input.basic ?? {};
  if (typeof username === "string") {
    return {
      alternatives: [],
      chosen: [],
      basic: { username, password: typeof password === "string" ? password : "" },
    };
  }
  const [, special] =
    Object.entries(operation.authWith ?? {}).find(([name]) => {
      const place = own(operation.arguments, name);
      return place && valueAt(input, place) !== undefined;
    }) ?? [];
  return choose(special ?? operation.auth ?? [], upstream);
}

function nameAll(api: Api, names: readonly string[]): string {
  return names
    .map((name) => own(api.credentials, name))
    .map((credential) => credential && describeCredentialVariables(credential))
    .join(" with ");
}

/** How to supply what is missing, or `undefined` if the call takes no credential. */
export function whatToSet(api: Api, { alternatives, from }: Choice): string | undefined {
  const options = alternatives.filter((names) => names.length).map((names) => nameAll(api, names));
  return options.length ? (from ?? [...new Set(options)].join(", or ")) : undefined;
}

/** The chosen credential's name, never its value. `undefined` if none is sent. */
export function describeChoice({ runtime, caller }: Scope, { chosen, basic, from }: Choice): string | undefined {
  if (basic) return "the user name and password given";
  if (!chosen.length) return undefined;
  return caller.credentials ? "your own key" : (from ?? nameAll(runtime.api, chosen));
}

export async function withCredentials(
  scope: Scope,
  upstream: Upstream,
  choice: Choice,
  request: HttpRequest,
): Promise<HttpRequest> {
  const headers = new Map(request.headers);
  let { url } = request;
  if (choice.basic) headers.set("authorization", `Basic ${encodeBasic(choice.basic)}`);
  for (const name of choice.chosen) {
    const credential = own(scope.runtime.api.credentials, name);
    const value = own(upstream.credentials, name);
    if (!credential || !value) continue;
    if (credential.type === "oauth2") {
      const token =
        typeof value === "string" ? value : await (await import("./oauth.ts")).accessToken(scope, credential, value);
      headers.set("authorization", `Bearer ${token}`);
    } else if (typeof value !== "string") {
      headers.set("authorization", `Basic ${encodeBasic(value)}`);
    } else if (credential.type === "key") {
      const { prefix = "" } = credential;
      // People paste a key with its prefix as often as without.
      const key = /\s$/.test(prefix) && value.toLowerCase().startsWith(prefix.toLowerCase()) ? value : prefix + value;
      if (credential.in === "header") headers.set(credential.name.toLowerCase(), key);
      else if (credential.in === "cookie") addCookie(headers, `${credential.name}=${key}`);
      else url += `${url.includes("?") ? "&" : "?"}${percentEncode(credential.name)}=${percentEncode(key)}`;
    }
  }
  return { ...request, url, headers };
}
