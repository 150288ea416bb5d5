import { createService, type Service } from "../call/service.ts";
import type { Api } from "../definition/api.ts";
import type { Env, Extension } from "../definition/extension.ts";
import { readConfig } from "../settings/read.ts";

export interface StartedService extends Service {
  close(): Promise<void>;
}

/** Reads the settings and makes the service that every way of serving shares. Throws a `SettingsError`. */
export async function startService(api: Api, extension: Extension, env: Env): Promise<StartedService> {
  const service = createService(api, extension, readConfig(api, extension, env));
  return { ...service, close: service.runtime.store.close };
}
