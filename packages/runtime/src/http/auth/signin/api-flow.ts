/** The API's own OAuth flow, in which this server is the client. */
import * as z from "zod";
import { Failure } from "../../../contract/failure.ts";
import type { OAuthClient } from "../../../credentials/oauth/client.ts";
import { type Authorization, beginAuthorization, finishAuthorization } from "../../../credentials/oauth/flows.ts";
import { createSealer, createSecret } from "../../../host/seal.ts";
import { readBrowserSecret } from "./browser.ts";
import { complete, type Decision, deny, redirect } from "./outcome.ts";
import { START_AGAIN, showProblem } from "./page.ts";
import type { Provider } from "./provider.ts";
import { openRecords, STEP_MS } from "./records.ts";
import { buildRouteUrl } from "./site.ts";

/** Kept while the person is at the API's own page. `name` is the credential's. */
interface Pending extends Decision {
  name: string;
  authorization: Authorization;
}

const createCallerId = (): string => `person:${createSecret().slice(0, 22)}`;

async function loadClient({ accounts }: Provider, name: string, callerId: string): Promise<OAuthClient> {
  const client = await accounts.loadClient(name, callerId);
  if (!client) throw new Failure("invalid", `The way of signing in has changed. ${START_AGAIN}`);
  return client;
}

export async function sendToApi(
  provider: Provider,
  name: string,
  decision: Decision,
  browser: string,
): Promise<Response> {
  const client = await loadClient(provider, name, createCallerId());
  const authorization = await beginAuthorization(client, buildRouteUrl(provider.site, "callback"));
  const pending: Pending = { ...decision, name, authorization };
  const { state, url } = authorization;
  const sealed = await createSealer(browser).seal(JSON.stringify(pending), state);
  await openRecords(provider.service.runtime, "pending").put(`${browser} ${state}`, sealed, STEP_MS);
  return redirect(url);
}

/** Works once, and only in the browser in which the person agreed. */
async function takePending({ service }: Provider, browser: string, state: string): Promise<Pending | undefined> {
  const sealed = await openRecords(service.runtime, "pending").take(`${browser} ${state}`);
  const text = sealed && (await createSealer(browser).open(sealed, state));
  // The seal vouches for the shape.
  return text ? z.custom<Pending>().parse(JSON.parse(text)) : undefined;
}

/** Where the API sends the person back. */
export async function serveCallback(provider: Provider, request: Request): Promise<Response> {
  const answer = new URL(request.url).searchParams;
  const browser = readBrowserSecret(provider.site, request);
  const pending = browser && (await takePending(provider, browser, answer.get("state") ?? ""));
  if (!pending) return showProblem(400, `This sign-in is over, or began in another browser. ${START_AGAIN}`);
  if (answer.get("error") === "access_denied") return deny(pending.asked);

  const { name, authorization } = pending;
  const callerId = createCallerId();
  const token = await finishAuthorization(await loadClient(provider, name, callerId), authorization, answer);
  return complete(provider, pending, { callerId, keys: {}, oauth: { name, token } });
}
