import type { Api } from "../contract/api.ts";
import type { Env, Extension } from "../contract/extension.ts";
import type { Settings } from "../contract/settings/table.ts";
import type { Host } from "../host/index.ts";
import { createNodeHost } from "../host/node/index.ts";
import type { Store } from "../host/store.ts";
import { readConfig } from "../settings/read.ts";
import { createService, type Service } from "./index.ts";

export interface StartedService extends Service {
  /** Sends the last telemetry and closes the store. A process that ends by itself need not call it. */
  close(): Promise<void>;
}

/** Adds the logs of calls and payloads that the settings ask for. */
export async function addLogging(plain: Service): Promise<Service> {
  const { LOG_LEVEL, LOG_PAYLOAD_LENGTH } = plain.runtime.settings;
  let service = plain;
  if (LOG_LEVEL === "debug") {
    const { withCallLog } = await import("./observe/calls.ts");
    service = withCallLog(service);
  }
  if (LOG_PAYLOAD_LENGTH) {
    const { withPayloadLog } = await import("./observe/payloads.ts");
    service = withPayloadLog(service);
  }
  return service;
}

async function chooseStore(api: Api, settings: Settings, { store, env, log }: Host): Promise<Store> {
  const url = settings.STORE_URL ?? settings.REDIS_URL;
  if (!url && settings.MCP_AUTH !== "signin") return store;
  const { openDefaultStore, openStore } = await import("../host/stores/open.ts");
  const program = `${api.name}-mcp`;
  return url ? openStore(url, program, log) : openDefaultStore(env, program, log);
}

/**
 * Reads the settings and makes the service that every way of serving shares. Node supplies the parts of the host that
 * are not given. Throws a `SettingsError`.
 */
export async function startService(
  api: Api,
  extension: Extension,
  env: Env,
  given: Partial<Omit<Host, "env">> = {},
): Promise<StartedService> {
  const config = readConfig(api, extension, env);
  const { OTLP_URL } = config.settings;
  const host = createNodeHost(api, config.settings, config.env, given);
  if (!given.store) host.store = await chooseStore(api, config.settings, host);

  const service = await addLogging(createService(api, extension, config, host));
  if (!OTLP_URL) return { ...service, close: () => host.store.close() };

  const { withTelemetry } = await import("./observe/telemetry.ts");
  const telemetry = withTelemetry(service, OTLP_URL);
  return {
    ...telemetry.service,
    async close() {
      await Promise.all([telemetry.close(), host.store.close()]);
    },
  };
}
