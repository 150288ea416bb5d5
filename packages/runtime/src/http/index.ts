// Serves MCP over Streamable HTTP, as a web-standard handler. Only `listen.ts` imports from Node.
import type { Api } from "../contract/api.ts";
import type { Env, Extension } from "../contract/extension.ts";
import { startService } from "../service/start.ts";
import type { Handler } from "./endpoint.ts";

async function startHandler(api: Api, extension: Extension, env: Env): Promise<Handler> {
  const [service, { createEndpoint }] = await Promise.all([startService(api, extension, env), import("./endpoint.ts")]);
  const endpoint = await createEndpoint(service);
  return { fetch: endpoint.fetch, close: () => endpoint.close().then(service.close) };
}

/**
 * The server for a host that does its own listening. Nothing is read or loaded before the first request, so importing
 * a package has no effect; with bad settings every `fetch` rejects with the `SettingsError`.
 */
export function createHandler(api: Api, extension: Extension = {}, env: Env = process.env): Handler {
  let started: Promise<Handler> | undefined;
  return {
    async fetch(request) {
      started ??= startHandler(api, extension, env);
      return (await started).fetch(request);
    },
    async close() {
      // `fetch` has already reported a failed start.
      await (await started?.catch(() => undefined))?.close();
    },
  };
}
