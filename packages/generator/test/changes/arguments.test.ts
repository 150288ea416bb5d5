import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { compareSurfaces } from "../../src/changes/compare.ts";
import { findRequiredStep } from "../../src/changes/rules.ts";
import { storedSurface } from "../../src/changes/stored.ts";
import { buildSurface } from "../../src/changes/surface.ts";
import { loadSpec } from "../../src/document/load.ts";
import { guesser } from "../../src/draft/index.ts";
import { buildModel } from "../../src/model/index.ts";
import { overlaySchema } from "../../src/overlay/schema.ts";
import { Problems } from "../../src/util/problems.ts";
import { folderWith } from "../support/folders.ts";
import { listOf, modelOf, object, ref, sends, specWith, text } from "../support/models.ts";
import { changes, tool } from "./support.ts";

const integer = { type: "integer" };
const int32 = { type: "integer", format: "int32" };
const number = { type: "number" };
const oneOf = (...values) => ({ enum: values });
const union = (...members) => ({ anyOf: members });
const tuple = (...prefixItems) => ({ type: "array", prefixItems });
const map = (values) => ({ type: "object", additionalProperties: values });
const cat = object({ type: oneOf("cat"), name: text });
const dog = object({ type: oneOf("dog"), name: text });
const pair = object({ x: text, y: text, z: text });

const specTaking = (a, named = {}, type = "application/json") =>
  specWith({ "/pets": { post: { operationId: "addPet", ...sends(object({ a }), type) } } }, named);

const overlayWith = (entry = {}) => ({
  version: 1,
  name: "api",
  spec: "api.json",
  output: ".",
  toolsets: { pets: "Pets." },
  operations: { addPet: { toolset: "pets", danger: "write", description: "Add a pet.", ...entry } },
});

/** The surface of a document whose one operation takes this schema as `a`. */
function taking(schema, named = {}, entry = {}, type = "application/json") {
  const { model, faults } = modelOf(specTaking(schema, named, type), overlayWith(entry));
  expect(faults).toEqual([]);
  return buildSurface(model);
}

/** The older surface is stored and read back, as the commands do. */
const compare = (before, after) => compareSurfaces(storedSurface.parse(JSON.parse(JSON.stringify(before))), after);
const between = (before, after) => compare(before, after).map(({ message }) => message);

const CONDITIONS = "a (its conditions changed)";

describe.each([
  [number, integer, "a (type number to integer)"],
  [integer, int32, "a (size 64 bits to 53 bits)"],
  [{ ...integer, maximum: 9 }, { ...int32, maximum: 9 }, "a (size 64 bits to 53 bits)"],
  [integer, { ...integer, minimum: 1 }, "a (minimum none to 1)"],
  [{ ...number, exclusiveMinimum: 0 }, { ...number, exclusiveMinimum: 1 }, "a (exclusiveMinimum 0 to 1)"],
  [number, { ...number, exclusiveMaximum: 1 }, "a (exclusiveMaximum none to 1)"],
  [{ ...integer, multipleOf: 2 }, { ...integer, multipleOf: 4 }, "a (multiple of 2 to 4)"],
  [{ ...text, maxLength: 9 }, { ...text, maxLength: 5 }, "a (maxLength 9 to 5)"],
  [text, { ...text, pattern: "^x" }, "a (pattern none to ^x)"],
  [oneOf("x", "y"), oneOf("x"), 'a (no longer "y")'],
  [{ type: "boolean" }, oneOf(true), "a (no longer false)"],
  [text, oneOf("x"), 'a (now only "x")'],
  [union(text, { type: "null" }), text, "a (no longer null)"],
  [{}, text, "a (now only string)"],
  [listOf(text), listOf({ ...text, minLength: 1 }), "a[] (minLength none to 1)"],
  [listOf(text), { ...listOf(text), minItems: 1 }, "a (minItems none to 1)"],
  [listOf(text), { ...listOf(text), maxItems: 1 }, "a (maxItems none to 1)"],
  [listOf(text), { ...listOf(text), uniqueItems: true }, "a (unique items none to true)"],
  [map(text), { ...map(text), minProperties: 1 }, "a (minProperties none to 1)"],
  [map(text), { ...map(text), maxProperties: 1 }, "a (maxProperties none to 1)"],
  [pair, { ...pair, additionalProperties: false }, "a.* (no longer any)"],
  [union(cat, dog), union(dog), "a"],
  [text, { ...text, not: oneOf("x") }, CONDITIONS],
  [{ ...text, not: oneOf("x") }, { ...text, not: oneOf("x", "y") }, CONDITIONS],
  [{ ...number, not: { minimum: 9 } }, { ...number, not: { minimum: 5 } }, CONDITIONS],
  [{ ...pair, not: { required: ["x", "y"] } }, { ...pair, not: { required: ["x"] } }, CONDITIONS],
  [tuple(text, number), tuple(text, integer), CONDITIONS],
  [tuple(text), tuple(text, text), CONDITIONS],
  [{ ...listOf(text), contains: oneOf("x", "y") }, { ...listOf(text), contains: oneOf("x") }, CONDITIONS],
  [{ ...map(text), propertyNames: oneOf("x", "y") }, { ...map(text), propertyNames: oneOf("x") }, CONDITIONS],
  [{ ...pair, dependentRequired: { x: ["y"] } }, { ...pair, dependentRequired: { x: ["y", "z"] } }, CONDITIONS],
  [
    { ...number, if: { minimum: 0 }, else: { ...number, multipleOf: 2 } },
    { ...number, if: { minimum: 0 }, else: { ...number, multipleOf: 4 } },
    CONDITIONS,
  ],
])("pair %#", (wide, narrow, detail) => {
  it(`is narrowed, and widened back: ${detail}`, () => {
    expect(between(taking(wide), taking(narrow))).toContainEqual(expect.stringContaining(`narrowed: ${detail}`));
    expect(compare(taking(narrow), taking(wide)).map(({ rule }) => rule)).toEqual(["argument-widened"]);
  });

  it("is seen behind a reference in a union, and only when it changed", () => {
    const nested = (Inner, Other = text) =>
      taking(listOf(union(ref("Outer"), { type: "null" })), {
        Outer: object({ b: ref("Inner"), c: ref("Other") }),
        Inner,
        Other,
      });
    expect(findRequiredStep(compare(nested(wide), nested(narrow)))).toBe("major");
    expect(between(nested(narrow), nested(narrow, { ...text, maxLength: 1 }))).toEqual([
      "argument narrowed: a[].c (maxLength none to 1)",
    ]);
  });
});

it.each([
  ["swapped positions", tuple(text, integer), tuple(integer, text)],
  ["a pattern that minds case", { ...text, pattern: "(?i)^x" }, { ...text, pattern: "^x" }],
  ["another second pattern", ...["a", "b"].map((pattern) => ({ ...text, pattern: "^x", allOf: [{ pattern }] }))],
  ["another test", ...[0, 5].map((minimum) => ({ ...number, if: { minimum }, else: { ...number, multipleOf: 2 } }))],
  ["a map's key with a type of its own", map(text), { ...map(text), properties: { x: integer } }],
  ["a free-form object that gains a shape", { type: "object" }, object({ x: text })],
])("counts %s as breaking", (_, before, after) => {
  expect(findRequiredStep(compare(taking(before), taking(after)))).toBe("major");
});

it.each([
  ["maximum: 9007199254740995", "maximum: 9007199254740993", "maximum 9007199254740995 to 9007199254740993"],
  ["minimum: -9007199254740995", "minimum: -5", "minimum -9007199254740995 to -5"],
  ["enum: [9007199254740993, 9007199254740995]", "enum: [9007199254740993]", "its conditions changed"],
])("narrows an int64 from %s to %s, and widens it back", async (wide, narrow, detail) => {
  // From text, since a JavaScript number cannot hold these.
  async function load(keyword) {
    const yaml = JSON.stringify(specTaking({ ...integer, KEYWORD: 0 })).replace('"KEYWORD":0', ` ${keyword}`);
    const problems = new Problems();
    const document = await loadSpec(join(folderWith({ "api.yaml": `---\n${yaml}` }), "api.yaml"), problems);
    return buildSurface(buildModel(document, overlaySchema.parse(overlayWith()), problems, guesser));
  }
  const [before, after] = [await load(wide), await load(narrow)];
  expect(between(before, after)).toEqual([`argument narrowed: a (${detail})`]);
  expect(between(after, before)).toEqual([expect.stringContaining("argument widened")]);
});

it("reports the label that an argument raises", () => {
  const raising = (danger) => taking(text, {}, { raise: { a: { danger, warning: "It is lost." } } });
  expect(between(raising("destructive"), taking(text))).toContain(
    "danger lowered, so it is guarded less: a (destructive to write)",
  );
  expect(between(raising("destructive"), raising("destructive"))).toEqual([]);
});

it("compares a file's size", () => {
  const upload = (maxBytes) =>
    taking({ ...text, format: "binary" }, {}, { arguments: { a: { maxBytes } } }, "multipart/form-data");
  expect(between(upload(9), upload(5))).toContain("argument narrowed: a (maxBytes 9 to 5)");
});

it("names a changed type, and the way into a nested argument", () => {
  const before = object({ id: integer, old: text });
  const after = object({ id: text, new: text }, ["id", "new"]);
  expect(between(taking(listOf(before)), taking(listOf(after)))).toEqual([
    "argument now required: a[].id",
    "new required argument: a[].new",
    "argument removed: a[].old",
    "argument retyped: a[].id (integer to string)",
  ]);
});

it("follows a chain of references of any length", () => {
  const link = (n) => ({ name: "n", required: false, ids: [], schema: { kind: "ref", name: `S${n + 1}` } });
  const links = Array.from({ length: 5000 }, (_, n) => ({
    name: `S${n}`,
    schema: { kind: "object", properties: [link(n)] },
  }));
  const chain = (kind) => ({
    tools: [tool({ arguments: [link(-1)] })],
    schemas: [...links, { name: "S5000", schema: { kind } }],
  });
  expect(changes(chain("string"), chain("integer"))).toMatchObject([{ rule: "argument-retyped" }]);
});

it("sees through names, order and recursion", () => {
  const tree = (name, leaf) => taking(ref(name), { [name]: object({ leaf, next: ref(name) }) });
  expect(between(tree("Tree", text), tree("Node", text))).toEqual([]);
  expect(between(tree("Tree", text), tree("Tree", integer))).toEqual(["argument retyped: a.leaf (string to integer)"]);
  expect(between(taking(union(cat, dog)), taking(union(dog, cat)))).toEqual([]);
  expect(between(taking(ref("A"), { A: text }), taking(text))).toEqual([]);
  expect(between(taking({ ...text, not: oneOf("x", "y") }), taking({ ...text, not: oneOf("y", "x") }))).toEqual([]);
});

it("ends on a condition that refers to its own schema", () => {
  const list = (name, head) => taking(ref(name), { [name]: tuple(head, ref(name)) });
  expect(between(list("List", text), list("Cell", text))).toEqual([]);
  expect(findRequiredStep(compare(list("List", text), list("List", integer)))).toBe("major");
});
