import type { HttpReply, HttpRequest } from "../host/transport.ts";

interface FetchOptions {
  method: string;
  headers: Record<string, string>;
  body?: URLSearchParams | undefined;
}

type Fetch = (url: string, options: FetchOptions) => Promise<Response>;

/** Lets `oauth4webapi` send through the server's transport, which knows its proxy, certificates and limits. */
export function createFetch(send: (request: HttpRequest) => Promise<HttpReply>): Fetch {
  return async (url, { method, headers, body }) => {
    const reply = await send({ method, url, headers: new Map(Object.entries(headers)), body: body?.toString() });
    // A `Response` refuses even an empty body with a status such as 204, and any status past 599.
    const text = reply.body.length > 0 ? reply.body.toString() : null;
    return new Response(text, { status: Math.min(reply.status, 599) });
  };
}
