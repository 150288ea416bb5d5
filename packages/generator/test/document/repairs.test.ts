import { expect, it } from "vitest";
import type { Repair } from "../../src/overlay/schema.ts";
import { openapi, readFiles, taking } from "./support.ts";

const query = (name: string) => ({ name, in: "query" });
const API = openapi({
  "/a": { get: { summary: "A", tags: ["x"], parameters: ["a", "b", "c"].map(query) }, post: { "x-internal": true } },
});
const repaired = (...repairs: Repair[]) => readFiles({ "api.json": API }, { repairs });
const GET = "$.paths['/a'].get";

it("merges maps, appends to lists and replaces plain values, in order", async () => {
  const { operations, problems } = await repaired(
    { target: GET, update: { description: "D", tags: ["y"] } },
    { target: `${GET}.parameters`, update: { ...query("d"), schema: { type: "string", nullable: true } } },
    { target: `${GET}.description`, update: "E" },
    { target: "$.paths['/a'].post", copy: GET },
  );
  expect(problems).toEqual([]);
  const parameters = [{}, {}, {}, { name: "d", schema: { type: ["string", "null"] } }];
  const expected = { summary: "A", description: "E", tags: ["x", "y"], parameters };
  expect(operations).toMatchObject([expected, expected]);
});

it("removes every match", async () => {
  const { operations } = await repaired(
    { target: `${GET}.parameters[?@.name != 'c']`, remove: true },
    { target: "$.paths.*[?@['x-internal'] == true]", remove: true },
  );
  expect(operations).toMatchObject([{ method: "GET", parameters: [query("c")] }]);
});

it("can supply the target of a dangling reference", async () => {
  const repairs = [{ target: "$.components.schemas", update: { Pet: { type: "object" } } }];
  const { body, warnings } = await readFiles({ "api.json": taking({ $ref: "#/components/schemas/Pet" }) }, { repairs });
  expect([body, warnings]).toEqual([{ $ref: "#/components/schemas/Pet" }, []]);
});

it("changes one use of a YAML anchor without the other", async () => {
  const text = "openapi: 3.1.0\npaths:\n  /a: { get: &same { tags: [x] }, put: *same }";
  const { operations } = await readFiles({ api: text }, { repairs: [{ target: `${GET}.tags`, update: "y" }] });
  expect(operations.map(({ tags }) => tags)).toEqual([["x", "y"], ["x"]]);
});

it("reports every repair that cannot be made", async () => {
  const { problems } = await repaired(
    { target: "$.paths['/b']", remove: true },
    { target: "paths./a[", remove: true },
    { target: GET },
    { target: GET, update: { tags: "y" } },
    { target: GET, copy: "$.paths.*.*" },
    { target: "$", remove: true },
  );
  expect(problems.map(({ place, message }) => `${place}: ${message}`)).toEqual([
    "repairs[0].target: $.paths['/b'] matches nothing in the document",
    expect.stringContaining("repairs[1].target: is not a JSONPath"),
    "repairs[2].target: has 0 actions",
    "repairs[3].update: cannot merge a plain value into a list",
    "repairs[4].copy: matches 2 places",
    "repairs[5].target: would remove the whole document",
  ]);
});
