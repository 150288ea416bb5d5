/** The endpoints that clients call. The library answers; these add what it leaves to its host. */
import { isObject } from "../../../util/json.ts";
import { limitRefreshes, MAX_CLIENT_BYTES, MAX_FORM_BYTES, readText, spend } from "./limits.ts";
import type { Provider } from "./provider.ts";
import { IDLE_MS, openRecords, whileLocked } from "./records.ts";

/** A client's own parallel requests may each refresh. After this long, a second use means that the token was copied. */
const PARALLEL_REFRESH_MS = 30_000;

export function refuseClient(status: number, error: string, description: string): Response {
  const headers = { "cache-control": "no-store", "access-control-allow-origin": "*" };
  return Response.json({ error, error_description: description }, { status, headers });
}

export async function serveMetadata(provider: Provider, request: Request): Promise<Response> {
  const response = await provider.answer("metadata", request);
  if (request.method !== "GET") return response;
  const metadata: unknown = await response.json();
  // The library's own fetch of these documents has no address guard, so it is off and `client-document.ts` does it.
  return Response.json({ ...(isObject(metadata) && metadata), client_id_metadata_document_supported: true }, response);
}

export async function serveRegistration(provider: Provider, request: Request): Promise<Response> {
  if (request.method !== "POST") return provider.answer("register", request);
  const body = await readText(request, MAX_CLIENT_BYTES);
  await spend(provider.service.runtime, "registrations");
  return provider.answer("register", request, body);
}

/** The library's codes and tokens begin with the ids of their sign-in and grant. */
function readIds(token: string): { id: string; grantId: string } {
  const [id = "", grantId = ""] = token.split(":");
  return { id, grantId };
}

/** The library takes a refresh token any number of times, until the next one is used. */
async function refreshOnce(provider: Provider, token: string, answer: () => Promise<Response>): Promise<Response> {
  const { runtime } = provider.service;
  const { id, grantId } = readIds(token);
  const spent = openRecords(runtime, "spent");
  const spentAt = await spent.get(token);
  if (!spentAt) {
    const response = await limitRefreshes(runtime, id, answer);
    if (response.ok) await spent.put(token, String(Date.now()), IDLE_MS);
    return response;
  }
  if (Date.now() - Number(spentAt) > PARALLEL_REFRESH_MS) {
    await provider.helpers.revokeGrant(grantId, id);
    runtime.log("warn", "refresh-token-reused");
  }
  return refuseClient(400, "invalid_grant", "The refresh token was already used.");
}

/** Issues, refreshes and revokes. The library reads a grant and then writes it, so each request holds the lock. */
export async function serveToken(provider: Provider, request: Request): Promise<Response> {
  if (request.method !== "POST") return provider.answer("token", request);
  const form = new URLSearchParams(await readText(request, MAX_FORM_BYTES));
  const answer = (): Promise<Response> => provider.answer("token", request, form.toString());
  const [token, another] = ["code", "refresh_token", "token"].flatMap((name) => form.getAll(name)).filter(Boolean);
  if (!token) return answer();
  if (another) return refuseClient(400, "invalid_request", "Send one code or token.");

  const isRefresh = form.get("grant_type") === "refresh_token";
  return whileLocked(provider.service, readIds(token).id, () =>
    isRefresh ? refreshOnce(provider, token, answer) : answer(),
  );
}
