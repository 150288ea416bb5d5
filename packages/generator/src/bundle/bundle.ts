import { isBuiltin } from "node:module";
import { join, resolve } from "node:path";
import { type BuildOptions, build, formatMessages, type Message, type Metafile, type Plugin } from "esbuild";
import { BuildError } from "../util/build-error.ts";
import { NOTICES_FILE, renderNotices } from "./notices.ts";
import { writeOutput } from "./output.ts";

/** A constant that holds code which was bundled before, as JSON. The packages of its files get their notices too. */
interface Embedded {
  name: string;
  value: unknown;
  files: string[];
}

/** A build's files by their absolute paths, before they are written. */
export type OutputFiles = Map<string, Uint8Array>;

interface BundleOptions extends BuildOptions {
  absWorkingDir: string;
  outdir: string;
  embedded?: Embedded;
  /** Changes the files in place. The metafile's paths are relative to `absWorkingDir`. */
  rewrite?(files: OutputFiles, metafile: Metafile): Promise<void>;
}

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

/**
 * Bundles for Node as ES modules, with each dynamic import in a chunk of its own, and writes the licence notices.
 * `extraFiles` are written with the bundle, by their names in its folder. A failure leaves the previous output as it was.
 */
export async function bundle(
  { embedded, rewrite, ...options }: BundleOptions,
  extraFiles: ReadonlyMap<string, string> = new Map(),
): Promise<Bundle> {
  const define: Record<string, string> = { __dirname: "import.meta.dirname", __filename: "import.meta.filename" };
  // As text, since esbuild would put an object into a chunk that every start loads.
  if (embedded) define[embedded.name] = JSON.stringify(JSON.stringify(embedded.value));
  const { outputFiles, metafile, warnings } = await build({
    bundle: true,
    splitting: true,
    format: "esm",
    platform: "node",
    target: "node20.20",
    // A dependency's ES build can be tree-shaken; its CommonJS build cannot.
    mainFields: ["module", "main"],
    define,
    chunkNames: "chunks/[name]-[hash]",
    legalComments: "none",
    logLevel: "silent",
    ...options,
    // xmlbuilder declares two methods twice. In a package's own code, the compiler reports this.
    logOverride: { "duplicate-class-member": "silent", ...options.logOverride },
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
  await rewrite?.(files, metafile);
  files.set(join(options.outdir, NOTICES_FILE), Buffer.from(renderNotices([...bundled, ...(embedded?.files ?? [])])));
  const bytes = [...files.values()].reduce((sum, contents) => sum + contents.length, 0);

  for (const [name, text] of extraFiles) files.set(join(options.outdir, name), Buffer.from(text));
  writeOutput(options.outdir, files);
  return { bytes, warnings: await formatMessages(warnings, { kind: "warning" }) };
}
