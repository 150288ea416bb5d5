import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BuildError } from "../util/build-error.ts";
import { hasNotices, NOTICES_FILE } from "./notices.ts";

type Files = ReadonlyMap<string, Uint8Array>;

/** How a chunk's name ends. */
const CHUNK_HASH = /-[A-Z0-9]{8}\.m?js/g;

/** Writes a build over the previous one. Whatever else the folder holds is neither replaced nor removed. */
export function writeOutput(outdir: string, files: Files): void {
  if (!hasNotices(outdir)) requireUnusedPaths(files);
  const previousChunks = listImportedChunks(outdir, [...files.keys()]);

  // The notices go first, so that the next build knows even an interrupted one as its own.
  const notices = join(outdir, NOTICES_FILE);
  writeIfChanged(notices, files.get(notices) ?? new Uint8Array());
  for (const [path, contents] of files) writeIfChanged(path, contents);
  for (const chunk of previousChunks) {
    if (!files.has(chunk)) rmSync(chunk, { force: true });
  }
}

function requireUnusedPaths(files: Files): void {
  for (const [path, contents] of files) {
    if (!existsSync(path) || readFileSync(path).equals(contents)) continue;
    throw new BuildError(
      `${path} was not built by opmint, and the build would replace it. Delete it, or put the "bin" in another folder.`,
    );
  }
}

/** The chunks that these files now import, directly or not. Another bundler's chunks are named alike. */
function listImportedChunks(outdir: string, paths: string[]): Set<string> {
  const folder = join(outdir, "chunks");
  const imported = new Set<string>();
  if (!existsSync(folder)) return imported;

  const chunksByHash = new Map<string, string>();
  for (const name of readdirSync(folder)) {
    const hash = name.match(CHUNK_HASH)?.at(-1);
    if (hash && name.endsWith(hash)) chunksByHash.set(hash, join(folder, name));
  }

  const reached = new Set(paths.filter((path) => existsSync(path)));
  for (const path of reached) {
    for (const hash of readFileSync(path, "utf8").match(CHUNK_HASH) ?? []) {
      const chunk = chunksByHash.get(hash);
      if (!chunk) continue;
      imported.add(chunk);
      reached.add(chunk);
    }
  }
  return imported;
}

/** An unchanged file is left alone, so a server that is running from it never reads half a chunk. */
function writeIfChanged(path: string, contents: Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
