// What generated code and the runtime agree on. It is all that the generator imports from the runtime.

export { nearest } from "../util/suggest.ts";
export { matchesWildcard } from "../util/wildcard.ts";
export * from "./api.ts";
export * from "./catalog.ts";
export * from "./dangers.ts";
export { REASONS } from "./failure.ts";
export * from "./operation.ts";
export { isSecretHeader } from "./secret-headers.ts";
export { getVariableName, listOwnVariables, listSettingVariables } from "./settings/names.ts";
export * from "./settings/table.ts";
export * from "./target.ts";
