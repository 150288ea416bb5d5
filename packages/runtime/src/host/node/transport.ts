import type { ClientRequest, IncomingMessage, RequestOptions } from "node:http";
import { valueAt } from "../../util/paths.ts";
import {
  type ExchangeOptions,
  type HttpReply,
  type HttpRequest,
  isStreamedBody,
  MAX_HEADER_BYTES,
  NoReply,
  type StreamedBody,
} from "../transport.ts";
import type { HttpProxy } from "./proxy.ts";
import { readBody } from "./reply.ts";

const PROXY_VARIABLES = { http: ["http_proxy", "HTTP_PROXY"], https: ["https_proxy", "HTTPS_PROXY"] };
/** Errors that can only come before there is a connection. */
const CONNECT_ERRORS: readonly unknown[] = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];
/** These send a request again by themselves when a pooled connection drops, even if it has arrived. */
const POOL_REPEATS_REQUESTS = "deno" in process.versions || "bun" in process.versions;
/** It has its own limit on headers, and throws when it is given one. */
const IS_WORKERD = "WebSocketPair" in globalThis;

const usesTls = (url: string): boolean => url.startsWith("https:");

async function findProxy(url: string): Promise<HttpProxy | undefined> {
  const variables = PROXY_VARIABLES[usesTls(url) ? "https" : "http"];
  const variable = variables.find((name) => process.env[name]?.trim());
  if (!variable) return undefined;
  const { resolveProxy } = await import("./proxy.ts");
  return resolveProxy(url, variable);
}

function open({ method, url, headers, body }: HttpRequest, options: ExchangeOptions, proxy?: HttpProxy): ClientRequest {
  const allHeaders = Object.fromEntries(headers);
  if (body !== undefined)
    allHeaders["content-length"] = String(isStreamedBody(body) ? body.size : Buffer.byteLength(body));
  const settings: RequestOptions = { method, headers: allHeaders };
  if (!IS_WORKERD) settings.maxHeaderSize = MAX_HEADER_BYTES;
  if (options.lookup) settings.lookup = options.lookup;
  // A pooled connection would also skip this call's own lookup.
  if (options.lookup || (POOL_REPEATS_REQUESTS && !options.isRepeatable)) settings.agent = false;
  const http = process.getBuiltinModule(usesTls(url) ? "node:https" : "node:http");
  return http.request(url, { ...settings, ...options.certificate, ...proxy?.options });
}

/**
 * Gives a function that tells whether the connection is still being opened. That takes an event which says so: workerd
 * reports nothing about its sockets, and silence proves nothing.
 */
function watchConnection(outgoing: ClientRequest, isTls: boolean, proxy?: HttpProxy): () => boolean {
  let isOpening: boolean | undefined;
  outgoing.once("socket", (socket) => {
    // A tunnel is handed over open, with the TLS handshake still to come.
    const awaitsHandshake = isTls && proxy?.wasDialled() === true;
    isOpening = !outgoing.reusedSocket && (socket.connecting || awaitsHandshake);
    if (!isOpening) return;
    socket.once(isTls ? "secureConnect" : "connect", () => {
      isOpening = false;
    });
  });
  return () => isOpening ?? proxy?.wasDialled() ?? false;
}

function awaitResponse(
  outgoing: ClientRequest,
  isTls: boolean,
  interrupted: AbortSignal,
  proxy?: HttpProxy,
): Promise<IncomingMessage> {
  const isOpening = watchConnection(outgoing, isTls, proxy);
  return new Promise((resolve, reject) => {
    const fail = (kind: NoReply["kind"], cause?: unknown): void => {
      const neverLeft = isOpening() || CONNECT_ERRORS.includes(valueAt(cause, ["code"]));
      reject(new NoReply(kind, !neverLeft, cause));
    };
    interrupted.addEventListener("abort", () => fail(interrupted.reason));
    proxy?.watch(outgoing, (failure) => fail("network", failure));
    outgoing.on("error", (error) => fail("network", error));
    const failOnClose = (): void => fail("network");
    outgoing.on("close", failOnClose);
    outgoing.on("response", (response) => {
      // Every request closes in the end, and an error is costly to make.
      outgoing.off("close", failOnClose);
      // Whoever reads the body learns of its errors; without a listener, an early one would end the process.
      response.on("error", () => {});
      resolve(response);
    });
  });
}

/** Reads a chunk only when the last one has left. A failure reaches the caller as the request's own. */
async function writeBody(outgoing: ClientRequest, body: StreamedBody, onProgress: () => void): Promise<void> {
  let wake = (): void => {};
  // A request that is destroyed before it has a socket never calls back.
  outgoing.once("close", () => wake());
  try {
    for await (const chunk of body.read()) {
      if (outgoing.destroyed) return;
      await new Promise<void>((resolve) => {
        wake = resolve;
        outgoing.write(chunk, () => resolve());
      });
      onProgress();
    }
    outgoing.end();
  } catch (error) {
    outgoing.destroy(error instanceof Error ? error : undefined);
  }
}

/**
 * Node's transport. It uses `node:http` because `fetch` cannot tell whether a failed request left the machine, cannot
 * pin the address dialled and refuses a GET with a body.
 */
export async function exchange(request: HttpRequest, options: ExchangeOptions): Promise<HttpReply> {
  // A proxy resolves the name itself, which would undo a call's own lookup; such a call dials directly.
  const proxy = options.lookup ? undefined : await findProxy(request.url);
  if (options.signal?.aborted) throw new NoReply("cancelled", false);

  const outgoing = open(request, options, proxy);
  const interruption = new AbortController();
  const cancel = (): void => interruption.abort("cancelled");
  const { timeoutMs, transferDeadline } = options;
  const expire = (): void => interruption.abort("timeout");
  let timer = setTimeout(expire, timeoutMs);
  let hasEnded = false;
  const extendTime = (): void => {
    if (hasEnded || transferDeadline === undefined) return;
    clearTimeout(timer);
    timer = setTimeout(expire, Math.min(timeoutMs, transferDeadline - Date.now()));
  };
  options.signal?.addEventListener("abort", cancel);
  let isWhole = false;
  try {
    const responding = awaitResponse(outgoing, usesTls(request.url), interruption.signal, proxy);
    if (isStreamedBody(request.body)) void writeBody(outgoing, request.body, extendTime);
    else outgoing.end(request.body);
    const response = await responding;
    const { body, stopped } = await readBody(request.method, response, options, interruption.signal, extendTime);
    // A server may answer before it has read the whole upload.
    isWhole = !stopped && outgoing.writableEnded;
    return { status: response.statusCode ?? 0, headers: response.headers, body, stopped };
  } finally {
    hasEnded = true;
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", cancel);
    if (!isWhole) {
      outgoing.destroy();
      proxy?.abandon();
    }
  }
}
