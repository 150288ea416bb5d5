// Bundles a server package, with the runtime and all else that it imports, into the folder of its `bin`.

import { chmodSync, existsSync, realpathSync } from "node:fs";
import { join, parse, relative, resolve, sep } from "node:path";
import { BuildError } from "../util/build-error.ts";
import { readPackageJson } from "../util/package-json.ts";
import { WORKER_ENTRY } from "../util/worker-entry.ts";
import { type Bundle, bundle } from "./bundle.ts";
import { makeStartCacheable } from "./cacheable-start.ts";
import { generatedJson, oneStartChunk, suppliedModules } from "./plugins.ts";
import { findWorkerEntry, standardWorker } from "./worker-entry.ts";

export { BuildError };

export interface BuiltPackage extends Bundle {
  /** The absolute path of the server's executable. */
  bin: string;
}

function findBin(dir: string): string {
  const bin = resolve(dir, readPackageJson(dir).bin?.file ?? "");
  const [folder = "", ...rest] = relative(dir, bin).split(sep);
  const isInOutputFolder = rest.length > 0 && !["..", "src"].includes(folder);
  if (!isInOutputFolder || !/\.m?js$/.test(bin)) {
    throw new BuildError(`The package.json in ${dir} needs a "bin" in an output folder, such as "dist/main.js".`);
  }
  return bin;
}

/**
 * Bundles a server package: `src/main.ts` into its `bin` and, if there is one, `src/index.ts` into `index.js` and
 * `index.d.ts` beside it. The Worker goes there too, and shares their chunks. The package needs no install.
 */
export async function buildPackage(folder: string, { typecheck = false } = {}): Promise<BuiltPackage> {
  if (!existsSync(join(folder, "src", "main.ts"))) {
    throw new BuildError(`${folder} is no server package: it has no src/main.ts. Start one with opmint init.`);
  }
  const dir = realpathSync(folder);
  const bin = findBin(dir);
  const { dir: outdir, name, ext } = parse(bin);
  const library = join(dir, "src", "index.ts");
  if (existsSync(library) && name === "index") {
    throw new BuildError(`The "bin" cannot be named index${ext}, which is built from src/index.ts. Use main${ext}.`);
  }

  if (typecheck) {
    const { typecheckPackage } = await import("./typescript.ts");
    typecheckPackage(dir);
  }

  const entryPoints: Record<string, string> = { [name]: "src/main.ts" };
  const worker = findWorkerEntry(dir);
  if (worker) entryPoints[WORKER_ENTRY] ??= worker;
  const declarations = new Map<string, string>();
  if (existsSync(library)) {
    const { emitDeclarations } = await import("./typescript.ts");
    entryPoints.index = library;
    declarations.set(`index.d${ext.replace("js", "ts")}`, emitDeclarations(library, dir));
  }

  const options = {
    absWorkingDir: dir,
    entryPoints,
    outdir,
    outExtension: { ".js": ext },
    // Also drops the source paths that esbuild writes into comments and names.
    minify: true,
    plugins: [standardWorker(dir), suppliedModules(dir), generatedJson(dir), oneStartChunk],
    rewrite: makeStartCacheable(dir, bin),
  };
  const built = await bundle(options, declarations);
  chmodSync(bin, 0o755);
  return { ...built, bin };
}
