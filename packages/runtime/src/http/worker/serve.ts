import type { Api } from "../../contract/api.ts";
import type { Extension } from "../../contract/extension.ts";
import { SettingsError } from "../../contract/settings/error.ts";
import { createJsonLog } from "../../host/log.ts";
import { createSecret } from "../../host/seal.ts";
import { sharedStore } from "../../host/stores/shared.ts";
import { sqlBackend } from "../../host/stores/sql.ts";
import { type Bindings, findD1, findServerObject, readVariables } from "../../host/workers/bindings.ts";
import { connectToD1, connectToObjectStorage, type ObjectStorage } from "../../host/workers/databases.ts";
import { exchange } from "../../host/workers/transport.ts";
import { createService } from "../../service/index.ts";
import { addLogging } from "../../service/start.ts";
import { createEndpoint, type Handler } from "../endpoint.ts";
import { refuse } from "../replies.ts";
import { readWorkerConfig } from "./settings.ts";

const KEY_ENTRY = "consent-key.v1";

const writeLine = (line: string): void => console.log(line);
const logFault = createJsonLog("error", writeLine);

/** A Worker has no start at which someone watches it fail. The problems name variables, never their values. */
function explainNoStart(api: Api, { problems, message }: SettingsError): Response {
  logFault("error", "cannot-start", { problems });
  return refuse(500, `${api.name}-mcp cannot start:\n${message}`);
}

/** An idle object is dropped within seconds, and a random key would take the open questions with it. */
async function keepKey(storage: ObjectStorage): Promise<string> {
  const kept = await storage.get(KEY_ENTRY);
  if (typeof kept === "string") return kept;
  const key = createSecret();
  await storage.put(KEY_ENTRY, key);
  return key;
}

async function start(api: Api, extension: Extension, bindings: Bindings, storage: ObjectStorage): Promise<Handler> {
  const d1 = findD1(bindings);
  const { config, warnings } = readWorkerConfig(api, extension, readVariables(api, bindings));
  config.settings.MCP_CONSENT_KEY ??= await keepKey(storage);
  const log = createJsonLog(config.settings.LOG_LEVEL, writeLine);
  for (const message of warnings) log("warn", "switched-off", { message });

  const database = d1 ? connectToD1(d1) : connectToObjectStorage(storage);
  const store = sharedStore("store", log, () => sqlBackend(database, `${api.name}-mcp`));
  const host = { transport: { exchange }, store, log, env: config.env };
  return createEndpoint(await addLogging(createService(api, extension, config, host)));
}

export async function startInObject(
  api: Api,
  extension: Extension,
  bindings: Bindings,
  storage: ObjectStorage,
): Promise<Handler["fetch"]> {
  try {
    return (await start(api, extension, bindings, storage)).fetch;
  } catch (error) {
    if (!(error instanceof SettingsError)) throw error;
    return async () => explainNoStart(api, error);
  }
}

/** Never tries twice, since the object may have sent a write before it failed. */
export async function passToObject(api: Api, request: Request, bindings: Bindings): Promise<Response> {
  try {
    return await findServerObject(bindings).fetch(request);
  } catch (error) {
    if (error instanceof SettingsError) return explainNoStart(api, error);
    if (!request.signal.aborted) logFault("error", "internal", { error: String(error) });
    return refuse(500, "The server was interrupted. If this was a write, check whether it took effect.");
  }
}
