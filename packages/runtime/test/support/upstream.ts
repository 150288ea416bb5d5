import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/**
 * A loopback API that records its requests and stops with the test. `answer(request, response)` returns
 * `{ status, headers, json | body }`, or nothing if it handles the response itself.
 */
export async function startUpstream(answer = () => ({ json: {} })) {
  const requests = [];
  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => Buffer.alloc(0));
    const request = { method: incoming.method, url: incoming.url, headers: incoming.headers, body, text: String(body) };
    requests.push(request);
    const reply = await answer(request, response);
    if (!reply) return;
    response.writeHead(reply.status ?? 200, {
      ...("json" in reply && { "content-type": "application/json" }),
      ...reply.headers,
    });
    response.end("json" in reply ? JSON.stringify(reply.json) : reply.body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}
