import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { init } from "../../src/index.ts";
import { folderWith } from "../support/folders.ts";

const json = (schema: object) => ({ content: { "application/json": { schema } } });
const pet = { $ref: "#/components/schemas/Pet" };

/** A fresh copy each time, for a test to change. */
export const shop = () => ({
  openapi: "3.0.3",
  info: { title: "Shop", version: "1" },
  paths: {
    "/pets": {
      get: { operationId: "listPets", responses: { 200: json({ type: "array", items: pet }) } },
      post: { operationId: "addPet", requestBody: { required: true, ...json(pet) }, responses: { 201: json(pet) } },
    },
  },
  components: { schemas: { Pet: { type: "object", properties: { name: { type: "string" } } } } },
});

export function edit(file: string, change: (text: string) => string): void {
  writeFileSync(file, change(readFileSync(file, "utf8")));
}

/** A package that `init` made from a document. */
export async function project(document: unknown = shop()) {
  const root = folderWith({ "api.json": document, ".git/HEAD": "" });
  const { dir, overlay } = await init({ spec: join(root, "api.json"), name: "shop", out: join(root, "shop") });
  const spec = join(dir, "shop.openapi.json");
  return { root, dir, overlay, spec, overlays: [overlay] };
}
