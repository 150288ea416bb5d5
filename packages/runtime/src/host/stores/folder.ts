import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import * as z from "zod";
import { sha256 } from "../../util/hash.ts";
import { Queues } from "../../util/queues.ts";
import { lockFile, readCode } from "../node/lock.ts";
import { type Backend, checkVersion, type Entries, FORMAT_VERSION } from "./backend.ts";
import { slidingWindow } from "./window.ts";

const ENTRY_NAME = /^[0-9a-f]{64}\.json$/;

const entrySchema = z.object({ version: z.number(), expiresAt: z.number(), text: z.string() });
type Entry = z.infer<typeof entrySchema>;

/** A file that a power cut left damaged counts as missing. */
async function readEntry(path: string): Promise<Entry | undefined> {
  try {
    return entrySchema.safeParse(JSON.parse(await readFile(path, "utf8"))).data;
  } catch (error) {
    if (error instanceof SyntaxError || readCode(error) === "ENOENT") return undefined;
    throw error;
  }
}

async function readLiveEntry(path: string): Promise<Entry | undefined> {
  const entry = await readEntry(path);
  if (!entry || entry.expiresAt <= Date.now()) return undefined;
  checkVersion(entry.version);
  return entry;
}

/** A reader sees the old entry or the new, never a part. */
async function writeEntry(path: string, text: string, ttlMs: number): Promise<void> {
  const entry: Entry = { version: FORMAT_VERSION, expiresAt: Date.now() + ttlMs, text };
  await writeFile(`${path}.draft`, JSON.stringify(entry), { mode: 0o600 });
  await rename(`${path}.draft`, path);
}

/** One file for each entry, in a folder that the processes of one machine share. It is made on the first write. */
export function folderBackend(folder: string): Backend {
  const queues = new Queues();

  async function findPath(key: string): Promise<string> {
    return join(folder, `${await sha256(key, "hex")}.json`);
  }

  /** The queue spares this process's own calls from polling for the lock. */
  function whileAlone<Value>(path: string, work: () => Promise<Value>): Promise<Value> {
    return queues.run(path, async () => {
      const unlock = await lockFile(path);
      return work().finally(unlock);
    });
  }

  async function change<Value>(key: string, work: (path: string) => Promise<Value>): Promise<Value> {
    const path = await findPath(key);
    return whileAlone(path, () => work(path));
  }

  const entries: Entries = {
    get: async (key) => (await readLiveEntry(await findPath(key)))?.text,
    put: (key, text, ttlMs) => change(key, (path) => writeEntry(path, text, ttlMs)),
    add: (key, text, ttlMs) =>
      change(key, async (path) => {
        if (await readLiveEntry(path)) return false;
        await writeEntry(path, text, ttlMs);
        return true;
      }),
    take: (key) =>
      change(key, async (path) => {
        const entry = await readLiveEntry(path);
        await rm(path, { force: true });
        return entry?.text;
      }),
    removeIfEqual: (key, text) =>
      change(key, async (path) => {
        const entry = await readLiveEntry(path);
        if (entry?.text === text) await rm(path);
      }),
  };

  async function measureTtl(key: string): Promise<number> {
    const entry = await readLiveEntry(await findPath(key));
    return entry ? Math.max(0, entry.expiresAt - Date.now()) : 0;
  }

  async function hasExpired(path: string): Promise<boolean> {
    const entry = await readEntry(path);
    return entry !== undefined && entry.expiresAt <= Date.now();
  }

  async function sweep(): Promise<void> {
    for (const name of await readdir(folder)) {
      const path = join(folder, name);
      if (!ENTRY_NAME.test(name) || !(await hasExpired(path))) continue;
      await whileAlone(path, async () => {
        // It may have been written again meanwhile.
        if (await hasExpired(path)) await rm(path);
      });
    }
  }

  return { ...entries, ...slidingWindow(entries, measureTtl), sweep, close: async () => {} };
}
