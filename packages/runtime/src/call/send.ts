import type { Plan, SendOptions, Upstream } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import type { Keep, WireInput } from "../contract/operation.ts";
import { type Choice, chooseFor, withCredentials } from "../credentials/choice.ts";
import type { HttpReply, HttpRequest } from "../host/transport.ts";
import { isObject, toJson } from "../util/json.ts";
import { findList } from "../util/list.ts";
import { own } from "../util/paths.ts";
import { type Accepted, accept, incomplete, redact } from "./reply/accepted.ts";
import { readLines } from "./reply/lines.ts";
import { refusedBy } from "./reply/refused.ts";
import { buildRequest } from "./request/build.ts";
import type { Scope } from "./scope.ts";
import { transmit } from "./transport/retry.ts";

async function dropOAuthTokens({ credentials }: Upstream, { chosen }: Choice, scope: Scope): Promise<boolean> {
  const names = chosen.filter((name) => scope.runtime.api.credentials[name]?.type === "oauth2");
  if (!names.length) return false;
  const { forgetToken } = await import("../credentials/oauth.ts");
  return names.filter((name) => forgetToken(credentials[name])).length > 0;
}

/** Gives a successful reply, still raw, or throws. */
async function deliver(
  scope: Scope,
  plan: Plan,
  request: HttpRequest,
  onChunk?: (chunk: Buffer) => void,
): Promise<HttpReply> {
  const { operation, input, upstream = scope.upstream } = plan;
  const isRead = operation.danger === "read";
  const choice = chooseFor(plan, upstream);
  const handling = { isRead, onChunk, lookup: upstream.lookup, followRedirects: upstream.followRedirects };
  const once = async (): Promise<HttpReply> =>
    transmit(scope, await withCredentials(scope, upstream, choice, request), handling);
  let reply = await once();
  if (reply.status === 401 && (await dropOAuthTokens(upstream, choice, scope)) && isRead) reply = await once();
  // 303 is how HTTP says that a write is done and its result is elsewhere.
  if (reply.status < 300 || reply.status === 304 || (reply.status === 303 && !isRead)) return reply;
  scope.redactor.hide(scope.redactor.secretsIn(input, operation));
  throw refusedBy(scope, operation, choice, reply);
}

const requestFor = (scope: Scope, plan: Plan): Promise<HttpRequest> =>
  buildRequest(scope.runtime, plan.upstream ?? scope.upstream, plan);

export function fieldsToKeep({ operation: { keep }, input: { body } }: Plan): string[] {
  return keep?.fields.filter((field) => !isObject(body) || own(body, field) === undefined) ?? [];
}

/** Reads past the cache and before redaction: a stale or redacted value would be written back. */
async function withKeptFields(scope: Scope, plan: Plan, { from, match }: Keep): Promise<WireInput> {
  const fields = fieldsToKeep(plan);
  const { path = {}, body } = plan.input;
  if (!fields.length) return plan.input;
  const read = { ...plan, operation: from, input: { path } };
  const { payload } = accept(scope, from, await deliver(scope, read, await requestFor(scope, read)));
  const value = payload.kind === "json" ? payload.value : undefined;
  const current = match
    ? findList(value)?.items.find((item) => isObject(item) && String(own(item, match)) === String(own(path, match)))
    : value;
  if (!isObject(current)) {
    const problem = match
      ? `${from.name} has no entry with ${match} ${toJson(own(path, match))}`
      : `${from.name} gave no object`;
    throw new Failure(match ? "not-found" : "malformed", `Nothing was changed: ${problem}.`);
  }
  const kept = fields
    .map((field) => [field, own(current, field)])
    .filter(([, held]) => held !== undefined && held !== null);
  return { ...plan.input, body: { ...Object.fromEntries(kept), ...(isObject(body) ? body : {}) } };
}

async function sendWrite(scope: Scope, plan: Plan): Promise<Accepted> {
  const { operation } = plan;
  const { log, cache } = scope.runtime;
  const input = operation.keep ? await withKeptFields(scope, plan, operation.keep) : plan.input;
  const request = await requestFor(scope, { ...plan, input });
  const audit = (outcome: string, status?: number): void => {
    const path = scope.redactor.value(input.path, operation);
    log("info", "write", {
      tool: scope.name,
      caller: scope.caller.id,
      route: `${operation.method} ${operation.path}`,
      path,
      outcome,
      status,
    });
  };
  try {
    const reply = await deliver(scope, plan, request);
    audit("accepted", reply.status);
    return redact(scope, operation, accept(scope, operation, reply));
  } catch (error) {
    if (error instanceof Failure) audit(error.reason, error.status);
    throw error;
  } finally {
    await cache.clear();
  }
}

async function sendRead(scope: Scope, plan: Plan): Promise<Accepted> {
  const { operation, input } = plan;
  const request = await requestFor(scope, plan);
  const mayCache =
    operation.cache !== false && operation.method === "GET" && !request.body && !plan.upstream && !operation.reveal;
  const slot =
    mayCache && !scope.redactor.secretsIn(input, operation).length
      ? await scope.runtime.cache.slotFor(scope.caller.id, request)
      : undefined;
  const reply = slot?.reply ?? (await deliver(scope, plan, request));
  const accepted = accept(scope, operation, reply);
  const redacted = redact(scope, operation, accepted);
  if (!slot?.reply && redacted === accepted && !reply.stopped && !reply.headers["set-cookie"]) slot?.fill(reply);
  return redacted;
}

async function sendStreamed(scope: Scope, plan: Plan, onItem: (item: unknown) => void): Promise<Accepted> {
  const { operation } = plan;
  const lines = readLines(scope.runtime.settings.MAX_RESPONSE_BYTES, (item) =>
    onItem(scope.redactor.value(item, operation)),
  );
  const reply = await deliver(scope, plan, await requestFor(scope, plan), lines.write);
  if (reply.stopped) throw incomplete(scope, operation, reply);
  lines.end();
  return { status: reply.status, headers: reply.headers, payload: { kind: "empty" } };
}

/** Sends a call that the gate has let through, and gives its reply, redacted. */
export function send(scope: Scope, plan: Plan, { onItem }: Pick<SendOptions, "onItem"> = {}): Promise<Accepted> {
  if (plan.operation.danger !== "read") return sendWrite(scope, plan);
  return onItem ? sendStreamed(scope, plan, onItem) : sendRead(scope, plan);
}
