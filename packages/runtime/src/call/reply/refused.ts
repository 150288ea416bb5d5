import { Failure, OUTCOME_UNKNOWN, type Reason } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import { type Choice, describeChoice, whatToSet } from "../../credentials/choice.ts";
import type { HttpReply } from "../../host/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import { toJson } from "../../util/json.ts";
import { cutText } from "../../util/text.ts";
import type { Scope } from "../scope.ts";
import { formatHeaders, pickHeaders } from "./headers.ts";
import { decodePayload } from "./payload.ts";
import { redactHeaders, redactText } from "./redact.ts";
import { findWaitMs } from "./wait.ts";

const REASONS: Partial<Record<number, Reason>> = {
  401: "unauthorized",
  403: "forbidden",
  404: "not-found",
  408: "timeout",
  410: "not-found",
  413: "too-large",
  429: "rate-limit",
};

const MAX_EXPLANATION = 1500;
const HTML_MARKUP = /<(style|script)\b[^<]*|<[^<>]*>/gi;

/** What the upstream said, redacted and on one line. */
function readExplanation({ redactor }: Scope, route: Route, reply: HttpReply): string {
  const payload = decodePayload(reply);
  if (payload.kind === "json") return toJson(redactor.value(payload.value, route));
  if (payload.kind !== "text") return "";
  const isCut = reply.stopped || payload.isBrokenJson;
  const whole = isCut ? redactor.dropUnfinishedSecret(payload.text, route) : payload.text;
  const text = redactText(redactor, route, whole);
  const isHtml = reply.headers["content-type"]?.includes("html");
  const prose = isHtml ? text.replace(HTML_MARKUP, " ") : text;
  return prose.replace(/\s+/g, " ").trim();
}

/** The overlay's hint for this status and text. */
function findHint({ runtime }: Scope, route: Route, status: number, explanation: string): string | undefined {
  const hints = [...(route.errors ?? []), ...(runtime.api.errors ?? [])];
  const text = explanation.toLowerCase();
  const fitting = hints.filter((hint) => hint.status === undefined || hint.status === status);
  return fitting.find(({ contains = "" }) => text.includes(contains.toLowerCase()))?.hint;
}

function adviseOnCredential(scope: Scope, choice: Choice, status: number): string | undefined {
  const sent = describeChoice(scope, choice);
  if (sent) {
    return status === 401
      ? `The API did not accept ${sent}; check that it is current and of the right kind.`
      : `The request used ${sent}.`;
  }
  const { api } = scope.runtime;
  // A document that declares no security for an operation is often wrong about it.
  const variables = whatToSet(api, choice);
  if (variables) return `No credential was sent. Set ${variables}.`;
  return status === 401 ? "No credential was sent, as the overlay gives this operation none." : undefined;
}

function advise(scope: Scope, route: Route, choice: Choice, reply: HttpReply): string | undefined {
  const { status, headers } = reply;
  const isRead = route.danger === "read";
  const waitMs = findWaitMs(reply);
  const wait = waitMs === undefined ? undefined : `Try again in ${Math.ceil(waitMs / 1000)} s.`;
  if (status < 300) return undefined;
  if (status < 400) {
    const { location = "nowhere" } = redactHeaders(scope.redactor, route, headers);
    const redirect = `It redirects to ${cutText(location, 200)}, which was not followed.`;
    const advice = `${redirect} Check that ${getVariableName(scope.runtime.api, "URL")} is the API's final address.`;
    return !isRead && status === 302 ? `${advice} ${OUTCOME_UNKNOWN}` : advice;
  }
  if (status === 401 || status === 403) return wait ?? adviseOnCredential(scope, choice, status);
  if (status === 404) return route.path.includes("{") ? "Check the ids in the call." : undefined;
  if (status === 413) return "Send less.";
  if (status === 429) return wait ?? "Wait before trying again.";
  if (status < 500) return undefined;
  return isRead ? (wait ?? "Try again later.") : OUTCOME_UNKNOWN;
}

/** The advice has the wait and a redirect's target, and an `ETag` helps only after a conflict. */
function describeHeaders({ redactor }: Scope, route: Route, { status, headers }: HttpReply): string {
  const picked = pickHeaders(route, redactHeaders(redactor, route, headers));
  if (status >= 500 || status === 429) picked.delete("retry-after");
  if (status >= 300 && status < 400) picked.delete("location");
  if (status !== 409 && status !== 412) picked.delete("etag");
  return cutText(formatHeaders(picked), MAX_EXPLANATION);
}

function findReason(status: number): Reason {
  const isRefusal = status < 300 || (status >= 400 && status < 500);
  return REASONS[status] ?? (isRefusal ? "invalid" : "server");
}

/** Turns a reply that is no success into the status, the upstream's explanation and what to do next. */
export function refusedBy(scope: Scope, route: Route, choice: Choice, reply: HttpReply): Failure {
  const { api } = scope.runtime;
  const { status } = reply;
  const explanation = readExplanation(scope, route, reply);
  const hint = findHint(scope, route, status, explanation);
  const advice = hint && status === 404 ? undefined : advise(scope, route, choice, reply);
  const verdict = status < 300 ? `${status}, but reports a failure` : status;
  const answer = `${api.title} answered ${verdict}${explanation ? `: ${cutText(explanation, MAX_EXPLANATION)}` : "."}`;
  const lines = [answer, advice, hint, describeHeaders(scope, route, reply)];
  return new Failure(findReason(status), lines.filter(Boolean).join("\n"), status);
}
