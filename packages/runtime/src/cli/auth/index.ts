// The `auth` commands: a person signs in once, and every server that they run uses that sign-in.
import { createProviderContext } from "../../call/authenticate.ts";
import { LOCAL_CALLER, type Scope } from "../../call/scope.ts";
import { canSignIn, type OAuthCredential } from "../../contract/credentials.ts";
import { Failure } from "../../contract/failure.ts";
import { loadClient } from "../../credentials/oauth/client.ts";
import { revoke } from "../../credentials/oauth/flows.ts";
import { SignInFile } from "../../credentials/oauth/saved.ts";
import type { ProviderContext } from "../../credentials/provider.ts";
import { startService } from "../../service/start.ts";
import { describeCredentialVariables } from "../../settings/credentials.ts";
import { toJson } from "../../util/json.ts";
import { own } from "../../util/paths.ts";
import { EXIT, EXIT_BY_OUTCOME, UsageError } from "../exit.ts";
import { forCommands, type Server } from "../server.ts";
import { print, remark } from "../terminal.ts";
import { type LoginOptions, signIn } from "./login.ts";
import { findStatus } from "./status.ts";

interface SignInTarget {
  name: string;
  credential: OAuthCredential;
  context: ProviderContext;
  file: SignInFile;
}

/** The credentials that a person can sign in to, or the one that is named. */
function listTargets(scope: Scope, wanted: string | undefined): SignInTarget[] {
  const context = createProviderContext(scope);
  const targets: SignInTarget[] = [];
  for (const [name, credential] of Object.entries(scope.runtime.api.credentials)) {
    if (credential.type !== "oauth2" || !canSignIn(credential)) continue;
    targets.push({ name, credential, context, file: new SignInFile(name, credential, context) });
  }
  if (wanted === undefined || !targets.length) return targets;
  const named = targets.filter(({ name }) => name === wanted);
  if (named.length) return named;
  const names = targets.map(({ name }) => name).join(", ");
  throw new UsageError(`There is no sign-in named ${JSON.stringify(wanted)}. Use one of: ${names}.`);
}

function explainNoSignIn({ runtime: { api } }: Scope): UsageError {
  const variables = Object.values(api.credentials).map(describeCredentialVariables);
  const advice = variables.length
    ? `Set ${variables.join(", or ")}.`
    : "Declare one under `credentials` in the overlay.";
  return new UsageError(`This server has no OAuth flow that a person signs in with. ${advice}`);
}

/** Runs a command with the server's settings, and gives its exit code. */
async function runWithScope({ api, extension }: Server, run: (scope: Scope) => Promise<number>): Promise<number> {
  const service = await startService(forCommands(api, process.env), extension, process.env);
  const scope = service.scope("auth", { caller: LOCAL_CALLER });
  try {
    return await run(scope);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    remark(`error: ${scope.redactor.text(error.message)}`);
    return EXIT_BY_OUTCOME[error.reason];
  } finally {
    await service.close();
  }
}

export function logIn(server: Server, wanted: string | undefined, options: LoginOptions): Promise<number> {
  return runWithScope(server, async (scope) => {
    const [target] = listTargets(scope, wanted);
    if (!target) throw explainNoSignIn(scope);
    const { name, credential, context, file } = target;
    const client = await loadClient(credential, context);
    const token = await signIn(client, options);
    await file.file.whileLocked(() => file.write(client, token));
    print(`Signed in to ${context.baseUrl}. The tokens are in ${file.file.path}.`);

    if (!token.refreshToken && token.renewAt < Number.MAX_SAFE_INTEGER) {
      remark("The provider gave no refresh token, so the sign-in will expire. The scope offline_access may get one.");
    }
    const configured = own(scope.upstream.credentials, name);
    const isOverridden = typeof configured === "string" || (configured !== undefined && "grant" in configured);
    if (isOverridden) remark(`The settings give ${name} a value, which is used in place of this sign-in.`);
    return EXIT.ok;
  });
}

/** The file goes even if the provider cannot be reached. Tells what became of the tokens. */
async function endSignIn({ file, context }: SignInTarget): Promise<string> {
  const signedOut = `Signed out of ${context.baseUrl}.`;
  const byHand = "To end the tokens, remove the application's access in your account there.";
  try {
    const saved = await file.read();
    const isRevoked = saved !== undefined && (await revoke(await file.loadClient(saved), saved.token));
    return isRevoked ? `${signedOut} The tokens are revoked.` : `${signedOut} The provider cannot revoke. ${byHand}`;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const [cause] = context.redact(error.message, []).split("\n");
    return `${signedOut} The tokens were not revoked. ${cause}\n${byHand}`;
  } finally {
    await file.file.remove();
  }
}

export function logOut(server: Server, wanted: string | undefined): Promise<number> {
  return runWithScope(server, async (scope) => {
    const outcomes: string[] = [];
    for (const target of listTargets(scope, wanted)) {
      const { file } = target.file;
      if ((await file.read()) !== undefined) outcomes.push(await file.whileLocked(() => endSignIn(target)));
    }
    print(outcomes.join("\n") || "Nobody is signed in.");
    return EXIT.ok;
  });
}

/** Sends nothing. Fails when the server has no credential at all. */
export function showStatus(server: Server, isJson: boolean): Promise<number> {
  return runWithScope(server, async (scope) => {
    const { api } = scope.runtime;
    const context = createProviderContext(scope);
    const credentials = await Promise.all(
      Object.entries(api.credentials).map(([name, credential]) => findStatus(scope, name, credential)),
    );
    const ok = credentials.some(({ state }) => state === "set" || state === "signed-in");
    if (isJson) {
      print(toJson({ ok, url: context.baseUrl, credentials }));
    } else {
      print([`API: ${context.baseUrl}`, ...credentials.map(({ name, message }) => `${name}: ${message}`)].join("\n"));
      if (!credentials.length) remark("This server declares no credential.");
    }
    return ok ? EXIT.ok : EXIT.failed;
  });
}
