import { type RequestId, type Server, WebStandardStreamableHTTPServerTransport } from "@modelcontextprotocol/server";
import type { Caller } from "../call/scope.ts";
import { cancelledIdsIn, requestIdsIn } from "./message.ts";

export type Serve = (request: Request, body: unknown, caller: Caller) => Promise<Response>;

/** The SDK insists that a client accept streams, but only JSON is sent here, so a plain `curl` will do. */
function acceptingBoth(request: Request): Request {
  const both = "application/json, text/event-stream";
  if (request.headers.get("accept") === both) return request;
  const headers = new Headers(request.headers);
  headers.set("accept", both);
  return new Request(request.url, { method: "POST", headers });
}

/** The 2025 revisions without a session: a fresh server for each request, and a JSON reply. */
export function createStateless(serverFor: (caller: Caller) => Server): Serve {
  // These clients cancel with a second request, which names nothing but the first one's id.
  const running = new Map<string, Set<() => void>>();

  return async (request, body, caller) => {
    const keyOf = (id: RequestId): string => JSON.stringify([caller.id, request.headers.get("user-agent"), id]);
    for (const id of cancelledIdsIn(body)) {
      // Clients that share a token number their requests alike. Rather stop none than another's.
      const [stop, rival] = running.get(keyOf(id)) ?? [];
      if (!rival) stop?.();
    }

    const server = serverFor(caller);
    const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
    await server.connect(transport);
    const [id, second] = requestIdsIn(body);
    const key = id !== undefined && second === undefined ? keyOf(id) : undefined;
    let stop = (): void => {};
    const stopped = new Promise<Response>((resolve) => {
      stop = () => resolve(new Response(null, { status: 202 }));
    });
    if (key) running.set(key, (running.get(key) ?? new Set()).add(stop));
    request.signal.addEventListener("abort", stop);
    try {
      if (request.signal.aborted) return new Response(null, { status: 202 });
      return await Promise.race([transport.handleRequest(acceptingBoth(request), { parsedBody: body }), stopped]);
    } finally {
      request.signal.removeEventListener("abort", stop);
      if (key && running.get(key)?.delete(stop) && !running.get(key)?.size) running.delete(key);
      // This aborts a call that is still running.
      await server.close();
    }
  };
}
