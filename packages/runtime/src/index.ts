export { Failure, type Reason } from "./call/failure.ts";
export { countFitting, measureJson as sizeOf } from "./call/result/budget.ts";
export type { Api } from "./definition/api.ts";
export type { Catalog, ReplyShapes } from "./definition/catalog.ts";
export * as checks from "./definition/checks.ts";
export { operationsOf, tool } from "./definition/define.ts";
export type {
  Context,
  CredentialValue,
  Env,
  Extension,
  Plan,
  Prompt,
  Reply,
  Resource,
  SendOptions,
  Setup,
  Upstream,
} from "./definition/extension.ts";
export type { Operation } from "./definition/operation.ts";
export { type FileInput, file, type Integer, integer } from "./definition/schemas.ts";
export { cutText } from "./json/text.ts";
export { parseDuration, parseIsoTime } from "./json/time.ts";
export type { Handler } from "./serve/http/endpoint.ts";
export { createHandler } from "./serve/http/handler.ts";
export { run } from "./serve/run.ts";
export { listSecrets as secretsOf } from "./settings/credentials.ts";
export { SettingsError } from "./settings/error.ts";
export { baseUrl, flag } from "./settings/values.ts";
export { readSecret, readText } from "./settings/variables.ts";
