/** The page on which a person lets a client act for them, and its form. */
import { AuthorizationError, type AuthRequest, authorizationErrorRedirect } from "@cloudflare/workers-oauth-provider";
import { createSealer, createSecret } from "../../../host/seal.ts";
import type { Account } from "./accounts.ts";
import { sendToApi } from "./api-flow.ts";
import { readBrowserSecret, withBrowserSecret } from "./browser.ts";
import { fetchClientDocument, isDocumentUrl } from "./client-document.ts";
import { MAX_FORM_BYTES, readText, spend } from "./limits.ts";
import { type Field, type Method, readKeys } from "./method.ts";
import { complete, deny, redirect } from "./outcome.ts";
import { labelField, START_AGAIN, showProblem, showSignIn } from "./page.ts";
import type { Provider } from "./provider.ts";
import { buildRouteUrl } from "./site.ts";

/** Only a page that this browser was shown for this very request has it. */
function prove(browser: string, asked: AuthRequest): Promise<string> {
  return createSealer(browser).sign(JSON.stringify(asked));
}

/** The form posts to the page's own address, so nothing is stored for a page that is only looked at. */
async function readAuthRequest({ site, helpers }: Provider, { search }: URL): Promise<AuthRequest | Response> {
  try {
    const asked = await helpers.parseAuthRequest(new Request(buildRouteUrl(site, "authorize") + search));
    if (asked.codeChallenge) return asked;
    // The library waives it for a client with a secret.
    return redirect(authorizationErrorRedirect(asked, "invalid_request", "PKCE with S256 is required."));
  } catch (error) {
    if (!(error instanceof AuthorizationError)) throw error;
    if (error.redirectTo) return redirect(error.redirectTo);
    const advice = "Remove this server from the application, and add it again.";
    return showProblem(400, `The application's request is not accepted: ${error.description}. ${advice}`);
  }
}

/** A client that names neither scope leaves the choice to the person. */
function isHeldToReads({ service }: Provider, { scope }: AuthRequest): boolean {
  const { READ_ONLY, MCP_READ_SCOPE, MCP_WRITE_SCOPE } = service.runtime.settings;
  return READ_ONLY || (scope.includes(MCP_READ_SCOPE) && !scope.includes(MCP_WRITE_SCOPE));
}

/** Gives the account, or what to tell the person. */
async function checkKeys(
  { service, accounts }: Provider,
  fields: readonly Field[],
  form: URLSearchParams,
): Promise<Account | { status: number; problem: string }> {
  const { api, sealer } = service.runtime;
  const keys = readKeys(form, fields);
  const values = Object.values(keys);
  if (!values.length) return { status: 400, problem: "Nothing was filled in." };
  if (values.some((value) => typeof value === "string" && !/^[ -~]+$/.test(value))) {
    return { status: 400, problem: "That has a character that no key has. Copy the key again." };
  }

  // Signing in again with the same keys gives no new rate limit.
  const digest = await sealer.sign(`signin ${JSON.stringify(keys)}`);
  const account = { callerId: `person:${digest.slice(0, 22)}`, keys };
  const fault = await accounts.findFault(account);
  if (!fault) return account;
  if (fault.verdict === "unreachable") {
    return { status: 503, problem: `${api.title} could not be asked. Try again shortly.` };
  }
  const field = fields.length > 1 && fields.find(({ name }) => name === fault.name);
  const subject = field ? `the key under “${labelField(field)}”` : "this";
  return { status: 400, problem: `${api.title} does not accept ${subject}. It may be mistyped or of another kind.` };
}

async function showPage(provider: Provider, method: Method, request: Request): Promise<Response> {
  const { service, site, storage, helpers } = provider;
  const url = new URL(request.url);
  const clientId = url.searchParams.get("client_id") ?? "";
  if (isDocumentUrl(clientId)) {
    await spend(service.runtime, "lookups");
    await storage.addClient(await fetchClientDocument(service.runtime, clientId));
  }
  const asked = await readAuthRequest(provider, url);
  if (asked instanceof Response) return asked;

  const browser = readBrowserSecret(site, request) ?? createSecret();
  const page = await showSignIn(service.runtime, 200, {
    client: await helpers.describeConsent(asked),
    method,
    proof: await prove(browser, asked),
    readOnly: isHeldToReads(provider, asked) && "forced",
  });
  return withBrowserSecret(site, browser, page);
}

async function takeForm(provider: Provider, method: Method, request: Request): Promise<Response> {
  const { service, site, helpers } = provider;
  const form = new URLSearchParams(await readText(request, MAX_FORM_BYTES));
  const asked = await readAuthRequest(provider, new URL(request.url));
  if (asked instanceof Response) return asked;
  const browser = readBrowserSecret(site, request);
  const proof = form.get("proof");
  if (!browser || proof !== (await prove(browser, asked))) {
    return showProblem(403, `The form was not opened in this browser, or its cookie is blocked. ${START_AGAIN}`);
  }
  if (form.get("approve") !== "true") return deny(asked);

  await spend(service.runtime, "attempts");
  const isForced = isHeldToReads(provider, asked);
  const decision = { asked, readOnly: isForced || form.has("read_only") };
  if (method.kind === "oauth") return sendToApi(provider, method.name, decision, browser);

  const checked = await checkKeys(provider, method.fields, form);
  if ("callerId" in checked) return complete(provider, decision, checked);
  return showSignIn(service.runtime, checked.status, {
    client: await helpers.describeConsent(asked),
    method,
    proof,
    readOnly: isForced ? "forced" : decision.readOnly,
    problem: checked.problem,
  });
}

export async function serveAuthorize(provider: Provider, method: Method, request: Request): Promise<Response> {
  if (request.method === "GET") return showPage(provider, method, request);
  if (request.method === "POST") return takeForm(provider, method, request);
  return new Response(null, { status: 405, headers: { allow: "GET, POST" } });
}
