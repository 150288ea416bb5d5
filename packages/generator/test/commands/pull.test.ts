import { readFileSync } from "node:fs";
import { join } from "node:path";
import { dump } from "js-yaml";
import { expect, it } from "vitest";
import { pull } from "../../src/index.ts";
import { contentsOf, folderWith, serving } from "../support/folders.ts";
import { shop } from "./support.ts";

const OVERLAY = "# Mine.\nversion: 1\nname: shop\nspec: api.json # stored\noutput: .\n\noperations: {}\n";

function stored() {
  const dir = folderWith({ "shop/shop.overlay.yaml": OVERLAY, "shop/api.json": "old", "new.yaml": dump(shop()) });
  const overlay = join(dir, "shop/shop.overlay.yaml");
  return { dir, overlay, read: (file: string) => readFileSync(join(dir, "shop", file), "utf8") };
}

it("takes a server's text/plain document as it is, and records where from without credentials", async () => {
  const text = JSON.stringify(shop(), null, "\t");
  const { host } = await serving({ "/swagger": text });
  const { overlay, read } = stored();
  expect(await pull({ overlay, from: `http://me:secret@${host}/swagger?token=secret` })).toMatchObject({
    changed: true,
  });
  expect(read("api.json")).toBe(text);
  expect(read("shop.overlay.yaml")).toBe(OVERLAY.replace("output:", `source: http://${host}/swagger\noutput:`));
  expect(await pull({ overlay })).toMatchObject({ changed: false });
});

it("stores YAML under a .json name as JSON, and records a file relative to the overlay", async () => {
  const { dir, overlay, read } = stored();
  await pull({ overlay, from: join(dir, "new.yaml") });
  expect(JSON.parse(read("api.json"))).toEqual(shop());
  expect(await pull({ overlay })).toMatchObject({ changed: false, source: "../new.yaml" });
});

it.each([
  ["/gone", "answered 404"],
  ["/login", "is a web page"],
  ["/error", "is not an API document"],
  ["/half", "is not valid JSON"],
  ["/cut", "could not be downloaded"],
  ["/bare", "has no operations"],
  ["/part", "cannot follow $ref"],
  ["/loop", "redirects more than"],
])("loses nothing on %s", async (path, message) => {
  const { url } = await serving({
    "/login": "<html>Sign in</html>",
    "/error": '{ "error": "unauthorized" }',
    "/half": JSON.stringify(shop()).slice(0, 99),
    "/cut": (_, response) => response.writeHead(200, { "content-length": 99 }).write("{", () => response.destroy()),
    "/bare": "swagger: '2.0'",
    "/part": JSON.stringify({ ...shop(), components: { $ref: "gone.json" } }),
    "/loop": (_, response) => response.writeHead(302, { location: "/loop" }).end(),
  });
  const { dir, overlay } = stored();
  const before = contentsOf(dir);
  await expect(pull({ overlay, from: url + path })).rejects.toThrow(message);
  expect(contentsOf(dir)).toEqual(before);
});

it("asks for --from when the overlay has no source", async () => {
  await expect(pull({ overlay: stored().overlay })).rejects.toThrow("Give --from");
});
