// Where `--output` streams a reply that is too large to hold. Nothing is opened until the first chunk.
import { open, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { promisify } from "node:util";
import type { CreateOptions, NewFile } from "../host/files.ts";
import { createFile, explainFileError } from "../host/node/files.ts";
import { resolvePlace } from "../host/node/folder.ts";

function openStdout(): NewFile {
  const write = promisify<Uint8Array, void>((chunk, done) => process.stdout.write(chunk, done));
  return { path: "-", write, async keep() {}, async discard() {} };
}

/** A device or a named pipe cannot be replaced. */
async function openInPlace(path: string): Promise<NewFile> {
  const handle = await open(path, "w");
  return { path, write: (chunk) => handle.writeFile(chunk), keep: () => handle.close(), discard: () => handle.close() };
}

/** A file that exists is replaced only by a whole reply, and a private one stays private. */
async function openDestination(path: string, { isPrivate }: CreateOptions): Promise<NewFile> {
  if (path === "-") return openStdout();
  const existing = await stat(path).catch(() => undefined);
  if (existing && !existing.isFile()) return openInPlace(path);
  const wasPrivate = existing !== undefined && (existing.mode & 0o004) === 0;
  return createFile(await resolvePlace(resolve(path), path), { isPrivate: isPrivate || wasPrivate }, async () => {});
}

export class Destination implements NewFile {
  readonly path: string;
  readonly #options: CreateOptions;
  #file: NewFile | undefined;
  #bytes = 0;
  #isKept = false;

  constructor(path: string, options: CreateOptions) {
    this.path = path;
    this.#options = options;
  }

  /** `undefined` unless a whole reply went here. */
  get savedBytes(): number | undefined {
    return this.#isKept ? this.#bytes : undefined;
  }

  async write(chunk: Uint8Array): Promise<void> {
    try {
      this.#file ??= await openDestination(this.path, this.#options);
      await this.#file.write(chunk);
      this.#bytes += chunk.length;
    } catch (error) {
      throw explainFileError(this.path, error);
    }
  }

  async keep(): Promise<void> {
    await this.#file?.keep();
    this.#isKept = true;
  }

  async discard(): Promise<void> {
    await this.#file?.discard().catch(() => {});
  }
}
