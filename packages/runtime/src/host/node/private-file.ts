import { createHash, randomUUID } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { isAbsolute, join } from "node:path";
import type { Env } from "../../contract/extension.ts";
import { Failure } from "../../contract/failure.ts";
import { lockFile, readCode, remove } from "./lock.ts";

/** Only the code is shown, since a system error's own text holds a path. */
function explain(error: unknown): Failure {
  return new Failure("internal", `The sign-in's file in the configuration folder cannot be used (${readCode(error)}).`);
}

export function findConfigFolder({ XDG_CONFIG_HOME, APPDATA, HOME }: Env): string {
  if (XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME)) return XDG_CONFIG_HOME;
  if (process.platform === "win32" && APPDATA) return APPDATA;
  return join(HOME || homedir(), ".config");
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
    const unlock = await lockFile(this.path).catch((error) => {
      throw error instanceof Failure ? error : explain(error);
    });
    return work().finally(unlock);
  }
}
