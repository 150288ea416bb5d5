import { resolve } from "node:path";
import { getVariableName } from "@opmint/runtime/contract";
import type { Model } from "../model/types.ts";
import { readIdentity } from "./identity.ts";
import { listVariables } from "./variables.ts";

/** What most MCP clients take in their configuration file. */
export interface ClientConfig {
  mcpServers: Record<string, { command: string; args: string[]; env: Record<string, string> }>;
}

/** The values are stand-ins, which the person replaces. `source` is the URL that the document came from. */
export function buildClientConfig(model: Model, dir: string, source?: string): ClientConfig {
  const { name } = model.api;
  const env: Record<string, string> = {};
  for (const { name, example } of listVariables(model)) {
    if (example) env[name] = example;
  }
  // A document names its own server by a relative URL. Without one, its host may be a mere file store, and must get no token.
  const urlVariable = getVariableName(model.api, "URL");
  const { documentServer = "" } = model;
  const isRelative = /^\/(?!\/)/.test(documentServer);
  if (source && isRelative && env[urlVariable]) {
    env[urlVariable] = new URL(documentServer, source).href.replace(/\/$/, "");
  }
  const bin = resolve(dir, readIdentity(dir, name).bin);
  return { mcpServers: { [name]: { command: "node", args: [bin], env } } };
}
