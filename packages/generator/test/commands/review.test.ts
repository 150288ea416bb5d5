import { readFileSync, writeFileSync } from "node:fs";
import { expect, it } from "vitest";
import { stepThrough } from "../../src/commands/review.ts";
import { check, checkVersion, generate, review } from "../../src/index.ts";
import { edit, project, shop } from "./support.ts";

async function answer(overlays: string[], ...answers: string[]) {
  const said: string[] = [];
  await stepThrough(overlays, { say: (text) => said.push(text), ask: async () => answers.shift() });
  return said.join("\n");
}

it("names what gen --draft added until each part is reviewed", async () => {
  const { overlay, overlays, spec } = await project();
  const document = shop();
  Object.assign(document.paths, { "/vets": { delete: { operationId: "dropVets" }, get: { operationId: "listVets" } } });
  Object.assign(document.components.schemas.Pet.properties, { password: { type: "string" } });
  writeFileSync(spec, JSON.stringify(document));
  await generate({ overlays, draft: true });

  const subjects = ["listVets", "dropVets", "Pet.password"];
  expect(await review({ overlays })).toMatchObject([{ drafts: subjects.map((subject) => ({ subject })) }]);
  for (const command of [check, checkVersion]) {
    expect(await command({ overlays })).toMatchObject([{ ok: true, warnings: [{ subjects }] }]);
    const problems = [{ message: `3 unreviewed drafts: ${subjects.join(", ")}` }];
    expect(await command({ overlays, requireReview: true })).toMatchObject([{ ok: false, problems }]);
  }

  expect(await answer(overlays, "", " Write ", "l")).toContain("1 decided, 2 left. Run `opmint gen`");
  expect(readFileSync(overlay, "utf8")).toMatch(/ {2}# GET \/vets\n {2}listVets:\n.*\n.*\n {4}danger: write\n/);

  // A decision that gen would refuse is not saved.
  edit(overlay, (text) => text.replace("secrets:\n", '$&  - "*.password"\n'));
  expect(await answer(overlays, "s", "h")).toMatch(/Not saved.*\n.*redacts it/);
  expect(await answer(overlays, "k")).toContain("1 decided, 0 left.");
  await generate({ overlays });
  expect(await check({ overlays, requireReview: true })).toMatchObject([{ ok: true, warnings: [] }]);
});
