// Writes the declarations that `opmint` and `opmint/runtime` reach, and no others.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";

const ENTRIES = ["generator/src/index.ts", "runtime/src/index.ts"];
/** `ts.preProcessFile` would miss `export * as`. */
const RELATIVE_IMPORT = /(?:from |import\(|import )"(\.[^"]+\.ts)"/g;

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files) hash.update(existsSync(file) ? readFileSync(file) : "missing");
  return hash.digest("hex");
}

/** The runtime is no package of its own once published, so imports of it become relative. */
function withRelativeRuntime(text, file, packages) {
  return text.replaceAll(/"@opmint\/runtime(?:\/([^"]+))?"/g, (_, path = "index") => {
    return JSON.stringify(
      relative(
        dirname(file),
        join(packages, "runtime/src", path === "contract" ? "contract/index.ts" : `${path}.ts`),
      ).replaceAll("\\", "/"),
    );
  });
}

export async function writeDeclarations(packages, outdir) {
  const entries = ENTRIES.map((entry) => join(packages, entry));
  const stampFile = join(packages, "generator/node_modules/.cache/declarations.json");
  const stamp = existsSync(outdir) && existsSync(stampFile) && JSON.parse(readFileSync(stampFile, "utf8"));
  if (stamp && stamp.fingerprint === fingerprint(stamp.files)) return;

  const { default: ts } = await import("typescript");
  const { config } = ts.readConfigFile(join(packages, "../tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, join(packages, ".."));
  const emitting = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  const program = ts.createProgram(entries, { ...options, ...emitting });

  rmSync(outdir, { recursive: true, force: true });
  const reached = new Set(entries);
  for (const file of reached) {
    const source = program.getSourceFile(file);
    if (!source) continue;
    const write = (_, emitted) => {
      const text = withRelativeRuntime(emitted, file, packages);
      const target = join(outdir, relative(packages, file)).replace(/\.ts$/, ".d.ts");
      mkdirSync(dirname(target), { recursive: true });
      writeFileSync(target, text);
      for (const [, path] of text.matchAll(RELATIVE_IMPORT)) reached.add(resolve(dirname(file), path));
    };
    const { diagnostics } = program.emit(source, write);
    if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
  }

  const files = [...reached, import.meta.filename];
  mkdirSync(dirname(stampFile), { recursive: true });
  writeFileSync(stampFile, JSON.stringify({ files, fingerprint: fingerprint(files) }));
}
