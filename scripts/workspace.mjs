import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const generator = join(root, "packages/generator");
export const buildGenerator = join(generator, "scripts/build.mjs");
export const opmint = join(generator, "bin/opmint.js");

/** The folders of the server packages that this repository publishes. */
export const servers = readdirSync(join(root, "packages"))
  .map((name) => join(root, "packages", name))
  .filter((dir) => existsSync(join(dir, "src/main.ts")));

/** Runs a script in the repository's root. If it fails, so does this process. */
export function runScript(...args) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
