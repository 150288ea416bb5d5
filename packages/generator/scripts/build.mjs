// Builds dist/: the generator, the runtime that it ships, the templates and, unless --no-types is given, declarations.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { globSync } from "tinyglobby";
import { packWorker } from "./pack-worker.mjs";

const { values: flags } = parseArgs({ options: { "no-types": { type: "boolean" }, clean: { type: "boolean" } } });
const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");
const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
if (flags.clean) rmSync(dist, { recursive: true, force: true });

// The generator is bundled by its own bundler, which Node 20 cannot load as TypeScript.
const bootstrap = join(dist, `.bootstrap-${process.pid}.js`);
await build({
  entryPoints: [join(root, "src/bundle/bundle.ts")],
  outfile: bootstrap,
  bundle: true,
  format: "esm",
  platform: "node",
  packages: "external",
});
const { bundle } = await import(pathToFileURL(bootstrap)).finally(() => rmSync(bootstrap));

const worker = await packWorker();
const bundles = await Promise.all([
  bundle({
    absWorkingDir: root,
    entryPoints: ["src/cli.ts", "src/index.ts"],
    outdir: dist,
    external: Object.keys(dependencies),
  }),
  // openapi-typescript runs on ts-morph's copy of the compiler, since loading a second is a fifth of a small `gen`.
  bundle({
    absWorkingDir: root,
    entryPoints: { index: "scripts/one-compiler/openapi-typescript.cjs" },
    outdir: join(dist, "openapi-typescript"),
    outExtension: { ".js": ".cjs" },
    format: "cjs",
    splitting: false,
    external: ["ts-morph"],
    alias: { typescript: join(root, "scripts/one-compiler/typescript.cjs") },
  }),
  // zod stays outside, so that a server's schemas and the runtime share one copy.
  bundle({
    absWorkingDir: root,
    entryPoints: { index: "../runtime/src/index.ts", "code-cache": "../runtime/src/host/node/code-cache.ts" },
    outdir: join(dist, "runtime"),
    external: ["zod"],
    embedded: { name: "PACKED_WORKER", value: worker.packed, files: worker.files },
    // Otherwise each CommonJS module is named after its path here, and that name would reach every server.
    minifyIdentifiers: true,
    logOverride: { "import-is-undefined": "error" },
    // The OAuth library warns about Cloudflare's settings as it loads, and each line on stderr must be JSON.
    pure: ["console.warn"],
    alias: {
      "cloudflare:workers": join(root, "../runtime/src/http/auth/signin/workers-module.ts"),
      "@modelcontextprotocol/server/_shims": join(root, "../runtime/src/mcp/sdk/shims.ts"),
      "zod/v4": join(root, "../runtime/src/mcp/sdk/deferred-zod.ts"),
    },
  }),
]);
for (const warning of bundles.flatMap(({ warnings }) => warnings)) console.warn(warning);

cpSync(join(root, "../../templates"), join(dist, "templates"), { recursive: true });

if (!flags["no-types"]) {
  const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
  const args = [tsc, "--build", join(root, "tsconfig.declarations.json")];
  // tsc skips what its record of the last build calls up to date, without looking for the output.
  if (!existsSync(join(dist, "types"))) args.push("--force");
  execFileSync(process.execPath, args, { stdio: "inherit" });
  linkContract(join(dist, "types"));
}

/** The runtime's package is not published, so the generator's declarations reach its contract by a relative path. */
function linkContract(types) {
  const contract = join(types, "runtime/src/contract/index.ts");
  for (const file of globSync("generator/**/*.d.ts", { cwd: types, absolute: true })) {
    const text = readFileSync(file, "utf8");
    const path = relative(dirname(file), contract).replaceAll(sep, "/");
    const linked = text.replaceAll('"@opmint/runtime/contract"', `"${path}"`);
    if (linked !== text) writeFileSync(file, linked);
  }
}
