import { type Api, canSignIn } from "../contract/api.ts";
import type { Plan, Upstream } from "../contract/extension.ts";
import type { Auth } from "../contract/operation.ts";
import { type CredentialPair, describeCredentialVariables } from "../settings/credentials.ts";
import { own, valueAt } from "../util/paths.ts";

/** What a call may authenticate with, and the one alternative that it does. A retry never chooses again. */
export interface Choice {
  alternatives: Auth;
  chosen: readonly string[];
  /** Those of the chosen that no setting gives: a saved sign-in, or the caller's own session. */
  held?: readonly string[];
  /** The variable that messages name in place of the overlay's. */
  from?: string | undefined;
  /** The caller's own user and password, which stand in for any credential. */
  basic?: CredentialPair;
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
  for (const [argument, auth] of Object.entries(operation.authWith ?? {})) {
    const place = own(operation.arguments, argument);
    const isGiven = place !== undefined && valueAt(input, place) !== undefined;
    if (isGiven) return choose(auth, upstream);
  }
  return choose(operation.auth ?? [], upstream);
}

function describeAlternative(api: Api, names: readonly string[]): string {
  return names
    .map((name) => own(api.credentials, name))
    .map((credential) => credential && describeCredentialVariables(credential))
    .join(" with ");
}

export const describeLoginCommand = ({ name }: Api): string => `${name}-mcp auth login`;

/** How to supply what is missing, or `undefined` if the call takes no credential. */
export function whatToSet(api: Api, { alternatives, from }: Choice): string | undefined {
  const options = alternatives.filter((names) => names.length).map((names) => describeAlternative(api, names));
  if (!options.length) return undefined;
  if (from) return from;
  const credentials = alternatives.flat().flatMap((name) => own(api.credentials, name) ?? []);
  if (credentials.some(canSignIn)) options.push(`have the person run \`${describeLoginCommand(api)}\``);
  const takesCookie = credentials.some((credential) => credential.type === "key" && credential.in === "cookie");
  if (takesCookie) options.push("call the tool that logs in");
  return [...new Set(options)].join(", or ");
}

/** The part of a call's scope that tells whose credentials it has. */
interface Holder {
  runtime: { api: Api };
  caller: { credentials?: Upstream["credentials"] };
}

/** The chosen credential's name, never its value. `undefined` if none is sent. */
export function describeChoice({ runtime, caller }: Holder, { chosen, held, basic, from }: Choice): string | undefined {
  if (basic) return "the user name and password given";
  if (!chosen.length) return undefined;
  const heldType = held?.[0] && own(runtime.api.credentials, held[0])?.type;
  if (heldType === "oauth2") return `the sign-in from \`${describeLoginCommand(runtime.api)}\``;
  if (heldType) return "the session from your login";
  if (caller.credentials) return "your own key";
  return from ?? describeAlternative(runtime.api, chosen);
}
