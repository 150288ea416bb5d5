import { createService, type Service } from "../call/service.ts";
import type { Api } from "../definition/api.ts";
import type { Env, Extension } from "../definition/extension.ts";
import { readConfig } from "../settings/read.ts";

/** Reads the settings and makes the service that every way of serving shares. Throws a `SettingsError`. */
export async function startService(api: Api, extension: Extension, env: Env): Promise<Service> {
  return createService(api, extension, readConfig(api, extension, env));
}
