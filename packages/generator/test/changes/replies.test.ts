import { expect, it } from "vitest";
import { outlineSchemas } from "../../src/changes/outline.ts";
import { changes, tool } from "./support.ts";

const [text, integer, number, any] = ["string", "integer", "number", "any"].map((kind) => ({ kind }));
const ref = (name) => ({ kind: "ref", name });
const list = (items) => ({ kind: "array", items });
const either = (...members) => ({ kind: "union", members });
const object = (fields, additional) => ({
  kind: "object",
  properties: Object.entries(fields).map(([name, schema]) => ({ name, schema })),
  additional,
});

function side(reply, named = {}) {
  const tools = ["add_pet", "get_pet"].map((name) => tool({ name, reply: outlineSchemas([reply]) }));
  const replySchemas = Object.entries(named).map(([name, schema]) => ({ name, outline: outlineSchemas([schema]) }));
  return { tools: Object.keys(named).length > 0 ? tools : tools.slice(0, 1), replySchemas };
}

const report = (before, after) =>
  changes(before, after).map(({ subject, level, message }) => `${level} ${subject}: ${message}`);

it("reports a shared schema's renamed field once, however deep and recursive", () => {
  const pets = (field) =>
    side(object({ pets: list(ref("Pet")) }), { Pet: object({ [field]: text, mother: ref("Pet") }) });
  expect(report(pets("date"), pets("born"))).toEqual([
    "additive Pet.born: new reply field, which the model will see (string)",
    "breaking Pet.date: reply field removed",
  ]);
});

it.each([
  [integer, text, "integer to string"],
  [integer, number, "integer to number"],
  [text, either(text, { kind: "null" }), "string to null or string"],
  [list(object({ id: text })), object({ id: text }), "array to object"],
  [{ kind: "enum", values: ["a"] }, { kind: "enum", values: [1] }, "string to integer"],
])("a field that may now hold another type is retyped: %#", (before, after, detail) => {
  expect(report(side(object({ x: before })), side(object({ x: after })))).toEqual([
    `breaking add_pet.x: reply field retyped (${detail})`,
  ]);
});

it.each([
  [number, integer],
  [any, text],
  [either(text, integer), text],
  [text, { kind: "enum", values: ["a"] }],
])("a field that holds less is no change: %#", (before, after) => {
  expect(report(side(object({ x: before })), side(object({ x: after })))).toEqual([]);
});

it("looks into lists and maps", () => {
  const counts = (value) => side(list(object({}, object({ n: value }))));
  expect(report(counts(integer), counts(text))).toEqual([
    "breaking add_pet[]{}.n: reply field retyped (integer to string)",
  ]);
});

it("takes a renamed or inlined schema for no change", () => {
  const node = (name) => side(ref(name), { [name]: object({ id: text, next: ref(name) }) });
  expect(report(node("Old"), node("New"))).toEqual([]);
  const unused = { Other: text };
  expect(report(side(ref("Pet"), { Pet: object({ id: text }) }), side(object({ id: text }), unused))).toEqual([]);
});

it("sees a field that one member of a union lost and another still has", () => {
  const pets = (cat) =>
    side(either(ref("Cat"), ref("Dog")), { Cat: object(cat), Dog: object({ id: text, age: text }) });
  expect(report(pets({ id: text, age: text }), pets({ id: text }))).toEqual(["breaking Cat.age: reply field removed"]);
});

it("names the tools whose text still has a removed argument", () => {
  const tools = (names) => ({
    tools: [
      tool({ description: "Add a pet. Give `breed`.", arguments: names.map((name) => ({ name, schema: text })) }),
      tool({ name: "list_breeds", description: "Gives the breed for add_pet." }),
      tool({ name: "get_pet", description: "Gives its breed and age." }),
    ],
  });
  const stale = changes(tools(["breed", "age"]), tools([])).filter(({ rule }) => rule === "description-stale");
  expect(stale.map(({ subject, argument }) => [subject, argument])).toEqual([
    ["add_pet", "breed"],
    ["list_breeds", "add_pet.breed"],
  ]);
});
