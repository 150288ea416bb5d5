/** Reads and writes files on disk. Where a path may lead is for `folder.ts` to decide. */
import { type BigIntStats, constants, rmSync } from "node:fs";
import { mkdir, open, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Failure } from "../../contract/failure.ts";
import { valueAt } from "../../util/paths.ts";
import type { CreateOptions, NewFile, StoredFile } from "../files.ts";
import { sweepAfter } from "./sweep.ts";

/** A place on disk, with every link resolved. */
export interface Place {
  real: string;
  /** The nearest folder above it that exists. */
  existingFolder: string;
  /** As messages and results name it. */
  shown: string;
}

const CHUNK_BYTES = 65_536;

const PROBLEMS: Partial<Record<string, string>> = {
  ENOENT: "does not exist",
  EEXIST: "already exists, and nothing is overwritten. Choose another name",
  ENOTDIR: "has a file where its path needs a folder",
  ELOOP: "is a link that leads nowhere",
  ENAMETOOLONG: "has too long a name",
  EACCES: "may not be used by this server (EACCES)",
  EROFS: "is on a read-only disk",
  ENOSPC: "does not fit on the disk",
};

/** Only the code is used, since a system error's own text holds the whole path. */
export function explainFileError(shown: string, error: unknown): Failure {
  if (error instanceof Failure) return error;
  const code = String(valueAt(error, ["code"]));
  const problem = PROBLEMS[code] ?? `cannot be used (${code})`;
  return new Failure("invalid", `The file ${JSON.stringify(shown)} ${problem}.`);
}

/** Unlike the time of modification, the time of change cannot be set back. */
function describeVersion({ ino, size, mtimeNs, ctimeNs }: BigIntStats): string {
  return [ino, size, mtimeNs, ctimeNs].join("-");
}

async function* readVersion({ real, shown }: Place, size: number, version: string): AsyncIterable<Uint8Array> {
  const changed = new Failure("invalid", `The file ${JSON.stringify(shown)} changed while it was in use.`);
  // Without O_NONBLOCK, a pipe that has taken the file's place would never open.
  const handle = await open(real, constants.O_RDONLY | constants.O_NONBLOCK).catch((error: unknown) => {
    throw explainFileError(shown, error);
  });
  const checkVersion = async (): Promise<void> => {
    if (describeVersion(await handle.stat({ bigint: true })) !== version) throw changed;
  };
  try {
    await checkVersion();
    for (let left = size; left > 0; ) {
      const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(Math.min(left, CHUNK_BYTES)));
      if (!bytesRead) throw changed;
      left -= bytesRead;
      sweepAfter(bytesRead);
      // While the last chunk is held back, no receiver takes the file for whole.
      if (!left) await checkVersion();
      yield buffer.subarray(0, bytesRead);
    }
  } catch (error) {
    throw explainFileError(shown, error);
  } finally {
    await handle.close();
  }
}

export async function findFile(place: Place): Promise<StoredFile> {
  const stats = await stat(place.real, { bigint: true });
  if (!stats.isFile()) throw new Failure("invalid", `${JSON.stringify(place.shown)} is not a regular file.`);
  const size = Number(stats.size);
  const version = describeVersion(stats);
  return { path: place.shown, size, version, read: () => readVersion(place, size, version) };
}

const drafts = new Set<string>();

process.on("exit", () => {
  for (const draft of drafts) rmSync(draft, { force: true });
});

/** Writes to a draft beside the file. `claimName` runs just before the draft takes the file's name. */
export async function createFile(
  { real, existingFolder, shown }: Place,
  { isPrivate }: CreateOptions,
  claimName: () => Promise<void>,
): Promise<NewFile> {
  const draft = join(existingFolder, `.${crypto.randomUUID()}.part`);
  const handle = await open(draft, "ax", isPrivate ? 0o600 : 0o666);
  drafts.add(draft);

  function fail(error: unknown): never {
    throw explainFileError(shown, error);
  }

  async function keep(): Promise<void> {
    await handle.close();
    await mkdir(dirname(real), { recursive: true });
    await claimName();
    await rename(draft, real);
    drafts.delete(draft);
  }

  return {
    path: shown,
    async write(chunk) {
      await handle.appendFile(chunk).catch(fail);
      sweepAfter(chunk.length);
    },
    keep: () => keep().catch(fail),
    async discard() {
      await handle.close().catch(() => {});
      if (drafts.delete(draft)) await rm(draft, { force: true }).catch(() => {});
    },
  };
}
