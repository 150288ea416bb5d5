export { measureFile } from "./call/request/files.ts";
export type { Api } from "./contract/api.ts";
export type { Catalog, ReplyShapes, ReplyTypes } from "./contract/catalog.ts";
export * as checks from "./contract/checks.ts";
export { operationsOf, tool } from "./contract/define.ts";
export type {
  Context,
  CredentialValue,
  Env,
  Extension,
  Plan,
  Prompt,
  Reply,
  Resource,
  SavedFile,
  Selection,
  SendOptions,
  Setup,
  Upstream,
} from "./contract/extension.ts";
export { Failure, type Reason } from "./contract/failure.ts";
export type { Operation } from "./contract/operation.ts";
export { searchInLinearTime } from "./contract/patterns.ts";
export { type FileInput, file, type Integer, integer } from "./contract/schemas.ts";
export { SettingsError } from "./contract/settings/error.ts";
export { baseUrl, flag } from "./contract/settings/values.ts";
export type { Handler } from "./http/endpoint.ts";
export { createHandler } from "./http/index.ts";
export { createWorker } from "./http/worker/index.ts";
export { countFitting } from "./present/budget.ts";
export { run } from "./run.ts";
export { listSecrets as secretsOf } from "./settings/credentials.ts";
export { readSecret, readText } from "./settings/variables.ts";
export { measureJson as sizeOf } from "./util/json.ts";
export { nearest } from "./util/suggest.ts";
export { cutText } from "./util/text.ts";
export { parseDuration, parseIsoTime } from "./util/time.ts";
