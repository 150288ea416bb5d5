// What a platform supplies to a server: a way to reach the API, a store, a log and the environment.
import type { Env } from "../contract/extension.ts";
import type { OpenFolder } from "./files.ts";
import type { Log } from "./log.ts";
import type { Sandbox } from "./sandbox.ts";
import type { Store } from "./store.ts";
import type { Transport } from "./transport.ts";

export interface Host {
  transport: Transport;
  store: Store;
  log: Log;
  env: Env;
  /** Left out on a platform that cannot run scripts. */
  loadSandbox?: (() => Promise<Sandbox>) | undefined;
  /** A name's addresses. Left out on a platform whose requests can reach only public ones. */
  resolve?: ((hostname: string) => Promise<string[]>) | undefined;
  /** Left out where tools may use no files. */
  openFolder?: OpenFolder | undefined;
}
