import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { CALL_DEADLINE_MS, type Runtime } from "../call/scope.ts";
import { buildLocalUrl } from "../consent/page/address.ts";
import { onStopSignal } from "../host/node/exit.ts";
import type { Service } from "../service/index.ts";
import { valueAt } from "../util/paths.ts";
import { chooseAuthMode } from "./auth/authenticator.ts";
import { createEndpoint } from "./endpoint.ts";
import { parseHostname } from "./host-guard.ts";
import { misconfigured } from "./replies.ts";

/** Longer than the 60 s that load balancers commonly keep a connection, so that none is closed under a request. */
const KEEP_ALIVE_MS = 65_000;
/** Every call has ended by then; only a client that stalls its own request or reply is cut off. */
const GRACE_MS = CALL_DEADLINE_MS + 5000;

/** Gives the port. */
async function listen(server: Server, runtime: Runtime): Promise<unknown> {
  const { MCP_HOST, MCP_PORT } = runtime.settings;
  try {
    await once(server.listen(MCP_PORT, MCP_HOST.replace(/^\[(.*)\]$/, "$1")), "listening");
    return valueAt(server.address(), ["port"]);
  } catch (error) {
    const code = valueAt(error, ["code"]);
    if (code === "EADDRINUSE") throw misconfigured(runtime, "MCP_PORT", "must be a free port, but this one is in use");
    if (code === "EACCES") throw misconfigured(runtime, "MCP_PORT", "must be a port that this user may listen on");
    throw misconfigured(runtime, "MCP_HOST", `must be an address of this machine, without a port (${code})`);
  }
}

/** The `http` command. Resolves when a signal has stopped the server. Throws a `SettingsError` if it cannot start. */
export async function serveOverHttp(service: Service): Promise<void> {
  const { settings, log } = service.runtime;
  const endpoint = await createEndpoint(service, settings.MCP_HOST, () => buildLocalUrl(settings.MCP_HOST, port));
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(endpoint.fetch));
  const port: unknown = await listen(server, service.runtime);
  const stopped = new Promise(onStopSignal);
  log("info", "listening", {
    url: `http://${parseHostname(settings.MCP_HOST)}:${port}${settings.MCP_PATH}`,
    auth: chooseAuthMode(settings),
  });

  await stopped;
  log("info", "stopping");
  const closed = once(server.close(), "close");
  // `close` ends only the connections that are idle at that moment.
  const sweep = setInterval(() => server.closeIdleConnections(), 50);
  const grace = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await endpoint.close();
  await closed;
  clearInterval(sweep);
  clearTimeout(grace);
}
