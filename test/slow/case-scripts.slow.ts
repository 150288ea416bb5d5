// The cases that are scripts. Each generates a package of its own and throws if it finds a fault.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "../cases");
const scripts = readdirSync(folder).filter((file) => file.endsWith(".mjs"));

test.for(scripts)("%s", { timeout: 180_000 }, async (file) => {
  await expect(import(join(folder, file))).resolves.toBeDefined();
});
