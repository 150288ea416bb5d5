import type { Plan, SendOptions } from "../contract/extension.ts";
import { Failure } from "../contract/failure.ts";
import { listPathFiles } from "../contract/path-file.ts";
import type { HttpRequest } from "../host/transport.ts";
import { deliver } from "./deliver.ts";
import type { Download } from "./files/download.ts";
import { updateKeeping } from "./keep.ts";
import { type Accepted, accept, incomplete } from "./reply/accepted.ts";
import { listAddresses } from "./reply/addresses.ts";
import { readLines } from "./reply/lines.ts";
import { redact } from "./reply/redact.ts";
import { makeCall } from "./request/build.ts";
import { CALL_DEADLINE_MS, type Scope } from "./scope.ts";

type OnItem = NonNullable<SendOptions["onItem"]>;

/** What takes the reply, if it is not simply given back. */
interface Receiver extends Pick<SendOptions, "onItem" | "until"> {
  download?: Download;
}

function audit(scope: Scope, { operation, input }: Plan, outcome: string, status?: number): void {
  scope.runtime.log("info", "write", {
    tool: scope.name,
    caller: scope.caller.id,
    route: `${operation.method} ${operation.path}`,
    path: scope.redactor.value(input.path, operation),
    outcome,
    status,
  });
}

async function sendWrite(scope: Scope, plan: Plan, request: HttpRequest, download?: Download): Promise<Accepted> {
  const { operation } = plan;
  try {
    const reply = await deliver(scope, plan, request, { overflow: download?.createOverflow(operation) });
    audit(scope, plan, "accepted", reply.status);
    scope.supervisor?.noteWrite();
    if (download) return download.accept(operation, reply);
    return redact(scope, operation, accept(scope, operation, reply));
  } catch (error) {
    if (error instanceof Failure) audit(scope, plan, error.reason, error.status);
    throw error;
  } finally {
    await scope.runtime.cache.clear();
  }
}

function mayCache({ redactor }: Scope, { operation, input, upstream }: Plan, request: HttpRequest): boolean {
  if (operation.cache === false || operation.reveal || upstream) return false;
  if (request.method !== "GET" || request.body) return false;
  return redactor.secretsIn(input, operation).length === 0;
}

async function sendRead(scope: Scope, plan: Plan, request: HttpRequest): Promise<Accepted> {
  const { operation } = plan;
  const { cache } = scope.runtime;
  const slot = mayCache(scope, plan, request) ? await cache.findSlot(scope.caller.id, request) : undefined;
  const reply = slot?.reply ?? (await deliver(scope, plan, request));
  const accepted = accept(scope, operation, reply);
  const redacted = redact(scope, operation, accepted);
  const holdsSecret = redacted !== accepted || reply.headers["set-cookie"] !== undefined;
  if (slot && !slot.reply && !holdsSecret && !reply.stopped) slot.fill(reply);
  return { ...redacted, addresses: listAddresses(scope, operation, request.url) };
}

/** An open stream is quiet for long, so only `until` and the call's own end cut it off. */
function holdOpen(scope: Scope, until: AbortSignal): Scope {
  const { runtime, signal } = scope;
  const settings = { ...runtime.settings, TIMEOUT_MS: CALL_DEADLINE_MS };
  return { ...scope, runtime: { ...runtime, settings }, signal: signal ? AbortSignal.any([signal, until]) : until };
}

async function sendStreamed(
  scope: Scope,
  plan: Plan,
  request: HttpRequest,
  onItem: OnItem,
  until?: AbortSignal,
): Promise<Accepted> {
  const { operation } = plan;
  const lines = readLines(scope.runtime.settings.MAX_RESPONSE_BYTES, (item) =>
    onItem(scope.redactor.value(item, operation)),
  );
  const reply = await deliver(until ? holdOpen(scope, until) : scope, plan, request, { onChunk: lines.write });
  if (!until?.aborted) {
    if (reply.stopped) throw incomplete(scope, operation, reply);
    lines.end();
  }
  return redact(scope, operation, { status: reply.status, headers: reply.headers, payload: { kind: "empty" } });
}

async function sendDownload(scope: Scope, plan: Plan, request: HttpRequest, download: Download): Promise<Accepted> {
  const { operation } = plan;
  const reply = await deliver(scope, plan, request, { overflow: download.createOverflow(operation) });
  return { ...download.accept(operation, reply), addresses: listAddresses(scope, operation, request.url) };
}

function dispatch(scope: Scope, plan: Plan, { onItem, until, download }: Receiver): Promise<Accepted> {
  return makeCall(scope.runtime, plan.upstream ?? scope.upstream, plan, (request) => {
    if (plan.operation.danger !== "read") return sendWrite(scope, plan, request, download);
    if (download) return sendDownload(scope, plan, request, download);
    return onItem ? sendStreamed(scope, plan, request, onItem, until) : sendRead(scope, plan, request);
  });
}

/** Sends a call that the gate has let through, and gives its reply, redacted. */
export async function send(scope: Scope, plan: Plan, receiver: Receiver = {}): Promise<Accepted> {
  if (listPathFiles(plan.input.body).length) {
    const { checkUploads } = await import("./files/upload.ts");
    await checkUploads(scope, plan.input.body);
  }
  const { keep, danger } = plan.operation;
  if (keep && danger !== "read") return updateKeeping(scope, plan, keep, (whole) => dispatch(scope, whole, receiver));
  return dispatch(scope, plan, receiver);
}
