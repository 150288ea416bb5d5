import { readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import { generatorRoot, isDependency, SUPPLIED_MODULES } from "./installation.ts";

/** Resolves `opmint/runtime` and `zod` to the generator's copies. A dependency keeps the zod that it was installed with. */
export function suppliedModules(packageDir: string): Plugin {
  return {
    name: "supplied-modules",
    setup(bundler) {
      bundler.onResolve({ filter: SUPPLIED_MODULES }, ({ path, importer }) => {
        if (path === "opmint/runtime") return { path: join(generatorRoot, "dist", "runtime", "index.js") };
        if (isDependency(importer.replace(packageDir, ""))) return undefined;
        return { path: fileURLToPath(import.meta.resolve(path)), sideEffects: false };
      });
    },
  };
}

/** V8 reads a large value faster with `JSON.parse` than as an object literal. */
export function generatedJson(packageDir: string): Plugin {
  const generated = join(packageDir, "src", "generated") + sep;
  return {
    name: "generated-json",
    setup(bundler) {
      bundler.onLoad({ filter: /\.json$/, namespace: "file" }, async ({ path }) => {
        if (!path.startsWith(generated)) return undefined;
        const compact = JSON.stringify(JSON.parse(await readFile(path, "utf8")));
        return { contents: `export default JSON.parse(${JSON.stringify(compact)});` };
      });
    },
  };
}
