import type { IncomingMessage } from "node:http";
import type { Readable } from "node:stream";
import { isStream, mediaTypeIn } from "../../util/media-types.ts";
import { type ExchangeOptions, type HttpReply, type HttpRequest, NoReply } from "../transport.ts";
import type { Detour } from "./proxy.ts";

export type { HttpReply, HttpRequest };

const MAX_ERROR_BYTES = 65_536;
const PROXY_VARIABLES = { http: ["http_proxy", "HTTP_PROXY"], https: ["https_proxy", "HTTPS_PROXY"] };

/** Compression is not asked for, but some servers apply it regardless. */
function decompressed(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase();
  if (encoding !== "gzip" && encoding !== "deflate" && encoding !== "br") return response;
  const zlib = process.getBuiltinModule("node:zlib");
  const options = { finishFlush: zlib.constants.Z_SYNC_FLUSH };
  return response.pipe(encoding === "br" ? zlib.createBrotliDecompress() : zlib.createUnzip(options));
}

/**
 * One request, with no redirect and no retry. It uses `node:http` because `fetch` cannot tell whether a failed request
 * left the machine, cannot pin the address dialled, refuses a GET with a body and costs more for each call.
 */
export function exchange(request: HttpRequest, limits: ExchangeOptions): Promise<HttpReply> {
  const variable = PROXY_VARIABLES[request.url.startsWith("https:") ? "https" : "http"].find((name) =>
    process.env[name]?.trim(),
  );
  // A proxy resolves the name itself, which would undo a call's own lookup; such a call dials directly.
  if (!variable || limits.lookup) return dial(request, limits);
  return import("./proxy.ts").then(({ resolveProxy: detourFor }) =>
    dial(request, limits, detourFor(request.url, variable)),
  );
}

function dial(
  { method, url, headers, body }: HttpRequest,
  limits: ExchangeOptions,
  detour?: Detour,
): Promise<HttpReply> {
  const { signal, lookup } = limits;
  if (signal?.aborted) return Promise.reject(new NoReply("cancelled", false));
  const isTls = url.startsWith("https:");
  const http = process.getBuiltinModule(isTls ? "node:https" : "node:http");
  const sized = body === undefined ? {} : { "content-length": String(Buffer.byteLength(body)) };

  return new Promise((resolve, reject) => {
    // A pooled connection would have skipped this call's own lookup.
    const request = http.request(url, {
      method,
      headers: { ...Object.fromEntries(headers), ...sized },
      ...detour?.options,
      ...(lookup && { lookup, agent: false }),
    });
    const chunks: Buffer[] = [];
    let head: Pick<HttpReply, "status" | "headers"> | undefined;
    let isConnected = false;
    let isSettled = false;

    const settle = (isWhole: boolean, outcome: () => void): void => {
      if (isSettled) return;
      isSettled = true;
      clearTimeout(timer);
      signal?.removeEventListener("abort", cancel);
      if (!isWhole) request.destroy();
      if (!isWhole) detour?.abandon();
      outcome();
    };
    const finish = (stopped?: HttpReply["stopped"]): void =>
      settle(!stopped, () => head && resolve({ body: Buffer.concat(chunks), stopped, ...head }));
    const interrupt = (kind: NoReply["kind"], cause?: unknown): void =>
      head
        ? finish(kind === "timeout" ? "time" : "broken")
        : settle(false, () => reject(new NoReply(kind, isConnected, cause)));
    const cancel = (): void => interrupt("cancelled");
    const timer = setTimeout(interrupt, limits.timeoutMs, "timeout");
    signal?.addEventListener("abort", cancel);

    detour?.watch(request, (failure) => interrupt("network", failure));
    request.on("error", (error) => interrupt("network", error));
    request.on("close", () => head || interrupt("network"));
    request.on("socket", (socket) => {
      // A plain proxy hands over a socket that is already open.
      isConnected = request.reusedSocket || (detour !== undefined && !isTls);
      if (!isConnected) socket.once(isTls ? "secureConnect" : "connect", () => (isConnected = true));
    });
    request.on("response", (response) => {
      head = { status: response.statusCode ?? 0, headers: response.headers };
      const isSuccess = head.status < 300;
      const onChunk = isSuccess ? limits.onChunk : undefined;
      const length = method === "HEAD" ? 0 : Number(response.headers["content-length"]);
      const isOpenEnded = Number.isNaN(length) && isStream(mediaTypeIn(response.headers["content-type"]));
      let room = isSuccess
        ? Math.min(limits.maxBytes, isOpenEnded ? limits.maxStreamBytes : limits.maxBytes)
        : MAX_ERROR_BYTES;
      response.on("error", () => finish("broken"));
      if (isSuccess && !onChunk && length > room && !isStream(mediaTypeIn(response.headers["content-type"])))
        return finish("size");

      const source = decompressed(response);
      source.on("error", () => finish("broken"));
      source.on("end", () => finish());
      source.on("data", (chunk: Buffer) => {
        if (isSettled) return;
        try {
          if (onChunk) return onChunk(chunk);
        } catch (error) {
          return settle(false, () => reject(error));
        }
        chunks.push(chunk.subarray(0, room));
        room -= chunk.length;
        if (room < 0) finish("size");
      });
    });
    request.end(body);
  });
}
