/** A client may go by the URL of a document that describes it. Anyone can name one, so the fetch is guarded. */
import type { ClientInfo } from "@cloudflare/workers-oauth-provider";
import ipaddr from "ipaddr.js";
import * as z from "zod";
import { buildUserAgent } from "../../../call/request/build.ts";
import type { Runtime } from "../../../call/scope.ts";
import type { Lookup } from "../../../contract/extension.ts";
import { Failure } from "../../../contract/failure.ts";
import { type HttpReply, NoReply } from "../../../host/transport.ts";
import { parseJson } from "../../../util/json.ts";
import { MAX_CLIENT_BYTES } from "./limits.ts";

const LIMITS = { timeoutMs: 5000, maxBytes: MAX_CLIENT_BYTES, maxStreamBytes: MAX_CLIENT_BYTES, isRepeatable: true };
/** The only block of IPv6 that is handed out for the internet. ipaddr.js calls the unassigned rest unicast too. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

const documentSchema = z.object({
  client_id: z.string(),
  client_name: z.string().trim().min(1),
  redirect_uris: z.array(z.string()).min(1),
  token_endpoint_auth_method: z.string().default("none"),
  token_endpoint_auth_methods_supported: z.array(z.string()).default([]),
  client_secret: z.never().optional(),
});

function refuse(problem: string): never {
  throw new Failure("invalid", `The application's metadata document ${problem}.`);
}

/** One message for all of these, so that nobody learns which names exist on the server's network. */
function refuseAddress(): never {
  refuse("cannot be reached at a public address");
}

export const isDocumentUrl = (clientId: string): boolean => /^https?:/i.test(clientId);

function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  return address.range() === "unicast" && (address.kind() === "ipv4" || address.match(GLOBAL_IPV6));
}

/** Gives a lookup that answers with the checked addresses, so a name cannot resolve another way when it is dialled. */
async function pinPublicAddresses({ resolve }: Runtime, { hostname }: URL): Promise<Lookup | undefined> {
  const literal = hostname.replace(/^\[|\]$/g, "");
  if (ipaddr.isValid(literal)) return isPublic(literal) ? undefined : refuseAddress();
  if (!resolve) return undefined;

  const found = await resolve(hostname).catch(refuseAddress);
  const addresses = found.map((address) => ({ address, family: address.includes(":") ? 6 : 4 }));
  const [first] = addresses;
  if (!first || !found.every(isPublic)) refuseAddress();
  return (_hostname, { all }, done) => (all ? done(null, addresses) : done(null, first.address, first.family));
}

async function download(runtime: Runtime, url: URL): Promise<HttpReply> {
  const lookup = await pinPublicAddresses(runtime, url);
  const headers = new Map([
    ["accept", "application/json"],
    ["user-agent", buildUserAgent(runtime)],
  ]);
  try {
    return await runtime.transport.exchange({ method: "GET", url: url.href, headers }, { ...LIMITS, lookup });
  } catch (error) {
    if (error instanceof NoReply) refuseAddress();
    throw error;
  }
}

export async function fetchClientDocument(runtime: Runtime, clientId: string): Promise<ClientInfo> {
  const url = URL.parse(clientId);
  // Parsing drops dot segments and respells hosts, and the page must name the host that was asked.
  const isPlain = url?.href === clientId && !url.username && !url.password && !clientId.includes("#");
  if (!isPlain || url.protocol !== "https:" || url.pathname === "/") refuse("must have a plain https URL with a path");

  const { status, body, stopped } = await download(runtime, url);
  if (status !== 200) refuse(`was answered with the status ${status}`);
  if (stopped) refuse(`did not arrive whole, or is larger than ${MAX_CLIENT_BYTES} bytes`);
  const { data } = documentSchema.safeParse(parseJson(new TextDecoder().decode(body)));
  if (!data) refuse("must be JSON with client_id, client_name and redirect_uris, and no secret");
  if (data.client_id !== clientId) refuse("has a client_id other than its own URL");
  if (![data.token_endpoint_auth_method, ...data.token_endpoint_auth_methods_supported].includes("none")) {
    refuse("must allow the token_endpoint_auth_method none");
  }
  return {
    clientId,
    clientName: data.client_name,
    redirectUris: data.redirect_uris,
    grantTypes: ["authorization_code", "refresh_token"],
    responseTypes: ["code"],
    tokenEndpointAuthMethod: "none",
  };
}
