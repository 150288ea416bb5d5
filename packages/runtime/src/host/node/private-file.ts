import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, stat, utimes, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, isAbsolute, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Env } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import { valueAt } from "../../util/paths.ts";

/** A holder touches its lock this often, so a lock that has lain still for much longer has lost its process. */
const HEARTBEAT_MS = 1000;
const STALE_MS = 10_000;
const MAX_WAIT_MS = 30_000;
const POLL_MS = 50;

const readCode = (error: unknown): unknown => valueAt(error, ["code"]);

/** Only the code is shown, since a system error's own text holds a path. */
function explain(error: unknown): Failure {
  return new Failure("internal", `The sign-in's file in the configuration folder cannot be used (${readCode(error)}).`);
}

function findConfigFolder({ XDG_CONFIG_HOME, APPDATA, HOME }: Env): string {
  if (XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME)) return XDG_CONFIG_HOME;
  if (process.platform === "win32" && APPDATA) return APPDATA;
  return join(HOME || homedir(), ".config");
}

/** Making a folder either succeeds or fails at once, on every file system. */
async function tryToLock(lock: string): Promise<boolean> {
  try {
    await mkdir(dirname(lock), { recursive: true, mode: 0o700 });
    await mkdir(lock, { mode: 0o700 });
    return true;
  } catch (error) {
    if (readCode(error) === "EEXIST") return false;
    throw explain(error);
  }
}

async function isStale(lock: string): Promise<boolean> {
  const stats = await stat(lock).catch(() => undefined);
  return stats !== undefined && Date.now() - stats.mtimeMs > STALE_MS;
}

const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Behind a lock of its own, or a second waiter could remove the lock that the first has just taken. */
async function removeIfStale(lock: string): Promise<void> {
  if (!(await isStale(lock))) return;
  const guard = `${lock}-removal`;
  if (await isStale(guard)) await remove(guard);
  if (!(await tryToLock(guard))) return;
  if (await isStale(lock)) await remove(lock);
  await remove(guard);
}

/** A file in the user's configuration folder that only they can read, and that several processes share. */
export class PrivateFile {
  readonly path: string;

  /** `key` is any text that tells this file from the program's others. */
  constructor(env: Env, program: string, key: string) {
    const name = createHash("sha256").update(key).digest("hex").slice(0, 24);
    this.path = join(findConfigFolder(env), program, `${name}.json`);
  }

  async read(): Promise<string | undefined> {
    try {
      return await readFile(this.path, "utf8");
    } catch (error) {
      // A server whose user has no home folder has no such file either.
      if (["ENOENT", "ENOTDIR", "EACCES"].includes(String(readCode(error)))) return undefined;
      throw explain(error);
    }
  }

  /** A reader sees the old text or the new, never a part. */
  async write(text: string): Promise<void> {
    const draft = `${this.path}.${randomUUID()}`;
    try {
      await writeFile(draft, text, { mode: 0o600, flag: "wx", flush: true });
      await rename(draft, this.path);
    } catch (error) {
      await remove(draft);
      throw explain(error);
    }
  }

  remove(): Promise<void> {
    return remove(this.path);
  }

  /** Runs `work` while no other process does. */
  async whileLocked<Value>(work: () => Promise<Value>): Promise<Value> {
    const lock = `${this.path}.lock`;
    const givesUpAt = Date.now() + MAX_WAIT_MS;
    while (!(await tryToLock(lock))) {
      if (Date.now() > givesUpAt)
        throw new Failure("timeout", "Another process is still renewing the sign-in. Try again.");
      await removeIfStale(lock);
      await sleep(POLL_MS);
    }
    const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
    try {
      return await work();
    } finally {
      clearInterval(heartbeat);
      await remove(lock);
    }
  }
}
