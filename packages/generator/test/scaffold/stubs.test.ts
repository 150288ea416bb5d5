import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { build, check, generate } from "../../src/index.ts";
import { edit, project } from "../commands/support.ts";

it("writes a declared tool's stub once, and says so until it has code", async () => {
  const { dir, overlay, overlays } = await project();
  const file = join(dir, "src/custom/tools/count_pets.ts");
  edit(overlay, (text) => `${text}tools:\n  count_pets: { danger: read, description: Count them. }\n`);
  const [missing] = await check({ overlays });
  expect(missing?.problems).toContainEqual({ file, message: expect.stringContaining("writes its stub") });

  expect(await generate({ overlays })).toMatchObject([
    { warnings: [{ subjects: ["src/custom/tools/count_pets.ts"] }] },
  ]);
  await build(dir);

  const written = readFileSync(file, "utf8").replace(/throw .*/, "return 3;");
  writeFileSync(file, written);
  expect(await generate({ overlays })).toMatchObject([{ ok: true, warnings: [] }]);
  expect(readFileSync(file, "utf8")).toBe(written);
});
