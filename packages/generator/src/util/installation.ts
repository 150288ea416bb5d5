import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

/** The folder of this copy of opmint, whether it runs from source, from `dist/` or from `node_modules`. */
export const generatorRoot: string = dirname(require.resolve("opmint/package.json"));

export const generatorManifest: {
  version: string;
  files: string[];
  engines: { node: string };
  dependencies: Record<string, string>;
} = require("opmint/package.json");

/** A server's own code gets these from the generator, so it builds with no install and holds one zod. */
export const SUPPLIED_MODULES = /^(opmint\/runtime$|zod($|\/))/;

export function isDependency(file: string): boolean {
  return file.split(/[\\/]/).includes("node_modules");
}
