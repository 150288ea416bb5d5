import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, it } from "vitest";
import { generator, root, servers } from "../scripts/workspace.mjs";
import { readJson } from "./support/packaging.ts";

const published = [generator, ...servers];

// From a git URL npm installs the root package alone.
it("gives the root package the generator's dependencies", () => {
  expect(readJson(root, "package.json").dependencies).toEqual(readJson(generator, "package.json").dependencies);
});

it("gives the root package every command", () => {
  const bins = published.flatMap((dir) =>
    Object.entries(readJson(dir, "package.json").bin).map(([command, file]) => [
      command,
      posix.join("packages", posix.basename(dir), file),
    ]),
  );
  expect(readJson(root, "package.json").bin).toEqual(Object.fromEntries(bins));
});

it.each(readdirSync(join(root, "packages")))("has no range in %s that only pnpm understands", (name) => {
  expect(readFileSync(join(root, "packages", name, "package.json"), "utf8")).not.toMatch(/"(workspace|catalog):/);
});

it.each(servers)("keeps the code that every start of %s loads to a few small files", (dir) => {
  const main = readFileSync(join(dir, "dist/main.js"), "utf8");
  const imported = [...main.matchAll(/(?:from|import)"\.\/chunks\/([^"]+)"/g)].map(([, name]) => name);
  const cached = readdirSync(join(dir, "dist/chunks")).filter((name) => name.startsWith("start-"));
  expect(cached).toHaveLength(1);
  const sizes = [...imported, ...cached].map((name) => statSync(join(dir, "dist/chunks", name)).size);
  expect(sizes.length).toBeLessThanOrEqual(8);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(600_000);
});

// They are copied once, so one that the runtime assigned later would stay undefined.
it.each(servers)("has every shared export of %s ready once it has loaded", (dir) => {
  const [loader] = /chunks\/load-\w+\.js/.exec(readFileSync(join(dir, "dist/index.js"), "utf8"));
  const [chunk] = /chunk-\w+\.js/.exec(readFileSync(join(dir, "dist", loader), "utf8"));
  const script = `
    await import("./${loader}");
    const values = Object.values(await import("./chunks/${chunk}"));
    console.log(values.length > 100, values.includes(undefined));`;
  const options = { cwd: join(dir, "dist"), encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module", "-e", script], options)).toBe("true false\n");
});

it("ships the same licence in every package", () => {
  const licence = (dir) => readFileSync(join(dir, "LICENSE"), "utf8");
  for (const dir of published) expect(licence(dir)).toBe(licence(root));
});
