import { expect, test } from "vitest";
import { toDocument } from "../../src/document/load.ts";
import { createReaders } from "../../src/model/context.ts";
import { listAlternatives, reachable } from "../../src/schema/inspect.ts";
import { Problems } from "../../src/util/problems.ts";
import { object, ref, specWith, text } from "../support/models.ts";

function read(schema: object, others: object = {}) {
  const problems = new Problems();
  const { requests } = createReaders(toDocument(specWith({}, { Root: schema, ...others }), problems), problems);
  const root = requests.read(ref("Root"));
  return { schema: requests.named.get("Root"), root, named: requests.named, problems };
}

test.each([
  [{ type: "integer" }, { kind: "integer", wide: true }],
  [{ type: "integer", format: "int32" }, { kind: "integer" }],
  [
    { type: "integer", exclusiveMinimum: 0, maximum: 9.5 },
    { kind: "integer", minimum: 1, maximum: 9 },
  ],
  [
    {
      allOf: [
        { type: "number", minimum: 1 },
        { type: "integer", minimum: 2 },
      ],
    },
    { kind: "integer", wide: true, minimum: 2 },
  ],
  [{ allOf: [{ enum: ["a", "b"] }, { enum: ["b", "c"] }] }, { kind: "enum", values: ["b"] }],
  [{ allOf: [text, { type: "boolean" }] }, { kind: "never" }],
  [{ oneOf: [{ const: 1, title: "One" }, { const: 2 }] }, { kind: "enum", values: [1, 2], description: "1: One" }],
  [{ anyOf: [text, {}] }, { kind: "any" }],
  [{ maxLength: 3 }, { kind: "string", maxLength: 3 }],
])("%j is %j", (written, normal) => expect(read(written).schema).toEqual(normal));

test("a reference that is only described or made nullable stays a reference", () => {
  const { schema } = read({ allOf: [ref("Name")], nullable: true, description: "Mine." }, { Name: text });
  expect(schema).toEqual({
    kind: "union",
    members: [{ kind: "ref", name: "Name" }, { kind: "null" }],
    description: "Mine.",
  });
});

test("a pattern that cannot be translated is a warning", () => {
  const { schema, problems } = read({ type: "string", pattern: "\\h" });
  expect(schema).toEqual({ kind: "string" });
  expect(problems.warnings).toMatchObject([{ subjects: ['"\\\\h"'] }]);
});

test("unions and merges that lead straight back to themselves end", () => {
  const unions = read({ oneOf: [ref("B"), text] }, { B: { oneOf: [ref("Root"), { type: "boolean" }] } });
  expect(listAlternatives(unions.root, unions.named)).toEqual([{ kind: "any" }]);
  expect(read({ allOf: [ref("Root"), text] }).schema).toEqual({ kind: "string" });
  const both = read(
    { allOf: [ref("A"), ref("B")] },
    { A: object({ next: ref("A") }), B: object({ next: ref("B"), b: text }) },
  );
  expect(reachable([both.root], both.named).size).toBeLessThan(20);
});

test("merges that double at each level give output of linear size", () => {
  const step = (at: number) => ({ allOf: [ref(`S${at + 1}`), { minProperties: 1 }] });
  const levels = Array.from({ length: 200 }, (_, at) => [`S${at}`, object({ left: step(at), right: step(at) })]);
  const { named } = read(ref("S0"), { ...Object.fromEntries(levels), S200: object({ end: text }) });
  expect(JSON.stringify([...named]).length).toBeLessThan(3_000_000);
});

test("choices that multiply are cut off", () => {
  const choice = (at: number) => ({ oneOf: ["a", "b"].map((key) => object({ [key + at]: text })) });
  const { root, named } = read({ allOf: Array.from({ length: 40 }, (_, at) => choice(at)) });
  expect(listAlternatives(root, named).length).toBeLessThanOrEqual(512);
});
