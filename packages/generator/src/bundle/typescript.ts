import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";
import { BuildError } from "../util/build-error.ts";
import { generatorRoot, isDependency, SUPPLIED_MODULES } from "../util/installation.ts";

/** What generated code needs. These win over the package's tsconfig.json. */
const REQUIRED: ts.CompilerOptions = {
  strict: true,
  noEmit: true,
  noCheck: false,
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  allowArbitraryExtensions: true,
};
const DEFAULTS: ts.CompilerOptions = { target: ts.ScriptTarget.ES2023, lib: ["lib.es2023.d.ts"], skipLibCheck: true };

function failOn(diagnostics: readonly ts.Diagnostic[], dir: string): void {
  const errors = diagnostics.filter(({ category }) => category === ts.DiagnosticCategory.Error);
  if (errors.length === 0) return;
  const host = { getCurrentDirectory: () => dir, getCanonicalFileName: String, getNewLine: () => "\n" };
  throw new BuildError(ts.formatDiagnostics(errors, host).trimEnd());
}

function readCompilerOptions(dir: string): ts.CompilerOptions {
  const path = join(dir, "tsconfig.json");
  if (!existsSync(path)) return {};
  const { config, error } = ts.readConfigFile(path, ts.sys.readFile);
  const { options, errors } = ts.parseJsonConfigFileContent(config, ts.sys, dir);
  failOn(error ? [error] : errors, dir);
  return options;
}

/** Runs the strict compiler over `src/`, with the generator's runtime, zod and Node types. */
export function typecheckPackage(dir: string): void {
  const configured = readCompilerOptions(dir);
  const types = configured.types?.filter((name) => name !== "node") ?? [];
  const options = { ...DEFAULTS, ...configured, ...REQUIRED, types };
  const inGenerator = join(generatorRoot, "package.json");
  const nodeTypes = join(dirname(createRequire(inGenerator).resolve("@types/node/package.json")), "index.d.ts");

  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => dir;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  const cache = ts.createModuleResolutionCache(dir, host.getCanonicalFileName, options);
  host.resolveModuleNameLiterals = (literals, file, redirect, _options, source) =>
    literals.map((literal) => {
      const isSupplied = SUPPLIED_MODULES.test(literal.text) && !isDependency(file.replace(dir, ""));
      const importer = isSupplied ? inGenerator : file;
      const mode = ts.getModeForUsageLocation(source, literal, options);
      return ts.resolveModuleName(literal.text, importer, options, host, cache, redirect, mode);
    });

  const sources = ts.sys.readDirectory(join(dir, "src"), [".ts", ".mts", ".cts"]);
  failOn(ts.getPreEmitDiagnostics(ts.createProgram([nodeTypes, ...sources], options, host)), dir);
}

/** The declarations of one file, whose exports must state their types. */
export function emitDeclarations(file: string, dir: string): string {
  const { outputText, diagnostics = [] } = ts.transpileDeclaration(readFileSync(file, "utf8"), {
    fileName: file,
    reportDiagnostics: true,
  });
  failOn(diagnostics, dir);
  return outputText;
}
