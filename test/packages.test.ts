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
  const chunks = [...main.matchAll(/(?:from|import)"\.\/([^"]+)"/g)].map(([, file]) =>
    statSync(join(dir, "dist", file)),
  );
  expect(chunks.length).toBeGreaterThan(0);
  expect(chunks.length).toBeLessThanOrEqual(6);
  expect(chunks.reduce((sum, { size }) => sum + size, 0)).toBeLessThan(550_000);
});

it("ships the same licence in every package", () => {
  const licence = (dir) => readFileSync(join(dir, "LICENSE"), "utf8");
  for (const dir of published) expect(licence(dir)).toBe(licence(root));
});
