// Serves MCP over the transport that the settings name.
import type { Api } from "../contract/api.ts";
import type { Extension } from "../contract/extension.ts";
import { serveOverStdio } from "../mcp/stdio.ts";
import { startService } from "../service/start.ts";

/** Resolves once stdio is being served, or once an HTTP server has stopped. */
export async function serve({ api, extension }: { api: Api; extension: Extension }): Promise<void> {
  const service = await startService(api, extension, process.env);
  if (service.runtime.settings.MCP_TRANSPORT === "stdio") {
    serveOverStdio(service);
    return;
  }
  const { serveOverHttp } = await import("../http/listen.ts");
  await serveOverHttp(service);
}
