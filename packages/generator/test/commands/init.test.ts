import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { check, init } from "../../src/index.ts";
import { contentsOf, folderWith, serving } from "../support/folders.ts";
import { shop } from "./support.ts";

it("stores a bundle of a download, so that the package needs neither the files nor the network", async () => {
  const { host, requests } = await serving({
    "/api": "openapi: 3.1.0\npaths:\n  /pets: { $ref: pets.yaml }",
    "/pets.yaml":
      "get: { parameters: [{ name: id, in: query, schema: { type: integer, maximum: 9007199254740993 } }] }",
  });
  const out = join(folderWith(), "out");
  const { overlay } = await init({ spec: `http://me:hunter2@${host}/api?token=hunter2`, name: "PetShop", out });
  expect(readFileSync(overlay, "utf8")).toContain(`source: http://${host}/api\n`);
  expect(readFileSync(join(out, "pet-shop.openapi.yaml"), "utf8")).toContain("maximum: 9007199254740993");
  expect(JSON.stringify(contentsOf(out))).not.toContain("hunter2");
  expect(await check({ overlays: [out] })).toMatchObject([{ ok: true }]);
  expect(requests).toHaveLength(2);
});

it.each([
  [{ out: "." }, "is not empty"],
  [{ out: "api.json" }, "is a file"],
  [{ name: "9 lives" }, "Start with a letter"],
  [{ spec: "empty.json" }, "has no operations"],
  [{ spec: "gone.json" }, "does not exist"],
])("refuses %j and writes nothing", async (options, message) => {
  const dir = folderWith({ "api.json": shop(), "empty.json": { openapi: "3.1.0" } });
  const { spec, name, out } = { spec: "api.json", name: "shop", out: "new/shop", ...options };
  await expect(init({ spec: join(dir, spec), name, out: join(dir, out) })).rejects.toThrow(message);
  expect(readdirSync(dir).sort()).toEqual(["api.json", "empty.json"]);
});

it.each(["new/shop", "."])("leaves nothing in %s when it fails after it began to write", async (out) => {
  const [spec, dir] = [join(folderWith({ "api.json": shop() }), "api.json"), folderWith()];
  const onProgress = (stage: string) => {
    if (stage.startsWith("Generating"))
      throw new Error(`stopped with ${readdirSync(join(dir, out)).length > 0 && "files"}`);
  };
  await expect(init({ spec, name: "shop", out: join(dir, out), onProgress })).rejects.toThrow("stopped with files");
  expect(readdirSync(dir)).toEqual([]);
});

it("drafts only the chosen operations, and stops for a new one only among those", async () => {
  const dir = folderWith({ "api.json": shop() });
  const options = { spec: join(dir, "api.json"), name: "shop", out: join(dir, "out") };
  await expect(init({ ...options, only: ["listPet"] })).rejects.toThrow("Did you mean `listPets`?");
  const { overlay, summary, config } = await init({ ...options, only: ["list*"] });
  expect(summary).toContain("1 tool,");
  expect(readFileSync(overlay, "utf8")).not.toContain("addPet");
  expect(config.mcpServers.shop?.args).toEqual([join(dir, "out/dist/main.js")]);

  const document = shop();
  Object.assign(document.paths, { "/vets": { get: { operationId: "listVets" }, post: { operationId: "addVet" } } });
  writeFileSync(join(dir, "out/shop.openapi.json"), JSON.stringify(document));
  expect(await check({ overlays: [overlay] })).toMatchObject([{ problems: [{ place: "operations.listVets" }] }]);
});
