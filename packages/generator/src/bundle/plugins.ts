import { readFile } from "node:fs/promises";
import { basename, join, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, constants } from "node:zlib";
import type { Plugin } from "esbuild";
import { generatorRoot, isDependency, SUPPLIED_MODULES } from "../util/installation.ts";

export const RUNTIME = join(generatorRoot, "dist", "runtime");
const MIN_COMPRESSED_LENGTH = 50_000;

/** Resolves `opmint/runtime` and `zod` to the generator's copies. A dependency keeps the zod that it was installed with. */
export function suppliedModules(packageDir: string): Plugin {
  return {
    name: "supplied-modules",
    setup(bundler) {
      bundler.onResolve({ filter: SUPPLIED_MODULES }, ({ path, importer }) => {
        if (path === "opmint/runtime") return { path: join(RUNTIME, "index.js") };
        if (isDependency(importer.replace(packageDir, ""))) return undefined;
        return { path: fileURLToPath(import.meta.resolve(path)), sideEffects: false };
      });
    },
  };
}

/**
 * esbuild makes a chunk for each set of importers, so the code that every start needs would fall into dozens of files,
 * each a millisecond to load. It stays in one if each part that the runtime loads later imports all of it.
 */
export const oneStartChunk: Plugin = {
  name: "one-start-chunk",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]chunks[\\/][\w-]+\.js$/, namespace: "file" }, async ({ path }) => {
      if (!path.startsWith(RUNTIME + sep) || basename(path).startsWith("chunk-")) return undefined;
      return { contents: `import "../index.js";\n${await readFile(path, "utf8")}` };
    });
  },
};

/** A large API's tool list and reply shapes repeat themselves so much that they shrink to a tenth. */
function writeTextExpression(text: string): string {
  if (text.length < MIN_COMPRESSED_LENGTH) return JSON.stringify(text);
  const packed = brotliCompressSync(text, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }).toString("base64");
  // With room for all of it, the output is not joined from pieces, which would take its memory twice.
  const options = `{ chunkSize: ${Buffer.byteLength(text) + 1} }`;
  const bytes = `Buffer.from("${packed}", "base64")`;
  return `process.getBuiltinModule("node:zlib").brotliDecompressSync(${bytes}, ${options}).toString()`;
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
        return { contents: `export default JSON.parse(${writeTextExpression(compact)});` };
      });
    },
  };
}
