import type { Api } from "../contract/api.ts";
import type { Env, Extension } from "../contract/extension.ts";
import type { Settings } from "../contract/settings/table.ts";
import { createLog } from "../host/log.ts";
import type { Store } from "../host/store.ts";
import { readConfig } from "../settings/read.ts";
import { createService, type Service } from "./index.ts";

export interface StartedService extends Service {
  /** Sends the last telemetry and lets go of Redis. A process that ends by itself need not call it. */
  close(): Promise<void>;
}

async function sharedStore(api: Api, settings: Settings, url: string): Promise<Store> {
  const { redisStore } = await import("../host/redis/store.ts");
  return redisStore(url, `${api.name}-mcp`, createLog(api, settings));
}

/** Reads the settings and makes the service that every way of serving shares. Throws a `SettingsError`. */
export async function startService(api: Api, extension: Extension, env: Env): Promise<StartedService> {
  const config = readConfig(api, extension, env);
  const { REDIS_URL, LOG_LEVEL, LOG_PAYLOAD_LENGTH, OTLP_URL } = config.settings;
  const store = REDIS_URL ? await sharedStore(api, config.settings, REDIS_URL) : undefined;
  let service = createService(api, extension, config, store);
  if (LOG_LEVEL === "debug") service = (await import("./observe/calls.ts")).withCallLog(service);
  if (LOG_PAYLOAD_LENGTH) service = (await import("./observe/payloads.ts")).withPayloadLog(service);
  const telemetry = OTLP_URL ? (await import("./observe/telemetry.ts")).withTelemetry(service, OTLP_URL) : undefined;
  return {
    ...(telemetry?.service ?? service),
    async close() {
      await Promise.all([telemetry?.close(), store?.close()]);
    },
  };
}
