// Packs the thread that runs scripts into text, which any bundler can then carry along like other code.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { build } from "esbuild";

const folder = join(import.meta.dirname, "../../runtime/src/host/quickjs");
const common = { absWorkingDir: folder, bundle: true, minify: true, write: false, legalComments: "none" };

function compress(contents) {
  // The highest quality takes seconds, and saves a tenth.
  return brotliCompressSync(contents, { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } }).toString("base64");
}

/** Gives the value of `PACKED_WORKER`, and the files that went into it. */
export async function packWorker() {
  const guest = await build({ ...common, entryPoints: ["guest/index.ts"], format: "iife", globalName: "exported" });
  const worker = await build({
    ...common,
    entryPoints: ["worker.ts"],
    platform: "node",
    target: "node20.20",
    mainFields: ["module", "main"],
    define: { GUEST_SOURCE: JSON.stringify(guest.outputFiles[0].text) },
    metafile: true,
  });
  const wasm = readFileSync(createRequire(join(folder, "worker.ts")).resolve("quickjs-wasi/quickjs.wasm"));
  const version = createHash("sha256").update(wasm).update(guest.outputFiles[0].text).digest("hex").slice(0, 16);
  const [{ inputs }] = Object.values(worker.metafile.outputs);
  return {
    packed: { version, code: compress(worker.outputFiles[0].contents), wasm: compress(wasm) },
    files: Object.keys(inputs).map((path) => resolve(folder, path)),
  };
}
