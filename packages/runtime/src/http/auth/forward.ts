import { LRUCache } from "lru-cache";
import { type Finding, PROBE_MS, probeCredential } from "../../call/probe.ts";
import type { Caller, Runtime } from "../../call/scope.ts";
import type { Credential } from "../../contract/api.ts";
import type { CredentialValue } from "../../contract/extension.ts";
import { createSecret } from "../../host/seal.ts";
import type { Service } from "../../service/index.ts";
import { createKeyedHash } from "../../util/hash.ts";
import { own } from "../../util/paths.ts";
import { misconfigured, refuse, unavailable } from "../replies.ts";
import { type Authenticator, challenge, readAuthorization } from "./authenticator.ts";

type Verdict = Finding["verdict"];

const REMEMBERED_MS = { good: 30_000, refused: 5000 };
const MAX_REMEMBERED = 10_000;
/** Anyone can set off a probe, so their number is bounded. */
const MAX_PROBES = 256;

/** Looks where the API itself takes this credential. */
function readFromOwnPlace(request: Request, url: URL, credential: Credential): string | null {
  if (credential.type !== "key") return null;
  if (credential.in === "query") return url.searchParams.get(credential.name);
  if (credential.in !== "header") return null;
  const holdsBasicAuth = credential.name.toLowerCase() === "authorization" && readAuthorization(request, "basic");
  return holdsBasicAuth ? null : request.headers.get(credential.name);
}

/** However it arrives, one key must be one caller, and be redacted in its bare form. */
export function toBareKey(key: string, credential: Credential): string {
  if (credential.type !== "key" || !credential.prefix?.endsWith(" ")) return key;
  const hasPrefix = key.toLowerCase().startsWith(credential.prefix.toLowerCase());
  return hasPrefix ? key.slice(credential.prefix.length) : key;
}

function readKey(request: Request, url: URL, credential: Credential): string | undefined {
  const key =
    readAuthorization(request, "bearer") || readFromOwnPlace(request, url, credential) || url.searchParams.get("token");
  if (!key) return undefined;
  return toBareKey(key, credential).trim() || undefined;
}

function readBasicAuth(request: Request): CredentialValue | undefined {
  const pair = Buffer.from(readAuthorization(request, "basic") ?? "", "base64").toString();
  const colon = pair.indexOf(":");
  if (colon < 0) return undefined;
  return { username: pair.slice(0, colon), password: pair.slice(colon + 1) };
}

/** The credential that a caller's key stands for: the one that the overlay names, or the API's only one. */
function chooseCredential(runtime: Runtime): { name: string; credential: Credential } {
  const { credentials, forward } = runtime.api;
  const names = Object.keys(credentials);
  const onlyName = names.length === 1 ? names[0] : undefined;
  const name = forward?.credential ?? onlyName ?? "";
  const credential = own(credentials, name);
  if (credential) return { name, credential };
  throw misconfigured(runtime, "MCP_AUTH", "can be forward only if the overlay names a credential under `forward`");
}

/** Gives a function that asks the API about a caller's value for the credential `name`, and remembers the answer. */
function createVerifier(service: Service, name: string): (caller: Caller, value: CredentialValue) => Promise<Verdict> {
  const { log } = service.runtime;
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

  return async (caller, value) => {
    const fitsInHeader = typeof value !== "string" || /^[ -~]+$/.test(value);
    if (!fitsInHeader) return "refused";
    const known = verdicts.get(caller.id) ?? probes.get(caller.id);
    if (known) return known;
    if (probes.size >= MAX_PROBES) return "unreachable";
    const verdict = probe(caller, value).finally(() => probes.delete(caller.id));
    probes.set(caller.id, verdict);
    return verdict;
  };
}

/** Each caller brings their own key for the API, which alone can say whether it is good. */
export async function createForwardAuthenticator(service: Service): Promise<Authenticator> {
  const { api, settings, log } = service.runtime;
  const { name, credential } = chooseCredential(service.runtime);
  if (!credential.probes?.length) {
    log("warn", "keys-unchecked", { credential: name, reason: "It has no probes in the overlay." });
  }
  const scheme = credential.type === "basic" ? "Basic" : "Bearer";
  const hash = await createKeyedHash(settings.MCP_CONSENT_KEY ?? createSecret());
  const verify = createVerifier(service, name);
  const withDescription = (message: string): string => `${message} ${credential.description ?? ""}`.trim();

  function askForCredential(request: Request): Response {
    const message = withDescription(`Send your own ${api.title} credential in the header Authorization: ${scheme}.`);
    if (scheme === "Bearer" && readAuthorization(request, "basic")) {
      return refuse(403, `Basic authentication is not accepted. ${message}`);
    }
    return challenge(message, {}, scheme);
  }

  return {
    async identify(request, url) {
      const value = scheme === "Basic" ? readBasicAuth(request) : readKey(request, url, credential);
      if (!value) return askForCredential(request);
      const digest = await hash(`caller ${JSON.stringify(value)}`);
      const caller = { id: `key:${digest.slice(0, 22)}`, credentials: { [name]: value }, tools: api.forward?.tools };

      const verdict = await verify(caller, value);
      if (verdict === "good") return caller;
      if (verdict === "unreachable") return unavailable(`${api.title} could not be asked about your credential.`);
      const message = withDescription(`${api.title} does not accept this credential here.`);
      return challenge(message, scheme === "Bearer" ? { error: "invalid_token" } : {}, scheme);
    },
  };
}
