import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";

export const root = join(import.meta.dirname, "..");
export const generator = join(root, "packages/generator");
export const opmint = join(generator, "bin/opmint.js");

/** The folders of the server packages that this repository publishes. */
export const servers = readdirSync(join(root, "packages"))
  .map((name) => join(root, "packages", name))
  .filter((dir) => existsSync(join(dir, "src/main.ts")));
