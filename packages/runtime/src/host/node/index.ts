/** The host for Node, and for platforms that have its modules. */

import type { Api } from "../../contract/api.ts";
import type { Env } from "../../contract/extension.ts";
import type { Settings } from "../../contract/settings/table.ts";
import type { Host } from "../index.ts";
import type { Sandbox } from "../sandbox.ts";
import { memoryStore } from "../store.ts";
import { withClientCertificate } from "./certificate.ts";
import { prepareFolder } from "./folder-setting.ts";
import { createLog } from "./log.ts";
import { exchange } from "./transport.ts";

let sandbox: Promise<Sandbox> | undefined;

function loadSandbox(): Promise<Sandbox> {
  sandbox ??= import("../quickjs/index.ts").then(({ createSandbox }) => createSandbox());
  return sandbox;
}

async function resolve(hostname: string): Promise<string[]> {
  const found = await process.getBuiltinModule("node:dns/promises").lookup(hostname, { all: true });
  return found.map(({ address }) => address);
}

/** Node's own parts, in place of those that are not given. */
export function createNodeHost(api: Api, settings: Settings, env: Env, given: Partial<Host> = {}): Host {
  return {
    transport: withClientCertificate(given.transport ?? { exchange }, api, settings),
    store: given.store ?? memoryStore(),
    log: given.log ?? createLog(api, settings),
    env,
    loadSandbox: "loadSandbox" in given ? given.loadSandbox : loadSandbox,
    resolve: "resolve" in given ? given.resolve : resolve,
    openFolder: given.openFolder ?? (settings.FILES_DIR ? prepareFolder(api, settings.FILES_DIR) : undefined),
  };
}
