import { cpSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check, generate, type Report } from "../../src/index.ts";
import { contentsOf, folderWith } from "../support/folders.ts";
import { edit, project, shop } from "./support.ts";

const changesOf = (report?: Report) => report?.changes.map(({ subject, rule }) => `${subject} ${rule}`);

it("finds changed, missing and orphaned files, and mends only those", async () => {
  const { dir, overlays } = await project();
  const generated = (path: string) => join(dir, "src/generated", path);
  writeFileSync(join(dir, "src/mine.ts"), "");
  const whole = contentsOf(dir);
  const untouched = statSync(generated("index.ts")).mtimeMs;

  edit(generated("surface.json"), (text) => `${text}damaged`);
  rmSync(generated("operations/add_pet.ts"));
  mkdirSync(generated("old"));
  cpSync(generated("operations/list_pets.ts"), generated("old/list_cats.ts"));
  const files = {
    changed: ["src/generated/surface.json"],
    missing: ["src/generated/operations/add_pet.ts"],
    orphaned: ["src/generated/old/list_cats.ts"],
  };
  expect(await check({ overlays })).toMatchObject([{ ok: false, files, problems: { length: 3 } }]);
  expect(await generate({ overlays })).toMatchObject([{ ok: true, files }]);
  expect(contentsOf(dir)).toEqual(whole);
  expect(statSync(generated("index.ts")).mtimeMs).toBe(untouched);
});

it("is up to date in another folder and in a CRLF checkout", async () => {
  const { dir } = await project();
  const copy = join(folderWith(), "a b");
  cpSync(dir, copy, { recursive: true });
  for (const path of Object.keys(contentsOf(copy))) edit(join(copy, path), (text) => text.replaceAll("\n", "\r\n"));
  expect(await check({ overlays: [copy] })).toMatchObject([{ ok: true, summary: "shop: 2 tools, up to date." }]);
});

it("reports the overlay's own faults with its disagreements, and touches no package", async () => {
  const [bad, good] = [await project(), await project()];
  edit(
    bad.overlay,
    (text) => `${text.replace("addPet:", "addPets:")}titel: Shop\nrepairs: [{ target: $.gone, remove: true }]\n`,
  );
  rmSync(join(good.dir, "src/generated/index.ts"));
  const before = [contentsOf(bad.dir), contentsOf(good.dir)];

  const [first, second] = await generate({ overlays: [good.overlay, bad.overlay] });
  expect(first?.summary).toBe("Another overlay has problems. Nothing was generated.");
  expect(second?.problems.map(({ place }) => place)).toEqual(
    expect.arrayContaining(["operations.addPets", "titel", "repairs[0].target"]),
  );
  expect(second?.problems.every(({ file, line, fix }) => file === bad.overlay && line && fix)).toBe(true);
  expect([contentsOf(bad.dir), contentsOf(good.dir)]).toEqual(before);
});

it("names new operations, secrets and the other changes when it stops, and drafts them on request", async () => {
  const { overlay, overlays, spec } = await project();
  const next = shop();
  Object.assign(next.paths, { "/pets/{id}": { delete: { operationId: "dropPet", tags: ["admin"] } } });
  Object.assign(next.components.schemas.Pet, { required: ["name"] });
  Object.assign(next.components.schemas.Pet.properties, { password: { type: "string" } });
  writeFileSync(spec, JSON.stringify(next));
  edit(overlay, (text) => text.replace("  addPet:", "  # Mine.\n  addPet:"));
  const lines = readFileSync(overlay, "utf8").split("\n");

  const [stopped] = await generate({ overlays });
  expect(stopped).toMatchObject({ ok: false, step: "major" });
  expect(changesOf(stopped)).toEqual(
    expect.arrayContaining([
      "add_pet argument-required",
      "dropPet operation-unlisted",
      expect.stringMatching(/password secret-unclassified/),
    ]),
  );
  expect(stopped?.problems).toContainEqual(
    expect.objectContaining({ fix: expect.stringMatching(/dropPet:[\s\S]*destructive/) }),
  );

  const [drafted] = await generate({ overlays, draft: true });
  expect(drafted?.problems).toEqual([]);
  expect(changesOf(drafted)).toContain("drop_pet tool-added");
  const kept = lines.filter((line) => !line.endsWith("[]"));
  const remaining = readFileSync(overlay, "utf8")
    .split("\n")
    .reduce((rest, line) => (line === rest[0] ? rest.slice(1) : rest), kept);
  expect(remaining).toEqual([]);
});

it("keeps a tool's name when its operationId is renamed", async () => {
  const { dir, overlay, overlays, spec } = await project();
  edit(overlay, (text) => `${text.replace(/^secrets:\s*\[\]\n/m, "")}secrets: [addPet.name]\n`);
  await generate({ overlays });
  edit(spec, (text) => text.replace("addPet", "adoptPet"));

  const [renamed] = await generate({ overlays });
  expect(renamed).toMatchObject({ ok: true, step: "patch", warnings: [{ subjects: ["addPet to adoptPet"] }] });
  expect(changesOf(renamed)).toEqual(["add_pet operation-renamed"]);
  expect(await check({ overlays })).toMatchObject([{ ok: true }]);

  expect(await generate({ overlays, draft: true })).toMatchObject([{ ok: true, changes: [], warnings: [] }]);
  expect(readFileSync(overlay, "utf8")).not.toContain("addPet");
  expect(Object.keys(contentsOf(join(dir, "src/generated/operations"))).sort()).toEqual(["add_pet.ts", "list_pets.ts"]);
});
