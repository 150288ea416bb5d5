import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join, resolve } from "node:path";
import { type BuildOptions, build, formatMessages, type Message, type Plugin } from "esbuild";
import { BuildError } from "../util/build-error.ts";
import { NOTICES_FILE, thirdPartyNotices } from "./notices.ts";

export interface Bundle {
  bytes: number;
  warnings: string[];
}

/** An ES module has no `require`, and CommonJS dependencies call it for Node's own modules. */
const requiredBuiltins: Plugin = {
  name: "required-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^(node:)?[a-z_][\w/]*$/ }, ({ kind, path }) =>
      kind === "require-call" && isBuiltin(path) ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule(${JSON.stringify(path)});`,
    }));
  },
};

function isBuildFailure(error: unknown): error is { errors: Message[] } {
  return error instanceof Error && "errors" in error && Array.isArray(error.errors);
}

/** An unchanged file is left alone, so a server that is running from it never reads half a chunk. */
function writeChanged(path: string, contents: Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(contents)) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

/**
 * Bundles for Node as ES modules, with each dynamic import in a chunk of its own, and writes the licence notices.
 * A failure leaves the previous output as it was.
 */
export async function bundle(options: BuildOptions & { absWorkingDir: string; outdir: string }): Promise<Bundle> {
  const { outputFiles, metafile, warnings } = await build({
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.20",
    // A dependency's ES build can be tree-shaken; its CommonJS build cannot.
    mainFields: ["module", "main"],
    define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
    chunkNames: "chunks/[name]-[hash]",
    legalComments: "none",
    logLevel: "silent",
    ...options,
    plugins: [requiredBuiltins, ...(options.plugins ?? [])],
    metafile: true,
    write: false,
  }).catch(async (error: unknown) => {
    if (!isBuildFailure(error)) throw error;
    throw new BuildError((await formatMessages(error.errors, { kind: "error" })).join("").trimEnd());
  });

  const bundled = Object.values(metafile.outputs)
    .flatMap((output) => Object.entries(output.inputs))
    .filter(([, input]) => input.bytesInOutput > 0)
    .map(([path]) => resolve(options.absWorkingDir, path));
  const files = new Map(outputFiles.map((file) => [file.path, file.contents]));
  files.set(join(options.outdir, NOTICES_FILE), Buffer.from(thirdPartyNotices(bundled)));

  for (const [path, contents] of files) writeChanged(path, contents);
  const chunks = join(options.outdir, "chunks");
  for (const name of existsSync(chunks) ? readdirSync(chunks) : []) {
    if (/-[A-Z0-9]{8}\.m?js$/.test(name) && !files.has(join(chunks, name))) rmSync(join(chunks, name));
  }
  return {
    bytes: [...files.values()].reduce((sum, contents) => sum + contents.length, 0),
    warnings: await formatMessages(warnings, { kind: "warning" }),
  };
}
