import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { Failure } from "../../contract/failure.ts";
import { type IncomingReply, readBody } from "../node/reply.ts";
import {
  type ExchangeOptions,
  type HttpReply,
  type HttpRequest,
  isStreamedBody,
  NoReply,
  type ReplyHeaders,
} from "../transport.ts";

/** `fetch` unpacks these, and leaves their label on. */
const UNPACKED_CODINGS = ["gzip", "br"];
/** Cloudflare would otherwise cache a reply by its URL alone, whoever it was for. */
const HANDLING = { redirect: "manual", cache: "no-store" } as const;

function refuse(what: string): NoReply {
  const failure = new Failure("forbidden", `Nothing was sent. This server is a Worker, which cannot ${what}.`);
  return new NoReply("network", false, failure);
}

async function buildRequest({ method, url, headers, body }: HttpRequest, signal: AbortSignal): Promise<Request> {
  const content = isStreamedBody(body) ? await buffer(body.read()) : body;
  try {
    return new Request(url, { ...HANDLING, method, headers: [...headers], body: content, signal });
  } catch {
    throw refuse(`send this ${method} request${body === undefined ? "" : " with a body"}`);
  }
}

function readHeaders({ headers }: Response): ReplyHeaders {
  const read: ReplyHeaders = Object.fromEntries(headers);
  if (headers.has("set-cookie")) read["set-cookie"] = headers.getSetCookie();
  if (UNPACKED_CODINGS.includes(read["content-encoding"] ?? "")) delete read["content-encoding"];
  return read;
}

/** `fetch` does not say how far a request got, so every one that fails may have arrived. */
async function send(request: Request, interrupted: AbortSignal): Promise<IncomingReply & { statusCode: number }> {
  try {
    const response = await fetch(request);
    const stream = response.body ? Readable.fromWeb(response.body) : Readable.from([]);
    // Whoever reads the body learns of its errors.
    stream.on("error", () => {});
    return Object.assign(stream, { statusCode: response.status, headers: readHeaders(response) });
  } catch (cause) {
    if (interrupted.aborted) throw new NoReply(interrupted.reason, true);
    throw new NoReply("network", true, Object.assign(new Error("fetch failed", { cause }), { code: "FETCH_FAILED" }));
  }
}

/** A Worker's transport. Its `node:http` wraps `fetch` too, but notices a dropped connection only at the timeout. */
export async function exchange(request: HttpRequest, options: ExchangeOptions): Promise<HttpReply> {
  // A lookup guards which addresses are dialled, so the request must not go without it.
  if (options.lookup) throw refuse("check the address that it connects to, as this request demands");
  const interruption = new AbortController();
  const outgoing = await buildRequest(request, interruption.signal);
  if (options.signal?.aborted) throw new NoReply("cancelled", false);

  const cancel = (): void => interruption.abort("cancelled");
  const timer = setTimeout(() => interruption.abort("timeout"), options.timeoutMs);
  options.signal?.addEventListener("abort", cancel);
  try {
    const reply = await send(outgoing, interruption.signal);
    const { body, stopped } = await readBody(request.method, reply, options, interruption.signal, () => {});
    if (stopped) cancel();
    return { status: reply.statusCode, headers: reply.headers, body, stopped };
  } finally {
    clearTimeout(timer);
    options.signal?.removeEventListener("abort", cancel);
  }
}
