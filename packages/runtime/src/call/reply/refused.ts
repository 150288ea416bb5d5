import { Failure, OUTCOME_UNKNOWN, type Reason } from "../../contract/failure.ts";
import type { Route } from "../../contract/operation.ts";
import { type Choice, describeChoice, whatToSet } from "../../credentials/choice.ts";
import type { HttpReply } from "../../host/node/transport.ts";
import { getVariableName } from "../../settings/variables.ts";
import { toJson } from "../../util/json.ts";
import { cutText } from "../../util/text.ts";
import type { Scope } from "../scope.ts";
import { retryAfterMs } from "../transport/retry.ts";
import { decodePayload } from "./payload.ts";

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

function explanationOf({ redactor }: Scope, route: Route, reply: HttpReply): string {
  const payload = decodePayload(reply);
  if (payload.kind === "json") return toJson(redactor.value(payload.value, route));
  if (payload.kind !== "text") return "";
  const text = redactor.document(payload.text, route);
  const isHtml = reply.headers["content-type"]?.includes("html");
  return (isHtml ? text.replace(/<(style|script)\b[^<]*|<[^<>]*>/gi, " ") : text).replace(/\s+/g, " ").trim();
}

function credentialAdvice(scope: Scope, choice: Choice, status: number): string | undefined {
  const sent = describeChoice(scope, choice);
  if (sent)
    return status === 401
      ? `The API did not accept ${sent}; check that it is current and of the right kind.`
      : `The request used ${sent}.`;
  const { api } = scope.runtime;
  // A document that declares no security for an operation is often wrong about it.
  const variables = whatToSet(api, choice);
  if (variables) return `No credential was sent. Set ${variables}.`;
  return status === 401 ? "No credential was sent, as the overlay gives this operation none." : undefined;
}

function adviceFor(scope: Scope, route: Route, choice: Choice, reply: HttpReply): string | undefined {
  const { status, headers } = reply;
  const isRead = route.danger === "read";
  const waitMs = retryAfterMs(reply);
  const wait = waitMs === undefined ? undefined : `Try again in ${Math.ceil(waitMs / 1000)} s.`;
  if (status < 400) {
    const redirect = `It redirects to ${cutText(scope.redactor.text(headers.location ?? "nowhere"), 200)}, which was not followed.`;
    const advice = `${redirect} Check that ${getVariableName(scope.runtime.api, "URL")} is the API's final address.`;
    return !isRead && status === 302 ? `${advice} ${OUTCOME_UNKNOWN}` : advice;
  }
  if (status === 401 || status === 403) return wait ?? credentialAdvice(scope, choice, status);
  if (status === 404) return route.path.includes("{") ? "Check the ids in the call." : undefined;
  if (status === 413) return "Send less.";
  if (status === 429) return wait ?? "Wait before trying again.";
  if (status < 500) return undefined;
  return isRead ? (wait ?? "Try again later.") : OUTCOME_UNKNOWN;
}

/** Turns a reply that is no success into the status, the upstream's explanation and what to do next. */
export function refusedBy(scope: Scope, route: Route, choice: Choice, reply: HttpReply): Failure {
  const { api } = scope.runtime;
  const { status } = reply;
  const explanation = explanationOf(scope, route, reply);
  const hint = [...(route.errors ?? []), ...(api.errors ?? [])].find(
    (entry) =>
      (entry.status ?? status) === status && explanation.toLowerCase().includes(entry.contains?.toLowerCase() ?? ""),
  )?.hint;
  const advice = hint && status === 404 ? undefined : adviceFor(scope, route, choice, reply);
  const answer = `${api.title} answered ${status}${explanation ? `: ${cutText(explanation, MAX_EXPLANATION)}` : "."}`;
  const reason = REASONS[status] ?? (status >= 400 && status < 500 ? "invalid" : "server");
  return new Failure(reason, [answer, advice, hint].filter(Boolean).join("\n"), status);
}
