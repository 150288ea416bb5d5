import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Env } from "../../contract/extension.ts";
import type { Log } from "../log.ts";
import { findConfigFolder } from "../node/private-file.ts";
import type { Store } from "../store.ts";
import { sharedStore } from "./shared.ts";

/** `file:data` and `file:~/data` are taken as people mean them, although a URL would put both at the root. */
function findFolder(url: string): string {
  const path = url.slice("file:".length);
  if (path.startsWith("/")) return fileURLToPath(url);
  return resolve(path.replace(/^~(?=$|[\\/])/, homedir));
}

async function openFolderStore(folder: string, log: Log): Promise<Store> {
  const { folderBackend } = await import("./folder.ts");
  return sharedStore("store", log, () => folderBackend(folder));
}

/** For a server that must remember across a restart, and was given no store. */
export function openDefaultStore(env: Env, program: string, log: Log): Promise<Store> {
  return openFolderStore(join(findConfigFolder(env), program, "store"), log);
}

/** Loads the one driver that `url` needs. `prefix` keeps this server's entries apart from others'. */
export async function openStore(url: string, prefix: string, log: Log): Promise<Store> {
  if (url.startsWith("file:")) return openFolderStore(join(findFolder(url), prefix), log);
  if (url.startsWith("postgres")) {
    const [{ connectToPostgres }, { sqlBackend }] = await Promise.all([import("./postgres.ts"), import("./sql.ts")]);
    return sharedStore("store", log, () => sqlBackend(connectToPostgres(url), prefix));
  }
  const { redisBackend } = await import("./redis.ts");
  return sharedStore("redis", log, (onLost) => redisBackend(url, prefix, onLost));
}
