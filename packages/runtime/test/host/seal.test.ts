import { expect, test } from "vitest";
import { createSealer } from "../../src/host/seal.ts";

const SECRET = "k".repeat(32);

test.each(["", "\uFEFFpässword 🔑"])("a replica with the same secret opens %j", async (text) => {
  const sealed = await createSealer(SECRET).seal(text, "note");
  expect(sealed).toMatch(/^v1\.[\w-]+$/);
  expect(await createSealer(SECRET).open(sealed, "note")).toBe(text);
});

test("opens nothing with another secret, context or format, or after a change", async () => {
  const sealer = createSealer();
  const sealed = await sealer.seal("text", "note");
  expect(await sealer.seal("text", "note")).not.toBe(sealed);
  expect(await createSealer().open(sealed, "note")).toBeUndefined();
  expect(await sealer.open(sealed, "other")).toBeUndefined();
  for (const broken of [sealed.replace("v1", "v2"), sealed.slice(0, -2), "v1.", ""]) {
    expect(await sealer.open(broken, "note")).toBeUndefined();
  }
});

test("a signature depends on the secret and the text alone", async () => {
  const signature = await createSealer(SECRET).sign("a");
  expect(await createSealer(SECRET).sign("a")).toBe(signature);
  expect(await createSealer(SECRET).sign("b")).not.toBe(signature);
  expect(await createSealer().sign("a")).not.toBe(signature);
});
