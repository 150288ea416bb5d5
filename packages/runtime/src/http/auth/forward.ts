import { createHmac, randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Finding, probeCredential } from "../../call/probe.ts";
import type { Caller } from "../../call/scope.ts";
import type { Credential } from "../../contract/api.ts";
import type { CredentialValue } from "../../contract/extension.ts";
import type { Service } from "../../service/index.ts";
import { own } from "../../util/paths.ts";
import { misconfigured, refuse, unavailable } from "../replies.ts";
import { type Authenticator, authorization, challenge } from "./authenticator.ts";

type Verdict = Finding["verdict"];

const REMEMBERED_MS = { good: 30_000, refused: 5000 };
const MAX_REMEMBERED = 10_000;
/** Anyone can set off a probe, so their number and length are bounded. */
const MAX_PROBES = 256;
const PROBE_MS = 10_000;

function keyIn(request: Request, { searchParams }: URL, credential: Credential): string | undefined {
  const place = credential.type === "key" ? credential : undefined;
  const isBasic = authorization(request, "basic") !== undefined;
  const isOwnHeader = place?.in === "header" && !(isBasic && place.name.toLowerCase() === "authorization");
  const key =
    authorization(request, "bearer") ||
    (isOwnHeader && request.headers.get(place.name)) ||
    (place?.in === "query" && searchParams.get(place.name)) ||
    searchParams.get("token") ||
    "";
  // However it arrives, one key must be one caller, and be redacted in its bare form.
  const prefix = place?.prefix?.endsWith(" ") ? place.prefix.toLowerCase() : "";
  return (key.toLowerCase().startsWith(prefix) ? key.slice(prefix.length) : key).trim() || undefined;
}

function pairIn(request: Request): CredentialValue | undefined {
  const [username, ...rest] = Buffer.from(authorization(request, "basic") ?? "", "base64")
    .toString()
    .split(":");
  return username !== undefined && rest.length ? { username, password: rest.join(":") } : undefined;
}

/** Each caller brings their own key for the API, which alone can say whether it is good. */
export function forwardAuthenticator(service: Service): Authenticator {
  const { runtime } = service;
  const { api, settings, log } = runtime;
  const [only, another] = Object.keys(api.credentials);
  const name = api.forward?.credential ?? (another ? undefined : only) ?? "";
  const credential = own(api.credentials, name);
  if (!credential)
    throw misconfigured(runtime, "MCP_AUTH", "can be forward only if the overlay names a credential under `forward`");
  if (!credential.probes?.length)
    log("warn", "keys-unchecked", { credential: name, reason: "It has no probes in the overlay." });

  const scheme = credential.type === "basic" ? "Basic" : "Bearer";
  const hashKey = settings.MCP_CONSENT_KEY ?? randomBytes(32);
  const verdicts = new LRUCache<string, Verdict>({ max: MAX_REMEMBERED, ttl: REMEMBERED_MS.good });
  const probes = new Map<string, Promise<Verdict>>();

  async function probe(caller: Caller, value: CredentialValue): Promise<Verdict> {
    // Without the request's signal, since other requests may be waiting for the same verdict.
    const scope = { ...service.scope("forward", { caller }), deadline: Date.now() + PROBE_MS };
    const { verdict, detail } = await probeCredential(scope, name, value);
    if (verdict === "unreachable") log("warn", "probe-failed", { detail });
    else verdicts.set(caller.id, verdict, { ttl: REMEMBERED_MS[verdict] });
    return verdict;
  }

  function verdictOn(caller: Caller, value: CredentialValue): Verdict | Promise<Verdict> {
    const known = verdicts.get(caller.id) ?? probes.get(caller.id);
    if (known || probes.size >= MAX_PROBES) return known ?? "unreachable";
    const verdict = probe(caller, value).finally(() => probes.delete(caller.id));
    probes.set(caller.id, verdict);
    return verdict;
  }

  return {
    async identify(request, url) {
      const value = scheme === "Basic" ? pairIn(request) : keyIn(request, url, credential);
      if (!value) {
        const wanted =
          `Send your own ${api.title} credential in the header Authorization: ${scheme}. ${credential.description ?? ""}`.trim();
        const isWrongKind = scheme === "Bearer" && authorization(request, "basic");
        return isWrongKind
          ? refuse(403, `Basic authentication is not accepted. ${wanted}`)
          : challenge(wanted, {}, scheme);
      }
      const digest = createHmac("sha256", hashKey)
        .update(`caller ${JSON.stringify(value)}`)
        .digest("base64url");
      const caller = { id: `key:${digest.slice(0, 22)}`, credentials: { [name]: value }, tools: api.forward?.tools };
      const isCarriable = typeof value !== "string" || /^[ -~]+$/.test(value);
      const verdict = isCarriable ? await verdictOn(caller, value) : "refused";
      if (verdict === "good") return caller;
      if (verdict === "unreachable") return unavailable(`${api.title} could not be asked about your credential.`);
      const message = `${api.title} does not accept this credential here. ${credential.description ?? ""}`.trim();
      return challenge(message, scheme === "Bearer" ? { error: "invalid_token" } : {}, scheme);
    },
  };
}
