import { join, relative } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { findOverlays } from "../../src/overlay/discover.ts";
import { folderWith } from "../support/folders.ts";

const FILES = [
  "specs/b/b.overlay.yaml",
  "specs/a/a.overlay.yml",
  "examples/c/c.overlay.yaml",
  "packages/a/src/main.ts",
  "other/.git/HEAD",
];

function foundFrom(folder: string, paths: string[] = []) {
  const root = folderWith(Object.fromEntries(FILES.map((file) => [file, ""])));
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(join(root, folder));
  onTestFinished(() => cwd.mockRestore());
  return findOverlays(paths).map((file) => relative(root, file));
}

it.each([
  [".", [], ["specs/a/a.overlay.yml", "specs/b/b.overlay.yaml"]],
  ["packages/a/src", [], ["specs/a/a.overlay.yml", "specs/b/b.overlay.yaml"]],
  ["examples/c", [], ["examples/c/c.overlay.yaml"]],
  [".", ["examples/c", "examples/c/c.overlay.yaml", "x.yaml"], ["examples/c/c.overlay.yaml", "x.yaml"]],
])("from %s with %j finds %j", (folder, paths, expected) => {
  expect(foundFrom(folder, paths)).toEqual(expected);
});

it("does not look beyond the repository", () => {
  expect(() => foundFrom("other")).toThrow("has no *.overlay.yaml");
});
