import { once } from "node:events";
import { createServer, type IncomingMessage, type RequestListener } from "node:http";
import { onTestFinished } from "vitest";
import { freePort } from "./programs.ts";

/** A server on loopback for one test: for replies that no real one gives, and to see what arrives. */
export async function mock(listener: RequestListener) {
  const requests: IncomingMessage[] = [];
  const server = createServer(listener).on("request", (request) => requests.push(request));
  const port = await freePort();
  await once(server.listen(port, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  return { url: `http://127.0.0.1:${port}`, port, requests };
}
