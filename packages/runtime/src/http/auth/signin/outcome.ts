/** The ways back to the client. */
import { type AuthRequest, authorizationErrorRedirect } from "@cloudflare/workers-oauth-provider";
import { listScopes } from "../resource.ts";
import type { Account } from "./accounts.ts";
import { cleanClientName } from "./page.ts";
import type { Provider } from "./provider.ts";

/** What the person has agreed to. */
export interface Decision {
  asked: AuthRequest;
  readOnly: boolean;
}

export function redirect(location: string): Response {
  const headers = { location, "cache-control": "no-store", "referrer-policy": "no-referrer" };
  return new Response(null, { status: 303, headers });
}

export function deny(asked: AuthRequest): Response {
  return redirect(authorizationErrorRedirect(asked, "access_denied"));
}

/** Keeps the account, and sends the client its code. */
export async function complete(provider: Provider, { asked, readOnly }: Decision, account: Account): Promise<Response> {
  const { runtime } = provider.service;
  const signIn = await provider.accounts.create(account);
  const { redirectTo } = await provider.helpers.completeAuthorization({
    request: asked,
    userId: signIn.id,
    scope: readOnly ? [runtime.settings.MCP_READ_SCOPE] : listScopes(runtime),
    props: { ...signIn, readOnly },
    metadata: {},
    revokeExistingGrants: false,
  });
  const client = await provider.helpers.describeConsent(asked);
  const fields = { client: cleanClientName(client), returnsTo: client.redirectHost, readOnly };
  runtime.log("info", "signed-in", { caller: account.callerId, ...fields });
  return redirect(redirectTo);
}
