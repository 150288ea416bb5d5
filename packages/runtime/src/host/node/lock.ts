import { mkdir, rm, stat, utimes } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../contract/failure.ts";
import { valueAt } from "../../util/paths.ts";

/** A holder touches its lock this often, so a lock that has lain still for much longer has lost its process. */
const HEARTBEAT_MS = 1000;
const STALE_MS = 10_000;
const MAX_WAIT_MS = 30_000;
const POLL_MS = 20;

export const readCode = (error: unknown): unknown => valueAt(error, ["code"]);

export const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });

/** Making a folder either succeeds or fails at once, on every file system. */
async function tryToLock(lock: string): Promise<boolean> {
  await mkdir(dirname(lock), { recursive: true, mode: 0o700 });
  try {
    await mkdir(lock, { mode: 0o700 });
    return true;
  } catch (error) {
    if (readCode(error) === "EEXIST") return false;
    throw error;
  }
}

async function isStale(lock: string): Promise<boolean> {
  const stats = await stat(lock).catch(() => undefined);
  return stats !== undefined && Date.now() - stats.mtimeMs > STALE_MS;
}

/** Behind a lock of its own, or a second waiter could remove the lock that the first has just taken. */
async function removeIfStale(lock: string): Promise<void> {
  if (!(await isStale(lock))) return;
  const guard = `${lock}-removal`;
  if (await isStale(guard)) await remove(guard);
  if (!(await tryToLock(guard))) return;
  if (await isStale(lock)) await remove(lock);
  await remove(guard);
}

async function waitForLock(lock: string): Promise<void> {
  const givesUpAt = Date.now() + MAX_WAIT_MS;
  while (!(await tryToLock(lock))) {
    if (Date.now() > givesUpAt) throw new Failure("timeout", "Another process still holds a stored file. Try again.");
    await removeIfStale(lock);
    await sleep(POLL_MS);
  }
}

/** Waits until no other process holds `path`, whose folder it makes if need be. Gives the function that frees it. */
export async function lockFile(path: string): Promise<() => Promise<void>> {
  const lock = `${path}.lock`;
  await waitForLock(lock);
  const heartbeat = setInterval(() => utimes(lock, new Date(), new Date()).catch(() => {}), HEARTBEAT_MS);
  return () => {
    clearInterval(heartbeat);
    return remove(lock);
  };
}
