import { createProviderContext } from "../../call/authenticate.ts";
import type { Scope } from "../../call/scope.ts";
import { type Credential, canSignIn, type OAuthCredential } from "../../contract/credentials.ts";
import { describeLoginCommand } from "../../credentials/choice.ts";
import { SignInFile } from "../../credentials/oauth/saved.ts";
import { describeCredentialVariables } from "../../settings/credentials.ts";
import { own } from "../../util/paths.ts";

/** It holds no secret. */
export interface Status {
  name: string;
  state: "set" | "unset" | "signed-in" | "signed-out" | "expired";
  message: string;
  file?: string;
}

async function findSignInStatus(scope: Scope, name: string, credential: OAuthCredential): Promise<Status> {
  const signIn = new SignInFile(name, credential, createProviderContext(scope));
  const advice = `Run: ${describeLoginCommand(scope.runtime.api)}`;
  const saved = await signIn.read();
  if (!saved) return { name, state: "signed-out", message: `Not signed in. ${advice}` };

  const { refreshToken, renewAt } = saved.token;
  const file = signIn.file.path;
  if (!refreshToken && renewAt <= Date.now()) return { name, state: "expired", message: `Expired. ${advice}`, file };
  let lifetime = "It renews itself.";
  if (!refreshToken) {
    const end = new Date(renewAt);
    lifetime = Number.isNaN(end.getTime()) ? "It has no stated end." : `It ends at ${end.toISOString()}.`;
  }
  return { name, state: "signed-in", message: `Signed in. ${lifetime} The tokens are in ${file}.`, file };
}

export async function findStatus(scope: Scope, name: string, credential: Credential): Promise<Status> {
  const value = own(scope.upstream.credentials, name);
  const variables = describeCredentialVariables(credential);
  const overridesSignIn = typeof value === "string" || (value !== undefined && "grant" in value);
  if (credential.type === "oauth2" && canSignIn(credential) && !overridesSignIn) {
    const status = await findSignInStatus(scope, name, credential);
    if (status.state !== "signed-out" || !value) return status;
  }
  if (value) return { name, state: "set", message: "Set in the settings." };
  return { name, state: "unset", message: `Not set. It takes ${variables}.` };
}
