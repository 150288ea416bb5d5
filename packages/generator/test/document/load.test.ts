import { truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { LIMITS } from "../../src/document/limits.ts";
import { createSource } from "../../src/document/lines.ts";
import { folderWith, serving } from "../support/folders.ts";
import { readFiles, readFrom } from "./support.ts";

const HEAD = "openapi: 3.1.0\n";
const aliases = Array.from({ length: 30 }, (_, level) => `x-${level + 1}: &a${level + 1} [*a${level}, *a${level}]`);

it.each([
  ["an empty file", "", "api: is empty"],
  ["another kind of file", "name: shop", "no `openapi` or `swagger` field"],
  ["a web page", "<!DOCTYPE html><html>", "is a web page"],
  ["an unknown version", "info: {}\nopenapi: 4.0.0", 'api:2: openapi: version "4.0.0" is not supported'],
  ["broken YAML", `${HEAD}paths:\n  /a: b: c\n`, "api:3: is not valid YAML"],
  ["broken JSON", '{\n"openapi": "3.1.0"\n"paths": {}}', "api:3: is not valid JSON"],
  ["JSON with a comment", '{"openapi": "3.1.0", // mine\n"paths": {}}', /api:[12]: is not valid JSON/],
  ["JSON with a trailing comma", '{"openapi": "3.1.0",\n}', "api:2: is not valid JSON"],
  ["a Markdown fence", `\`\`\`yaml\n${HEAD}\`\`\``, "Remove the Markdown fence"],
  ["a no-break space", `info:\n  a: b\n  c:\u00a0d\n  e: f\n${HEAD}`, "no-break spaces"],
  ["paths as a list", `${HEAD}paths: [a]`, "api:2: paths: must be a map"],
  ["Latin-1", Buffer.from(`${HEAD}x: é`, "latin1"), "is not UTF-8"],
  ["deep JSON", `{"a":${"[".repeat(100_000)}${"]".repeat(100_000)}}`, "more than 200 levels"],
  ["deep YAML", `${HEAD}a: ${"[".repeat(100_000)}`, "more than 200 levels"],
  ["an alias inside its anchor", `${HEAD}a: &a { b: *a }`, "inside its own anchor"],
  [
    "aliases for a billion values",
    `${HEAD}x-0: &a0 [a]\n${aliases.join("\n")}`,
    "aliases or references that stand for more than",
  ],
])("refuses %s", async (_, content, message) => {
  await expect(readFiles({ api: content })).rejects.toThrow(message);
});

it("refuses a file or a download past the size limit", async () => {
  const file = join(folderWith({ api: "" }), "api");
  truncateSync(file, LIMITS.bytes + 1);
  await expect(readFrom(file)).rejects.toThrow("limit of 100 MB");

  const chunk = Buffer.alloc(1 << 20);
  const { url } = await serving({
    "/endless": (_, response) => response.on("drain", () => response.write(chunk)).write(chunk),
  });
  await expect(readFrom(`${url}/endless`)).rejects.toThrow("limit of 100 MB");
});

it("shows no credential from the URL of a failed download", async () => {
  const { host } = await serving({});
  const error = await readFrom(`http://me:hunter2@${host}/api?format=json&key=hunter2`).catch(String);
  expect(error).toBe(`ProblemsError: http://${host}/api?format=json: answered 404 Not Found`);
});

it("reads YAML as real documents write it", async () => {
  const text = `swagger: 2.0
x-base: &base { in: query, type: string }
paths:
  /a:
    GET:
      summary: first
      summary: "second
      line"
      parameters:
        - { <<: *base, name: 404, enum: [no, 2024-01-01, !!binary aGk=] }
      x-example: {
        a: 1
      }
`;
  const { operations } = await readFiles({ api: Buffer.from(`\ufeff${text}`, "utf16le") });
  expect(operations).toMatchObject([
    { summary: "second line", parameters: [{ name: "404", schema: { enum: ["2024-01-01", "aGk=", "no"] } }] },
  ]);
});

it.each([
  ["YAML", "# note\na:\n\n  b: 1\n  c:\n    - x\n    - d: |\n        text\n      e:\n      f: { g: 1 }\n"],
  ["JSON", '{\n"a": {\n\n"b": 1,\n"c": [\n"x",\n{ "d":\n"text",\n"e": null,\n"f": { "g": 1 } }]}}'],
])("finds lines in %s", (_, text) => {
  const { lineOf } = createSource("file", text);
  const paths = [
    ["a"],
    ["a", "b"],
    ["a", "c", 0],
    ["a", "c", 1],
    ["a", "c", 1, "e"],
    ["a", "c", 1, "f", "g"],
    ["a", "c", 9, "z"],
  ];
  expect(paths.map(lineOf)).toEqual([2, 4, 6, 7, 9, 10, 5]);
});
