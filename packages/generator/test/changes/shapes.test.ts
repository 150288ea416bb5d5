import { expect, it } from "vitest";
import type { Shape, Surface } from "../../src/changes/surface.ts";
import { changes, tool } from "./support.ts";

const string = { kind: "string" };
const integer = { kind: "integer" };
const oneOf = (...values: unknown[]) => ({ kind: "enum", values });
const union = (...members: Shape[]) => ({ kind: "union", members });
const ref = (name: string) => ({ kind: "ref", name });
const object = (properties: Record<string, Shape>, required = false) => ({
  kind: "object",
  properties: Object.entries(properties).map(([name, schema]) => ({ name, schema, required })),
});

function taking(schema: Shape, named: Record<string, Shape> = {}): Partial<Surface> {
  const schemas = Object.entries(named).map(([name, schema]) => ({ name, schema }));
  return { tools: [tool({ arguments: [{ name: "a", required: false, schema }] })], schemas };
}
const between = (before: Partial<Surface>, after: Partial<Surface>) =>
  changes(before, after).map(({ message }) => message);

const [cat, dog] = [
  { type: oneOf("cat"), name: string },
  { type: oneOf("dog"), name: string },
];

it.each<[Shape, Shape, string]>([
  [{ kind: "number" }, integer, "a (type number to integer)"],
  [{ ...integer, wide: true }, integer, "a (size 64 bits to 53 bits)"],
  [integer, { ...integer, minimum: 1 }, "a (minimum none to 1)"],
  [
    { ...integer, maximum: "9007199254740993" },
    { ...integer, maximum: "9007199254740992" },
    "a (maximum 9007199254740993 to 9007199254740992)",
  ],
  [{ ...integer, multipleOf: 2 }, { ...integer, multipleOf: 4 }, "a (multiple of 2 to 4)"],
  [{ ...string, maxLength: 9 }, { ...string, maxLength: 5 }, "a (maxLength 9 to 5)"],
  [string, { ...string, pattern: { source: "^x" } }, "a (pattern none to ^x)"],
  [oneOf("x", "y"), oneOf("x"), 'a (no longer "y")'],
  [string, oneOf("x"), 'a (now only "x")'],
  [union(string, { kind: "null" }), string, "a (no longer null)"],
  [{ kind: "any" }, string, "a (now only string)"],
  [string, { ...string, rules: [{ not: oneOf("x") }] }, "a (its conditions changed)"],
  [
    { kind: "array", items: string },
    { kind: "array", items: { ...string, minLength: 1 } },
    "a[] (minLength none to 1)",
  ],
  [object({}), { ...object({}), additional: { kind: "never" } }, "a.* (no longer any)"],
  [union(object(cat), object(dog)), union(object(dog)), "a"],
])("%j is narrowed to %j, and widened back", (wide, narrow, detail) => {
  expect(between(taking(wide), taking(narrow))).toContainEqual(expect.stringContaining(`argument narrowed: ${detail}`));
  const back = changes(taking(narrow), taking(wide));
  expect(back.map(({ rule }) => rule)).toEqual(["argument-widened"]);
});

it("names a changed type, and the way into a nested argument", () => {
  const [before, after] = [object({ id: integer, old: string }), object({ id: string, new: string }, true)];
  expect(between(taking({ kind: "array", items: before }), taking({ kind: "array", items: after }))).toEqual([
    "argument now required: a[].id",
    "new required argument: a[].new",
    "argument removed: a[].old",
    "argument retyped: a[].id (integer to string)",
  ]);
});

it("follows a chain of references of any length", () => {
  const links = Array.from({ length: 5000 }, (_, n) => [`S${n}`, object({ n: ref(`S${n + 1}`) })]);
  const chain = (end: Shape) => taking(ref("S0"), { ...Object.fromEntries(links), S5000: end });
  expect(changes(chain(string), chain(integer))).toMatchObject([{ rule: "argument-retyped" }]);
});

it("sees through names, order and recursion", () => {
  const tree = (name: string, leaf: Shape) => taking(ref(name), { [name]: object({ leaf, next: ref(name) }) });
  expect(between(tree("Tree", string), tree("Node", string))).toEqual([]);
  expect(between(tree("Tree", string), tree("Tree", integer))).toEqual([
    "argument retyped: a.leaf (string to integer)",
  ]);
  expect(between(taking(union(object(cat), object(dog))), taking(union(object(dog), object(cat))))).toEqual([]);
  expect(between(taking(ref("A"), { A: string }), taking(string))).toEqual([]);
});
