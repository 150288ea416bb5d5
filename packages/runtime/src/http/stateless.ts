import { type RequestId, type Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import { listCancelledIds, listRequestIds } from "./message.ts";

export type Serve = (request: Request, body: unknown, caller: Caller) => Promise<Response>;

/** The SDK insists that a client accept streams, but only JSON is sent here, so a plain `curl` will do. */
function withAcceptHeader(request: Request): Request {
  const both = "application/json, text/event-stream";
  if (request.headers.get("accept") === both) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", both);
  return new Request(request.url, { method: "POST", headers });
}

/** Clients without a session cancel with a second request, which names nothing but the first one's id. */
class RunningRequests {
  readonly #stops = new Map<string, Set<() => void>>();

  /** Gives the function that forgets the request again. */
  add(key: string, stop: () => void): () => void {
    const stops = this.#stops.get(key) ?? new Set();
    this.#stops.set(key, stops.add(stop));
    return () => {
      stops.delete(stop);
      if (stops.size === 0) this.#stops.delete(key);
    };
  }

  /** Clients that share a token number their requests alike. Rather stop none than another's. */
  cancel(key: string): void {
    const [stop, ...others] = this.#stops.get(key) ?? [];
    if (others.length === 0) stop?.();
  }
}

function buildKey(request: Request, caller: Caller, id: RequestId): string {
  return JSON.stringify([caller.id, request.headers.get("user-agent"), id]);
}

/** The 2025 revisions without a session: a fresh server for each request, and a JSON reply. */
export function createStateless(createServer: (caller: Caller) => Server): Serve {
  const running = new RunningRequests();

  return async (request, body, caller) => {
    for (const id of listCancelledIds(body)) running.cancel(buildKey(request, caller, id));

    const server = createServer(caller);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);

    let stop = (): void => {};
    const stopped = new Promise<Response>((resolve) => {
      stop = () => resolve(new Response(null, { status: 202 }));
    });
    const [id, ...otherIds] = listRequestIds(body);
    // The calls of a batch share one reply, so none of them can be cancelled alone.
    const isCancellable = id !== undefined && otherIds.length === 0;
    const forget = isCancellable ? running.add(buildKey(request, caller, id), stop) : undefined;
    request.signal.addEventListener("abort", stop);
    try {
      if (request.signal.aborted) return new Response(null, { status: 202 });
      return await Promise.race([transport.handleRequest(withAcceptHeader(request), { parsedBody: body }), stopped]);
    } finally {
      request.signal.removeEventListener("abort", stop);
      forget?.();
      // This cancels a call that is still running.
      await server.close();
    }
  };
}
