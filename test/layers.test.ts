// Holds the layout that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { root } from "../scripts/workspace.mjs";

const architecture = readFileSync(join(root, "docs/architecture.md"), "utf8");

/** The folders of a package, in the order of its table on the architecture page. */
function readLayers(name) {
  const section = architecture.split(/^## /m).find((text) => text.startsWith(`The ${name}\n`)) ?? "";
  return Array.from(section.matchAll(/^\| `([a-z-]+)\/` \| `([\w./-]+)`/gm), ([, folder, entry]) => ({
    folder,
    entry,
  }));
}

function readSources(name) {
  const src = join(root, "packages", name, "src");
  return readdirSync(src, { recursive: true })
    .filter((file) => file.endsWith(".ts"))
    .map((file) => {
      const text = readFileSync(join(src, file), "utf8");
      const imports = ts.preProcessFile(text).importedFiles.map(({ fileName }) => fileName);
      return { file: file.replaceAll(sep, "/"), text, imports };
    });
}

const findFolder = (file) => file.split(/[\\/]/)[0];

describe.each(["generator", "runtime"])("the %s", (name) => {
  const src = join(root, "packages", name, "src");
  const layers = readLayers(name);
  const order = layers.map(({ folder }) => folder);

  it("has the folders that the architecture page lists", () => {
    const folders = readdirSync(src, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders.map((folder) => folder.name).sort()).toEqual(order.toSorted());
  });

  it("imports only from earlier folders", () => {
    // A file at the top of src/ is an entry point, and comes after every folder.
    const rank = (file) => (order.includes(findFolder(file)) ? order.indexOf(findFolder(file)) : order.length);
    const upward = readSources(name).flatMap(({ file, imports }) =>
      imports
        .filter((target) => target.startsWith(".") && rank(join(dirname(file), target)) > rank(file))
        .map((target) => `${file} imports ${target}`),
    );
    expect(upward).toEqual([]);
  });

  it.each(layers)("opens $folder/$entry with a sentence on the folder's job", ({ folder, entry }) => {
    expect(readFileSync(join(src, folder, entry), "utf8")).toMatch(/^\/\/ [A-Z]/);
  });
});

it("gives the generator one contract to import from the runtime", () => {
  const imports = readSources("generator").flatMap((source) => source.imports);
  const fromRuntime = new Set(imports.filter((target) => /@opmint\/runtime|\/runtime\/src/.test(target)));
  expect([...fromRuntime]).toEqual(["@opmint/runtime/contract"]);
});

it("keeps Node's modules out of the runtime's core", () => {
  const platformCode = /^(host\/\w+\/|cli\/|run\.ts$|mcp\/stdio|http\/listen)/;
  const usingNode = readSources("runtime")
    .filter(({ file, text }) => !platformCode.test(file) && /["']node:/.test(text))
    .map(({ file }) => file);
  expect(usingNode).toEqual([]);
});
