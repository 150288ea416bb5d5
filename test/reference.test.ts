// The reference pages must name every setting and overlay key, so that a new one cannot go undocumented.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { settingsSchema } from "../packages/runtime/src/contract/settings/table.ts";
import { root } from "../scripts/workspace.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");

function listKeys(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(listKeys)];
}

it("lists every setting in a table of the settings page", () => {
  const firstCells = read("docs/settings.md")
    .match(/^\|[^|]+/gm)
    .join("");

  const missing = Object.keys(settingsSchema.shape).filter((name) => !firstCells.includes(`\`P_${name}\``));

  expect(missing).toEqual([]);
});

it("names every overlay key on the overlay page, or on the page that it leaves the key to", () => {
  const pages = ["overlay", "questions", "large-apis", "documents"].map((name) => read(`docs/${name}.md`)).join("\n");
  const keys = new Set(listKeys(JSON.parse(read("packages/generator/overlay.schema.json"))));

  const missing = [...keys].filter((key) => !new RegExp(`\`${key}[\`:]|[{,] ${key}[:, ]`).test(pages));

  expect(keys).toContain("rules");
  expect(missing).toEqual([]);
});
