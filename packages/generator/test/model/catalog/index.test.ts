import { expect, test } from "vitest";
import { gives, listOf, modelOf, object, ref, sends, specWith, text } from "../../support/models.ts";

function catalogOf(operation: object, entry: object = {}, schemas: object = {}) {
  const spec = specWith({ "/a": { post: { operationId: "act", ...operation } } }, schemas);
  const { tools, faults } = modelOf(spec, { operations: { act: { danger: "routine", ...entry } } });
  expect(faults).toEqual([]);
  return tools.get("act")?.catalog ?? expect.unreachable();
}

test.each([
  [
    { type: "integer", format: "int64", minimum: 0, maximum: 2 ** 63 },
    { type: "integer", minimum: 0 },
  ],
  [
    { type: ["string", "null"], format: "uuid" },
    { type: "string", description: "Format: uuid. May be null." },
  ],
  [{ enum: [2, 4] }, { type: "integer", minimum: 2, maximum: 4, description: "One of 2, 4." }],
  [
    { type: "boolean", default: true, description: "Loud" },
    { type: "boolean", description: "Loud. Default: true." },
  ],
  [{ oneOf: [text, listOf(text)] }, { anyOf: [text, listOf(text)] }],
  [
    { ...object({ a: text }), additionalProperties: false },
    { type: "object", properties: { a: text } },
  ],
  [
    { type: "string", description: "a\u202e\u0007  b\r\n\r\nc" },
    { type: "string", description: "a b\nc" },
  ],
])("%j is advertised as %j", (value, advertised) => {
  expect(catalogOf(sends(object({ value }))).inputSchema.properties).toEqual({ value: advertised });
});

test("a cycle is cut to an object that names its fields", () => {
  const { inputSchema } = catalogOf(
    sends(object({ node: ref("Node") })),
    {},
    { Node: object({ next: ref("Node") }, ["next"]) },
  );
  expect(inputSchema.properties.node?.properties?.next).toEqual({
    type: "object",
    description: "Fields: next (required).",
  });
});

test.each([
  ["read", false],
  ["routine", false],
  ["write", true],
  ["destructive", true],
  ["credential", true],
])("a %s tool takes confirm: %s", (danger, takes) => {
  expect("confirm" in catalogOf({}, { danger }).inputSchema.properties).toBe(takes);
});

test.each([
  ["a list of records", listOf(object({ id: text })), { danger: "read" }, true],
  ["a page of records", object({ items: listOf(object({ id: text })) }), { danger: "read" }, true],
  ["a list of strings", listOf(text), { danger: "read" }, false],
  ["a small object", object({ id: text }), { danger: "read" }, false],
  ["a write's list", listOf(object({ id: text })), { danger: "write" }, false],
  ["an entry that asks for it", object({ id: text }), { fields: true }, true],
])("_fields for %s", (_, reply, entry, isOffered) => {
  expect("_fields" in catalogOf(gives(reply), entry).inputSchema.properties).toBe(isOffered);
});

test("long prose is cut, and the hint and the warning never are", () => {
  const entry = { hint: "h".repeat(1500), warning: "It is final." };
  const { description } = catalogOf({ summary: "Act", description: "本".repeat(5000) }, entry);
  expect(Buffer.byteLength(description)).toBeLessThanOrEqual(2048);
  expect(description).toMatch(/^Act\. 本+… h{1500}\. It is final\.$/);
});

const wide = (count: number, value: object) =>
  object(Object.fromEntries(Array.from({ length: count }, (_, at) => [`field${at}`, value])));

test.each([
  ["deep and wide", ref("L0")],
  ["many described arguments", wide(900, { type: "string", description: "d".repeat(900) })],
  ["more arguments than fit", wide(9000, text)],
  ["a huge enum", object({ value: { enum: Array.from({ length: 30_000 }, (_, at) => `v${at}`) } })],
])("a tool stays under 64 KB with %s", (_, body) => {
  const levels = Array.from({ length: 10 }, (_, at) => [`L${at}`, wide(30, at < 9 ? ref(`L${at + 1}`) : text)]);
  expect(JSON.stringify(catalogOf(sends(body), {}, Object.fromEntries(levels))).length).toBeLessThan(62 * 1024);
});
