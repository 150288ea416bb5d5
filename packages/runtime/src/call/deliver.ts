import type { Plan } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import { chooseFor } from "../credentials/choice.ts";
import type { ExchangeOptions, HttpReply, HttpRequest } from "../host/transport.ts";
import { getVariableName } from "../settings/variables.ts";
import { addHeldCredentials, CallCredentials, hideObtainedSecrets } from "./authenticate.ts";
import { keepCallerCookies } from "./caller-session.ts";
import { reportsFailure } from "./reply/flag.ts";
import { refusedBy } from "./reply/refused.ts";
import type { Scope } from "./scope.ts";
import { type FinalReply, transmit } from "./transport/retry.ts";

const RENEWED =
  "The credential may have expired. A write is never repeated by itself; the same call again gets a new one.";

function isSuccess(status: number, isRead: boolean): boolean {
  // 303 is how HTTP says that a write is done and its result is elsewhere.
  return status < 300 || status === 304 || (status === 303 && !isRead);
}

/** The other origin never saw the credential, so its refusal says nothing about that. */
function explainRefusalElsewhere({ runtime: { api }, redactor }: Scope, origin: string, status: number): Failure {
  const message = [
    `${api.title} redirected to ${redactor.text(origin)}, which answered ${status}.`,
    "No credential follows a redirect to another origin.",
    `If the API has moved there, set ${getVariableName(api, "URL")} to its new address.`,
  ];
  return new Failure(status === 401 ? "unauthorized" : "forbidden", message.join(" "), status);
}

/** Sends a request with its credentials. Gives a successful reply, still raw, or throws. */
export async function deliver(
  scope: Scope,
  plan: Plan,
  request: HttpRequest,
  { onChunk, overflow }: Pick<ExchangeOptions, "onChunk" | "overflow"> = {},
): Promise<HttpReply> {
  const { operation, input, upstream = scope.upstream } = plan;
  const isRead = operation.danger === "read";
  hideObtainedSecrets(scope);
  const choice = await addHeldCredentials(scope, upstream, chooseFor(plan, upstream));
  const credentials = new CallCredentials(scope, upstream, choice);
  const options = { isRead, onChunk, overflow, lookup: upstream.lookup, followRedirects: upstream.followRedirects };

  let beganSession = false;

  async function sendOnce(): Promise<FinalReply> {
    const reply = await transmit(scope, await credentials.attach(request), options);
    if (reply.redirectedTo) return reply;
    credentials.observe(reply);
    if (upstream === scope.upstream) beganSession = await keepCallerCookies(scope, operation, request, reply);
    return reply;
  }

  let reply = await sendOnce();
  const isRenewed = reply.status >= 400 && !reply.redirectedTo && credentials.renew(reply.status);
  if (isRenewed && isRead) reply = await sendOnce();
  const { status, redirectedTo } = reply;
  // A login form answers with a redirect.
  const isAccepted = isSuccess(status, isRead) || (beganSession && status === 302);
  if (isAccepted && !reportsFailure(operation, reply)) return reply;

  scope.redactor.hide(scope.redactor.secretsIn(input, operation));
  if (redirectedTo && (status === 401 || status === 403)) throw explainRefusalElsewhere(scope, redirectedTo, status);
  const failure = refusedBy(scope, operation, choice, reply);
  if (isRenewed && !isRead) failure.message += `\n${RENEWED}`;
  throw failure;
}
