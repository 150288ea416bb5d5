// Node 20 can keep V8's compiled code for a script, but not for a module. So the chunk that every start loads, which
// holds the runtime, the SDK and zod, is split in two:
//
// - Its code moves into one function, in a file that can be imported or run as a script.
// - The chunk keeps its name and its exports, and fills them from that function.
//
// Each entry point first imports a loader that hands the function over. The executable's goes through the code cache.
// The others' imports it, so platforms and bundlers see only plain modules.

import { createHash } from "node:crypto";
import { basename, dirname, extname, join, resolve } from "node:path";
import { build, type Metafile, transform } from "esbuild";
import { distinct } from "../util/values.ts";
import type { OutputFiles } from "./bundle.ts";
import { RUNTIME } from "./plugins.ts";

type Output = Metafile["outputs"][string];

/** The files that a chunk imports, as it spells them. */
interface Imports {
  eager: string[];
  lazy: string[];
}

const quote = (text: string): string => JSON.stringify(text);
const toSibling = (path: string): string => `./${basename(path)}`;

function listImports({ imports }: Output): Imports {
  const spell = ({ path, external }: Output["imports"][number]): string => (external ? path : toSibling(path));
  // Node's own modules are fetched when the function asks for them.
  const eager = imports.filter(({ kind, external }) => kind === "import-statement" && !external);
  const lazy = imports.filter(({ kind }) => kind === "dynamic-import");
  return { eager: distinct(eager.map(spell)), lazy: distinct(lazy.map(spell)) };
}

/** A script can import nothing, so the function takes `require` and `load` and returns the chunk's exports. */
async function writeFunction(chunk: string, { lazy }: Imports): Promise<string> {
  let source = chunk;
  for (const [index, path] of lazy.entries()) source = source.replaceAll(`import(${quote(path)})`, `load(${index})`);
  const { code } = await transform(source, {
    format: "iife",
    globalName: "exported",
    target: "node20.20",
    minify: true,
    logOverride: { "empty-import-meta": "error" },
  });
  return `export default (function(require,load){"use strict";${code}return exported})\n`;
}

/** The exports are copied once, which holds as long as the runtime assigns to none of them later. */
function writeExports(names: string[], { eager, lazy }: Imports): string {
  return `
    ${eager.map((path, index) => `import * as chunk${index} from ${quote(path)};`).join("")}
    const eager = { ${eager.map((path, index) => `${quote(path)}: chunk${index}`)} };
    const lazy = [${lazy.map((path) => `() => import(${quote(path)})`)}];
    ${names.map((name) => `let _${name}; export { _${name} as ${name} };`).join("")}
    let exported;
    export function fillExports(run) {
      exported ??= run((path) => eager[path] ?? process.getBuiltinModule(path), (index) => lazy[index]());
      ${names.map((name) => `_${name} = exported.${name};`).join("")}
    }`;
}

function writePlainLoader(chunk: string, code: string): string {
  return `
    import { fillExports } from ${quote(toSibling(chunk))};
    import run from ${quote(toSibling(code))};
    fillExports(run);`;
}

function writeCachedLoader(chunk: string, code: string): string {
  return `
    import { fillExports } from ${quote(toSibling(chunk))};
    import { loadWithCodeCache } from ${quote(join(RUNTIME, "code-cache.js"))};
    fillExports(loadWithCodeCache(import.meta.dirname + ${quote(`/${basename(code)}`)}));`;
}

/** Its siblings stay imports, and the code cache is bundled in. */
async function minify(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: RUNTIME },
    plugins: [
      {
        name: "siblings",
        setup(bundler) {
          bundler.onResolve({ filter: /^(\.\/|node:)/ }, ({ importer }) => ({ external: importer === "<stdin>" }));
        },
      },
    ],
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

/** Adds a file beside the chunk. It is named as esbuild would, so that a later build knows to remove it. */
function addChunk(files: OutputFiles, chunk: string, name: string, text: string): string {
  const hash = createHash("sha256").update(text).digest("hex").slice(0, 8).toUpperCase();
  const path = join(dirname(chunk), `${name}-${hash}${extname(chunk)}`);
  files.set(path, Buffer.from(text));
  return path;
}

function readText(files: OutputFiles, path: string): string {
  return new TextDecoder().decode(files.get(path));
}

function importFirst(files: OutputFiles, entry: string, loader: string): void {
  const statement = `import${quote(`./chunks/${basename(loader)}`)};`;
  const text = readText(files, entry).replace(/^(#!.*\n)?/, (shebang) => shebang + statement);
  files.set(entry, Buffer.from(text));
}

/** Gives the step of a server's build that lets its executable start from V8's compiled code. */
export function makeStartCacheable(dir: string, bin: string) {
  return async (files: OutputFiles, metafile: Metafile): Promise<void> => {
    const outputs = new Map(Object.entries(metafile.outputs).map(([path, output]) => [resolve(dir, path), output]));
    const holdsRuntime = ({ inputs }: Output): boolean =>
      Object.keys(inputs).some((path) => resolve(dir, path) === join(RUNTIME, "index.js"));
    const [chunk, output] = [...outputs].find(([, each]) => holdsRuntime(each) && !each.entryPoint) ?? [];
    if (!chunk || !output) return;

    const imports = listImports(output);
    const code = addChunk(files, chunk, "start", await writeFunction(readText(files, chunk), imports));
    files.set(chunk, Buffer.from(await minify(writeExports(output.exports, imports))));

    const entries = [...outputs.keys()].filter(
      (path) => dirname(path) === dirname(bin) && extname(path) === extname(bin),
    );
    for (const entry of entries) {
      const writeLoader = entry === bin ? writeCachedLoader : writePlainLoader;
      importFirst(files, entry, addChunk(files, chunk, "load", await minify(writeLoader(chunk, code))));
    }
  };
}
