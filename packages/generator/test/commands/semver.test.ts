import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { checkVersion } from "../../src/index.ts";
import { edit, project } from "./support.ts";

it.each([
  ["1.2.3", "1.3.0", "2.0.0", "minor", "major"],
  ["0.1.0", "0.1.1", "0.2.0", "patch", "minor"],
])("after %s, a breaking change needs more than %s", async (released, tooLow, enough, smallStep, bigStep) => {
  const { root, dir, overlay, overlays } = await project();
  const passes = async (record = false) => (await checkVersion({ overlays, record }))[0]?.ok;
  const setVersion = (version: string) =>
    edit(join(dir, "package.json"), (text) => text.replace(/"version": ".*"/, `"version": "${version}"`));
  mkdirSync(join(root, ".changeset"));
  const setChangeset = (line: string) =>
    writeFileSync(join(root, ".changeset/a.md"), `\ufeff---\r\n${line}\r\n---\r\n\r\nText.`);

  setVersion(released);
  expect(await checkVersion({ overlays })).toMatchObject([
    { ok: true, summary: expect.stringContaining("no recorded release") },
  ]);
  expect([await passes(true), await passes()]).toEqual([true, true]);

  edit(overlay, (text) => text.replace("  danger: read", "  danger: write"));
  expect(await checkVersion({ overlays })).toMatchObject([
    { ok: false, step: "major", problems: [{ fix: expect.stringContaining(enough) }] },
  ]);
  expect(await passes(true)).toBe(false);

  for (const [line, isEnough] of [
    [`other: ${bigStep}`, false],
    [`"shop-mcp": ${smallStep}`, false],
    [`'shop-mcp': ${bigStep}`, true],
  ] as const) {
    setChangeset(line);
    expect([await passes(), await passes(true)]).toEqual([isEnough, false]);
  }

  setChangeset("");
  for (const [version, isEnough] of [
    [tooLow, false],
    [`${enough}-rc.1`, true],
    [enough, true],
  ] as const) {
    setVersion(version);
    expect(await passes()).toBe(isEnough);
  }
  expect(await passes(true)).toBe(true);
  expect(await checkVersion({ overlays })).toMatchObject([{ ok: true, step: "none" }]);
});
