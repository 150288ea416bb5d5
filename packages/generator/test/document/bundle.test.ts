import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, it } from "vitest";
import { readSpec } from "../../src/document/load.ts";
import { storedText } from "../../src/document/store.ts";
import { resolve } from "../../src/document/types.ts";
import { folderWith, serving } from "../support/folders.ts";
import { openapi, read, readFiles, readFrom, taking } from "./support.ts";

const to = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const json = JSON.stringify;

describe("many files", () => {
  it("keeps component names through cycles, relative paths and equal file names", async () => {
    const content = { "application/json": { schema: { $ref: "../models/pet.yaml" } } };
    const { body, schemas, operations } = await readFiles({
      "api.yaml": openapi({ "/a": { $ref: "paths/a%20b.yaml" } }, { schemas: { Pet: { $ref: "models/pet.yaml" } } }),
      "paths/a b.yaml": { post: { parameters: [{ $ref: "../shared.yaml#/limit" }], requestBody: { content } } },
      "shared.yaml": "limit: { name: limit, in: query }",
      "models/pet.yaml": { properties: { owner: { $ref: "owner.yaml" }, vet: { $ref: "../clinic/owner.yaml" } } },
      "models/owner.yaml": { items: { $ref: "../api.yaml#/components/schemas/Pet" }, contains: { $ref: "#" } },
      "clinic/owner.yaml": { type: "string" },
    });
    expect(body).toEqual(to("Pet"));
    expect(operations[0]?.parameters).toMatchObject([{ name: "limit" }]);
    expect(schemas).toEqual({
      Pet: { properties: { owner: to("owner"), vet: to("owner_2") } },
      owner: { items: to("Pet"), contains: to("owner") },
      owner_2: { type: "string" },
    });
  });

  it("follows a $ref in place of a whole section, and a discriminator's mapping", async () => {
    const { schemas, operations } = await readFiles({
      "api.yaml": openapi({ $ref: "paths.yaml" }, { schemas: { $ref: "index.yaml" } }),
      "paths.yaml": { "/a": { get: { $ref: "get.yaml" } } },
      "get.yaml": { operationId: "getA" },
      "index.yaml": {
        Pet: { discriminator: { propertyName: "kind", mapping: { cat: "cat.yaml", pet: "Pet" } } },
        Cat: { $ref: "cat.yaml" },
      },
      "cat.yaml": { type: "object" },
    });
    expect(operations[0]?.key).toBe("getA");
    expect(schemas.Cat).toEqual({ type: "object" });
    expect(schemas.Pet?.discriminator?.mapping).toEqual({ cat: to("Cat").$ref, pet: to("Pet").$ref });
  });

  it("names the place of a reference to a missing or broken file", async () => {
    const text = "openapi: 3.1.0\npaths:\n  /a:\n    $ref: gone.yaml\n  /b:\n    $ref: bad.yaml\n";
    await expect(readFiles({ "api.yaml": text, "bad.yaml": "a: 1\nb: [" })).rejects.toThrow(
      /api.yaml:4: paths\["\/a"\]: cannot follow \$ref gone.yaml: .*does not exist\n.*api.yaml:6: .*bad.yaml:\d: is not valid YAML/,
    );
  });
});

it.each([
  [
    "a pointer into a schema",
    "#/components/schemas/Pet/properties/a~1b",
    { properties: { "a/b": { title: "found" } } },
  ],
  ["a bare name", "Pet", { title: "found" }],
  ["the other version's section", "#/definitions/Pet", { title: "found" }],
  ["an anchor", "#name", { $defs: { a: { $anchor: "name", title: "found" } } }],
  ["an $id", "https://example.test/pet#/items", { $id: "https://example.test/pet", items: { title: "found" } }],
  ["a schema's own $defs", to("Pet").$ref, { $ref: "#/$defs/a", $defs: { a: { title: "found" } } }],
])("follows %s", (_, $ref, Pet) => {
  const { document, body } = read(taking({ $ref }, { schemas: { Pet } }));
  expect(resolve(document, body ?? {})).toEqual({ title: "found" });
});

it("stores a document that needs no other file, even if it names itself or a missing place", async () => {
  const post = { parameters: [{ $ref: "api.json#/gone" }, { $ref: "api.json#/x-limit" }] };
  const api = { ...openapi({ "/a": { post } }), "x-limit": { name: "limit", in: "query" } };
  const stored = storedText(await readSpec(join(folderWith({ "api.json": api }), "api.json")), "stored.json");
  const { operations, warnings } = await readFiles({ "stored.json": stored });
  expect(operations[0]?.parameters).toMatchObject([{ name: "limit" }]);
  expect(warnings).toEqual([expect.stringContaining("#/api.json/gone in POST /a")]);
});

it("refuses references that multiply past the limit", () => {
  const many = (prefix: string, $ref: string) =>
    Object.fromEntries(Array.from({ length: 200 }, (_, n) => [prefix + n, { $ref }]));
  const shared = {
    "x-item": { get: { responses: many("", "#/x-reply") } },
    "x-reply": { content: many("a/", "#/x-media") },
    "x-media": {},
  };
  expect(() => read({ ...openapi(many("/", "#/x-item")), ...shared })).toThrow("stand for more than");
});

describe("a document from a URL", () => {
  it("reads its own host's files after a redirect, with the URL's login", async () => {
    const { host, requests } = await serving({
      "/latest": (_, response) => response.writeHead(302, { location: "/v2/api" }).end(),
      "/v2/api": json(taking({ $ref: "pet.yaml" })),
      "/v2/pet.yaml": "type: object",
    });
    expect((await readFrom(`http://me:p%40ss@${host}/latest`)).schemas).toEqual({ pet: { type: "object" } });
    expect(requests.map(({ authorization }) => authorization)).toEqual(Array(3).fill(`Basic ${btoa("me:p@ss")}`));
  });

  it("reaches another host only when allowed, and never gives it the login", async () => {
    const other = await serving({ "/pet": "type: object" });
    const document = json(taking({ $ref: `${other.url}/pet` }));
    const { host } = await serving({
      "/api": document,
      "/sly": json(taking({ $ref: "/hop" })),
      "/hop": (_, response) => response.writeHead(302, { location: `${other.url}/pet` }).end(),
    });
    await expect(readFrom(`http://${host}/api`)).rejects.toThrow(`--allow-host ${other.host}`);
    await expect(readFiles({ "api.json": document })).rejects.toThrow("another host");
    await expect(readFrom(`http://${host}/sly`)).rejects.toThrow("not allowed");
    expect(other.requests).toEqual([]);

    const { schemas } = await readFrom(`http://me:pass@${host}/api`, { allowHosts: [other.host] });
    expect(schemas).toEqual({ pet: { type: "object" } });
    expect(other.requests).toEqual([{ url: "/pet", authorization: undefined }]);
  });

  it("reads no local file", async () => {
    const local = pathToFileURL(join(folderWith({ "pet.yaml": "type: object" }), "pet.yaml")).href;
    const { url } = await serving({
      "/api": json(taking({ $ref: local })),
      "/moved": (_, response) => response.writeHead(302, { location: local }).end(),
    });
    await expect(readFrom(`${url}/api`)).rejects.toThrow("may not read local files");
    await expect(readFrom(`${url}/moved`)).rejects.toThrow("not allowed");
  });
});
