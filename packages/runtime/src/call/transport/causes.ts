import { Failure, OUTCOME_UNKNOWN } from "../../contract/failure.ts";
import { MAX_HEADER_BYTES, type NoReply } from "../../host/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import { CALL_DEADLINE_MS, type Scope } from "../scope.ts";

interface Cause {
  pattern: RegExp;
  text: string;
  /** `$URL` stands for the variable that holds the API's address. */
  advice?: string;
  isTransient?: true;
}

/** The first that matches counts. */
const CAUSES: readonly Cause[] = [
  {
    pattern: /ECONNREFUSED/,
    text: "the connection was refused",
    advice: "Check that the service runs, and the port in $URL",
    isTransient: true,
  },
  { pattern: /ENOTFOUND/, text: "DNS does not know the host", advice: "Check the name in $URL" },
  {
    pattern: /EAI_AGAIN/,
    text: "the DNS lookup failed",
    advice: "Check the network and the name in $URL",
    isTransient: true,
  },
  { pattern: /ECONNRESET|EPIPE/, text: "the connection was reset", isTransient: true },
  {
    pattern: /E(HOST|NET)UNREACH|ETIMEDOUT/,
    text: "the host cannot be reached",
    advice: "Check the network and any proxy",
    isTransient: true,
  },
  // All that a Worker is told.
  {
    pattern: /^FETCH_FAILED/,
    text: "the connection failed or was lost",
    advice: "A Worker reaches only public addresses; check $URL",
    isTransient: true,
  },
  // An alert is the other side's complaint, so it is never about that side's own certificate.
  { pattern: /ALERT.*(CERTIFICATE|UNKNOWN_CA)/, text: "it demands a client certificate that it trusts" },
  {
    pattern: /ALERT_HANDSHAKE_FAILURE/,
    text: "it refused the TLS handshake. It may demand a client certificate, or share no cipher with this server",
  },
  { pattern: /ALERT/, text: "it refused the TLS handshake" },
  { pattern: /CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, text: "its TLS certificate has expired or is not yet valid" },
  { pattern: /ALTNAME/, text: "its TLS certificate is for another name", advice: "Check the host in $URL" },
  {
    pattern: /CERT|SIGNATURE/,
    text: "its TLS certificate is not trusted",
    advice: "For a private CA, set NODE_EXTRA_CA_CERTS to its PEM file",
  },
  {
    pattern: /EPROTO|SSL|TLS/,
    text: "the TLS handshake failed",
    advice: "If it speaks plain HTTP, use http:// in $URL",
  },
  { pattern: /^HPE_HEADER_OVERFLOW/, text: `the reply's headers are over ${MAX_HEADER_BYTES} bytes` },
  {
    pattern: /^HPE_INVALID_(CONSTANT|VERSION|STATUS)/,
    text: "the reply is not HTTP",
    advice: "Check the scheme and port in $URL",
  },
  { pattern: /^HPE_/, text: "the reply's headers break the rules of HTTP" },
];

/** A timer may fire a little before the clock says that it is due. */
const TIMER_SLACK_MS = 50;

/** Only the code is shown, since a system error's own text may hold a path. */
function readCode({ cause }: NoReply): string {
  if (!(cause instanceof Error && "code" in cause)) return "ECONNRESET";
  // A TLS alert that comes during a write has the code EPROTO, and its name only in the text.
  const alert = cause.code === "EPROTO" && / (alert [a-z ]+):/.exec(cause.message)?.[1];
  return alert ? `TLS_${alert.toUpperCase().replaceAll(" ", "_")}` : String(cause.code);
}

function findCause(error: NoReply): Cause | undefined {
  const code = readCode(error);
  return CAUSES.find(({ pattern }) => pattern.test(code));
}

/** Whether the same request could succeed a moment later. */
export function isTransient(error: NoReply): boolean {
  if (error.kind !== "network") return error.kind === "timeout";
  if (error.cause instanceof Failure) return false;
  return findCause(error)?.isTransient === true;
}

/** Whether it was the whole call that ran out of time. A longer `TIMEOUT_MS` would then not help. */
export function isPastDeadline({ deadline }: Scope): boolean {
  return Date.now() >= deadline - TIMER_SLACK_MS;
}

function describeTimeLimit(scope: Scope): string {
  const { api, settings } = scope.runtime;
  if (isPastDeadline(scope)) return `a whole call may take ${CALL_DEADLINE_MS / 1000} s`;
  return `${getVariableName(api, "TIMEOUT_MS")} is ${settings.TIMEOUT_MS}`;
}

/** The request that got no reply. */
export interface Unanswered {
  url: string;
  isRead: boolean;
  /** A redirect led to another origin, so the configured address is not at fault. */
  isRedirected: boolean;
}

function describeNoReply(scope: Scope, error: NoReply, { url, isRedirected }: Unanswered): string {
  if (error.kind === "cancelled") return "The call was cancelled or ran out of time.";
  const { host } = new URL(url);
  if (error.kind === "timeout") return `${host} did not answer in time (${describeTimeLimit(scope)}).`;

  const cause = findCause(error);
  const problem = `No reply from ${host} (${readCode(error)}): ${cause?.text ?? "the connection failed"}.`;
  if (!cause?.advice) return problem;
  const address = isRedirected ? "the API's redirect" : getVariableName(scope.runtime.api, "URL");
  return `${problem} ${cause.advice.replace("$URL", address)}.`;
}

/** Names the cause and, for a write, whether it may have taken effect. */
export function explainNoReply(scope: Scope, error: NoReply, request: Unanswered): Failure {
  // A custom lookup refuses an address this way.
  if (error.cause instanceof Failure) return error.cause;
  const reason = error.kind === "network" ? "network" : "timeout";
  const message = describeNoReply(scope, error, request);
  if (request.isRead) return new Failure(reason, message);
  return new Failure(reason, `${message} ${error.mayHaveArrived ? OUTCOME_UNKNOWN : "Nothing was sent."}`);
}
