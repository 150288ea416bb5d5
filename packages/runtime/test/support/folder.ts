import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { serve } from "./api.ts";

/** As `serve`, with a folder for files. Beside that folder lies `outside/private.txt`. */
export async function serveWithFolder(tools, { env, ...options } = {}) {
  const root = mkdtempSync(join(tmpdir(), "opmint-files-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const [dir, outside] = [join(root, "files"), join(root, "outside")];
  for (const folder of [dir, outside]) mkdirSync(folder);
  writeFileSync(join(outside, "private.txt"), "private");
  return {
    ...(await serve(tools, { ...options, env: { API_FILES_DIR: dir, ...env } })),
    dir,
    outside,
    put: (path, content) => writeFileSync(join(dir, path), content),
    read: (path) => readFileSync(join(dir, path)),
    list: () => readdirSync(dir, { recursive: true }).sort(),
  };
}
