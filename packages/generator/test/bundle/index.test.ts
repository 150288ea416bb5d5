import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { BuildError, buildPackage } from "../../src/bundle/index.ts";
import { generatorRoot } from "../../src/util/installation.ts";

function write(dir, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}

function packageWith(files) {
  const dir = mkdtempSync(join(tmpdir(), "opmint build é-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  write(dir, { "package.json": JSON.stringify({ type: "module", bin: { demo: "dist/main.js" } }), ...files });
  return dir;
}

const output = (dir) =>
  Object.fromEntries(
    readdirSync(join(dir, "dist"), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => [entry.name, readFileSync(join(entry.parentPath, entry.name), "utf8")]),
  );
const run = (bin) => execFileSync(process.execPath, [bin], { encoding: "utf8" }).trim();

const USES_RUNTIME = `
  import { integer } from "opmint/runtime";
  import * as z from "zod";
  const schema = z.object({ id: integer() });
  console.log(schema.safeParse({ id: 1 }).success, schema.safeParse({ id: "x" }).success);`;

describe("buildPackage", () => {
  it("supplies the runtime and zod to a package with no install", async () => {
    const dir = packageWith({ "src/main.ts": USES_RUNTIME });
    expect(run((await buildPackage(dir)).bin)).toBe("true false");

    const files = output(dir);
    expect(files["THIRD-PARTY-NOTICES.txt"]).toMatch(/^zod \d.*\(MIT\)\n\nMIT License/m);
    expect(files["THIRD-PARTY-NOTICES.txt"]).toMatch(/^openapi-fetch \d/m);
    expect(files["THIRD-PARTY-NOTICES.txt"]).toMatch(/^opmint \d/m);
    expect(files["THIRD-PARTY-NOTICES.txt"]).toMatch(/^@opentelemetry\/api \d.*\n@opentelemetry\/core \d/m);
    for (const text of Object.values(files)) {
      for (const path of [dir, generatorRoot, "node_modules/"]) expect(text.includes(path), path).toBe(false);
    }
  });

  it("keeps a dynamic import out of the entry and removes its chunk once it is stale", async () => {
    const dir = packageWith({
      "src/main.ts": 'console.log((await import("./late.ts")).default);',
      "src/late.ts": 'export default "first text";',
      "dist/chunks/mine.js": "",
    });
    await buildPackage(dir);
    expect(output(dir)["main.js"]).not.toContain("first text");

    write(dir, { "src/late.ts": 'export default "second text";' });
    expect(run((await buildPackage(dir)).bin)).toBe("second text");
    expect(Object.values(output(dir)).join()).not.toContain("first text");
    expect(output(dir)).toHaveProperty(["mine.js"]);
  });

  it("loads generated JSON with JSON.parse, statically and dynamically", async () => {
    const dir = packageWith({
      "src/generated/a.json": '{ "__proto__": "</script>\\u2028" }',
      "src/generated/b.json": "[1]",
      "src/main.ts": `
        import a from "./generated/a.json" with { type: "json" };
        const b = await import("./generated/b.json", { with: { type: "json" } });
        console.log(Object.keys(a)[0], b.default[0]);`,
    });
    expect(run((await buildPackage(dir)).bin)).toBe("__proto__ 1");
    expect(output(dir)["main.js"]).toContain("JSON.parse(");
  });

  it("compresses large generated JSON", async () => {
    const names = Array.from({ length: 20_000 }, () => "größe");
    const dir = packageWith({
      "src/generated/a.json": JSON.stringify(names),
      "src/main.ts": 'import a from "./generated/a.json" with { type: "json" }; console.log(a.length, a.at(-1));',
    });
    expect(run((await buildPackage(dir)).bin)).toBe("20000 größe");
    expect(output(dir)["main.js"].length).toBeLessThan(1000);
  });

  it("gives the executable and the library one runtime, and leaves no stale part of it", async () => {
    const dir = packageWith({
      "src/index.ts": 'export { Failure, run } from "opmint/runtime";',
      "src/main.ts": `
        import { Failure } from "opmint/runtime";
        const library = await import(new URL("index.js", import.meta.url).href);
        console.log(library.Failure === Failure);`,
    });
    await buildPackage(dir);
    write(dir, { "src/index.ts": 'export { Failure, createHandler } from "opmint/runtime";' });
    expect(run((await buildPackage(dir)).bin)).toBe("true");
    const names = Object.keys(output(dir)).map((name) => name.split("-")[0]);
    expect(names.filter((name) => ["load", "start"].includes(name)).sort()).toEqual(["load", "load", "start"]);
  });

  it("bundles a CommonJS dependency with its licence", async () => {
    const dir = packageWith({
      "node_modules/@old/lib/package.json": '{ "name": "@old/lib", "version": "1.2.3", "license": "ISC" }',
      "node_modules/@old/lib/LICENCE.md": "Terms of old lib.",
      "node_modules/@old/lib/index.js": `
        try { require("absent-addon"); } catch {}
        module.exports = require("path").basename(__dirname) + require("node:path/posix").sep;`,
      "src/main.ts": 'import text from "@old/lib"; console.log(text);',
    });
    const { bin } = await buildPackage(dir);
    rmSync(join(dir, "node_modules"), { recursive: true });
    expect(run(bin)).toBe("dist/");
    expect(output(dir)["THIRD-PARTY-NOTICES.txt"]).toContain("@old/lib 1.2.3 (ISC)\n\nTerms of old lib.");
  });

  it("builds src/index.ts with its declarations", async () => {
    const dir = packageWith({ "src/main.ts": "", "src/index.ts": "export const port: number = 1;" });
    await buildPackage(dir);
    expect(output(dir)["index.d.ts"]).toContain("export declare const port: number;");
    expect(output(dir)["index.js"]).toContain("as port");
  });

  it("names the place of a fault and keeps the previous output", async () => {
    const dir = packageWith({ "src/main.ts": 'console.log("good");' });
    const { bin } = await buildPackage(dir);
    write(dir, { "src/main.ts": 'import "./absent.ts";' });
    await expect(buildPackage(dir)).rejects.toThrow(/absent\.ts[\s\S]*src\/main\.ts:1/);
    expect(run(bin)).toBe("good");
  });

  it.each(["main.js", "index.d.ts", "THIRD-PARTY-NOTICES.txt"])(
    "refuses to replace someone else's %s",
    async (name) => {
      const dir = packageWith({ "src/main.ts": "", "src/index.ts": "export {};", [`dist/${name}`]: "mine" });
      await expect(buildPackage(dir)).rejects.toThrow(`${name} was not built by opmint`);
      expect(output(dir)).toEqual({ [name]: "mine" });
    },
  );

  it("leaves another bundler's chunks alone", async () => {
    const dir = packageWith({ "src/main.ts": "", "dist/chunks/app-ABCD2345.js": "mine" });
    await buildPackage(dir);
    await buildPackage(dir);
    expect(output(dir)["app-ABCD2345.js"]).toBe("mine");
  });

  it("reads a package.json with a byte order mark and a plain bin", async () => {
    const dir = packageWith({ "package.json": '\uFEFF{ "bin": "out/x.mjs" }', "src/main.ts": "console.log(1);" });
    expect(run((await buildPackage(dir)).bin)).toBe("1");
  });

  it.each(["{", "{}", '{ "bin": {} }', '{ "bin": "src/main.js" }', '{ "bin": "../x/y.js" }', '{ "bin": "x.js" }'])(
    "refuses the package.json %s",
    async (manifest) => {
      const failure = buildPackage(packageWith({ "package.json": manifest, "src/main.ts": "" }));
      await expect(failure).rejects.toThrow(BuildError);
      await expect(failure).rejects.toThrow("package.json");
    },
  );

  it("checks types strictly, whatever tsconfig.json says, and types JSON from its declaration", async () => {
    const dir = packageWith({
      "tsconfig.json": '{ "compilerOptions": { "strict": false } }',
      "src/generated/catalog.json": "[]",
      "src/generated/catalog.d.json.ts":
        'import type { Catalog } from "opmint/runtime"; declare const catalog: Catalog; export default catalog;',
      "src/main.ts": `${USES_RUNTIME}
        import catalog from "./generated/catalog.json" with { type: "json" };
        process.title = catalog[0].name;`,
    });
    await buildPackage(dir, { typecheck: true });

    write(dir, { "src/unused.ts": "export const text: string = null;" });
    await expect(buildPackage(dir, { typecheck: true })).rejects.toThrow(
      /^src\/unused\.ts\(1,14\): error TS2322[^\n]*$/,
    );
  });
});
