import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { valueAt } from "../../util/paths.ts";

/** Serves a page beside the process's real work, which it never keeps alive. Gives the port. */
export async function listenAside(
  fetch: (request: Request) => Promise<Response>,
  host: string,
  port: number,
): Promise<number> {
  const server = createServer(getRequestListener(fetch, { overrideGlobalObjects: false }));
  server.on("connection", (socket) => socket.unref());
  await once(server.listen(port, host.replace(/^\[(.*)\]$/, "$1")), "listening");
  server.unref();
  return Number(valueAt(server.address(), ["port"]));
}
