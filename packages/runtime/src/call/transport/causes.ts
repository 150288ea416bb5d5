import { Failure, OUTCOME_UNKNOWN } from "../../contract/failure.ts";
import type { NoReply } from "../../host/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import type { Runtime } from "../scope.ts";

const CAUSES: readonly [code: RegExp, cause: string, isPassing: boolean][] = [
  [/ECONNREFUSED/, "the connection was refused. Check that the service runs, and the port in $URL", true],
  [/ENOTFOUND/, "DNS does not know the host. Check the name in $URL", false],
  [/EAI_AGAIN/, "the DNS lookup failed. Check the network and the name in $URL", true],
  [/ECONNRESET|EPIPE/, "the connection was reset", true],
  [/E(HOST|NET)UNREACH|ETIMEDOUT/, "the host cannot be reached. Check the network and any proxy", true],
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "its TLS certificate has expired or is not yet valid", false],
  [/ALTNAME/, "its TLS certificate is for another name. Check the host in $URL", false],
  [
    /CERT|SIGNATURE/,
    "its TLS certificate is not trusted. For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file",
    false,
  ],
  [/EPROTO|SSL|TLS/, "the TLS handshake failed. If it speaks plain HTTP, use http:// in $URL", false],
  [/^HPE_/, "the reply is not HTTP. Check the scheme and port in $URL", false],
];

function codeOf({ cause }: NoReply): string {
  return cause instanceof Error && "code" in cause ? String(cause.code) : "ECONNRESET";
}

/** Whether the same request could succeed a moment later. */
export function isTransient(error: NoReply): boolean {
  if (error.kind !== "network") return error.kind === "timeout";
  return !(error.cause instanceof Failure) && (CAUSES.find(([code]) => code.test(codeOf(error)))?.[2] ?? false);
}

/** Names the cause from its code alone, since a system error's own text may hold a path. */
export function explainNoReply({ api, settings }: Runtime, url: string, error: NoReply, isRead: boolean): Failure {
  // A custom lookup refuses an address this way.
  if (error.cause instanceof Failure) return error.cause;
  const { host } = new URL(url);
  const outcome = isRead ? "" : ` ${error.mayHaveArrived ? OUTCOME_UNKNOWN : "Nothing was sent."}`;
  if (error.kind === "cancelled") return new Failure("timeout", `The call was cancelled or ran out of time.${outcome}`);
  if (error.kind === "timeout") {
    return new Failure(
      "timeout",
      `${host} did not answer in time (${getVariableName(api, "TIMEOUT_MS")} is ${settings.TIMEOUT_MS}).${outcome}`,
    );
  }
  const code = codeOf(error);
  const cause =
    CAUSES.find(([pattern]) => pattern.test(code))?.[1].replace("$URL", getVariableName(api, "URL")) ??
    "the connection failed";
  return new Failure("network", `No reply from ${host} (${code}): ${cause}.${outcome}`);
}
