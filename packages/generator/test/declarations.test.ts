import { join } from "node:path";
import ts from "typescript";
import { expect, it } from "vitest";
import { generatorManifest, generatorRoot } from "../src/util/installation.ts";

// The runtime's package is private and its libraries are bundled, so neither is there once opmint is installed.
it.each(["generator", "runtime"])("the %s's declarations import only what installing opmint brings", (name) => {
  const types = join(generatorRoot, "dist/types");
  const options = { module: ts.ModuleKind.Preserve, types: [], noLib: true };
  const program = ts.createProgram([join(types, name, "src/index.d.ts")], options);
  const ours = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(types));
  const imported = ours.flatMap(({ text }) => ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName));

  expect(ours.length).toBeGreaterThan(5);
  const packages = imported.filter((path) => !path.startsWith(".") && !path.startsWith("node:"));
  expect(packages.filter((path) => !(path in generatorManifest.dependencies))).toEqual([]);
});
