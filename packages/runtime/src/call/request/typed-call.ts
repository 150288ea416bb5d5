import type { Operation, WireInput } from "../../contract/operation.ts";
import { type HttpRequest, isStreamedBody, type StreamedBody } from "../../host/transport.ts";
import { type BodyEncoder, loadBodyEncoder } from "./body.ts";
import { expandTarget } from "./target.ts";

/** A call whose base URL and headers are settled. */
export interface Call {
  operation: Operation;
  input: WireInput;
  baseUrl: string;
  headers: ReadonlyMap<string, string>;
}

/** Sends a request and reads its reply. */
export type Deliver<Reply> = (request: HttpRequest) => Promise<Reply>;

/** The Fetch standard forbids these in a `Request`. */
const FORBIDDEN_METHODS = ["CONNECT", "TRACE", "TRACK"];
const BODILESS_METHODS = ["GET", "HEAD"];

/** Whether openapi-fetch and a `Request` can express the call. */
function fitsFetch({ operation: { method, path, pathKey }, input, baseUrl }: Call): boolean {
  if (pathKey !== undefined || FORBIDDEN_METHODS.includes(method)) return false;
  if (BODILESS_METHODS.includes(method) && input.body !== undefined) return false;
  if (new URL(baseUrl).username) return false;
  // Some documents tell operations apart by a query or a fragment in the path, to which the library would add a "?".
  return !/[?#]/.test(path);
}

/** Builds the request from the route alone, with the same serializers. */
function buildFromRoute({ operation, input, baseUrl, headers }: Call, encodeBody?: BodyEncoder): HttpRequest {
  const { method } = operation;
  const { path, query } = expandTarget(operation, input);
  const url = new URL(query ? `${baseUrl}${path}?${query}` : baseUrl + path).href;
  if (!encodeBody || input.body === undefined) return { method, url, headers };
  const { contentType, content } = encodeBody(input.body);
  return { method, url, headers: new Map(headers).set("content-type", contentType), body: content };
}

async function readRequest(request: Request): Promise<HttpRequest> {
  const { method, url, headers } = request;
  const body = request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
  return { method, url, headers: new Map(headers), body };
}

/**
 * Makes the operation's openapi-fetch call, with `deliver` as its `fetch`. The library gets our serializers, because
 * its own let `..` retarget a request and round an int64.
 */
export async function makeTypedCall<Reply extends { status: number }>(
  call: Call,
  deliver: Deliver<Reply>,
): Promise<Reply> {
  const { operation, input, baseUrl } = call;
  const encodeBody = operation.body && (await loadBodyEncoder(operation.body));
  if (!operation.send || !fitsFetch(call)) return deliver(buildFromRoute(call, encodeBody));

  const headers = new Headers([...call.headers]);
  let streamed: StreamedBody | undefined;
  let reply: Reply | undefined;
  await operation.send(
    {
      baseUrl,
      headers,
      pathSerializer: (url, path) =>
        baseUrl + expandTarget({ ...operation, path: url.slice(baseUrl.length) }, { ...input, path }).path,
      querySerializer: (query) => expandTarget(operation, { ...input, query }).query,
      bodySerializer(value) {
        if (!encodeBody) return undefined;
        const { contentType, content } = encodeBody(value);
        headers.set("content-type", contentType);
        if (!isStreamedBody(content)) return content;
        // A `Request` would lose its length, and could be read only once.
        streamed = content;
        return "";
      },
      async fetch(request) {
        const built = await readRequest(request);
        reply = await deliver(streamed ? { ...built, body: streamed } : built);
        // The library is given no body, since it would parse any as JSON and round an int64 there too.
        return new Response(null, { status: Math.max(reply.status, 200) });
      },
    },
    // It has no serializer for header parameters, so they are among the client's headers.
    { ...input, header: {} },
  );
  if (!reply) throw new Error(`The send function of ${operation.name} made no request.`);
  return reply;
}
