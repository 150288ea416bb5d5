import { serveOverStdio } from "../mcp/stdio.ts";
import { startService } from "../service/start.ts";
import type { Server } from "./server.ts";

/** Serves MCP over the transport that the settings name. */
export async function serve({ api, extension }: Server): Promise<void> {
  const service = await startService(api, extension, process.env);
  if (service.runtime.settings.MCP_TRANSPORT === "stdio") {
    serveOverStdio(service);
    return;
  }
  const { serveOverHttp } = await import("../http/listen.ts");
  await serveOverHttp(service);
}
