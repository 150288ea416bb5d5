import { chmodSync, existsSync, realpathSync, writeFileSync } from "node:fs";
import { join, parse, relative, resolve } from "node:path";
import { BuildError } from "../util/build-error.ts";
import { readPackageJson } from "../util/package-json.ts";
import { type Bundle, bundle } from "./bundle.ts";
import { generatedJson, oneStartChunk, suppliedModules } from "./plugins.ts";

export { BuildError };

export interface BuiltPackage extends Bundle {
  /** The absolute path of the server's executable. */
  bin: string;
}

function binOf(dir: string): string {
  const bin = resolve(dir, readPackageJson(dir).bin?.file ?? "");
  if (!/^(?!(\.\.|src)[\\/]).+[\\/].+\.m?js$/.test(relative(dir, bin))) {
    throw new BuildError(`The package.json in ${dir} needs a "bin" in an output folder, such as "dist/main.js".`);
  }
  return bin;
}

/**
 * Bundles a server package: `src/main.ts` into its `bin` and, if there is one, `src/index.ts` into `index.js` and
 * `index.d.ts` beside it. The package needs no install.
 */
export async function buildPackage(folder: string, { typecheck = false } = {}): Promise<BuiltPackage> {
  if (!existsSync(join(folder, "src", "main.ts"))) {
    throw new BuildError(`${folder} is no server package: it has no src/main.ts. Start one with opmint init.`);
  }
  const dir = realpathSync(folder);
  const bin = binOf(dir);
  const { dir: outdir, name, ext } = parse(bin);
  const library = join(dir, "src", "index.ts");
  if (existsSync(library) && name === "index") {
    throw new BuildError(`The "bin" cannot be named index${ext}, which is built from src/index.ts. Use main${ext}.`);
  }

  if (typecheck) (await import("./typescript.ts")).typecheckPackage(dir);
  const declarations = existsSync(library) && (await import("./typescript.ts")).emitDeclarations(library, dir);
  const built = await bundle({
    absWorkingDir: dir,
    entryPoints: { [name]: "src/main.ts", ...(declarations && { index: library }) },
    outdir,
    outExtension: { ".js": ext },
    // Also drops the source paths that esbuild writes into comments and names.
    minify: true,
    plugins: [suppliedModules(dir), generatedJson(dir), oneStartChunk],
  });
  if (declarations) writeFileSync(join(outdir, `index.d${ext.replace("js", "ts")}`), declarations);
  chmodSync(bin, 0o755);
  return { ...built, bin };
}
