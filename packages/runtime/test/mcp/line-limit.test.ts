import fc from "fast-check";
import { expect, test } from "vitest";
import { splitLines } from "../../src/mcp/line-limit.ts";

function split(text, maxBytes, chunkSize) {
  const seen = [];
  const write = splitLines(maxBytes, {
    onLine: (line) => seen.push(String(line)),
    onTooLong: (id) => seen.push({ id }),
  });
  const bytes = Buffer.from(text);
  for (let start = 0; start < bytes.length; start += chunkSize) write(bytes.subarray(start, start + chunkSize));
  return seen;
}

test("lines within the limit pass whole and others are refused, however they are chunked", () => {
  const line = fc.string({ unit: fc.constantFrom("a", "é", "🙂", "\r") });
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 40 }), (lines, chunkSize) => {
    const expected = lines.map((text) => (Buffer.byteLength(text) > 12 ? { id: undefined } : `${text}\n`));
    expect(split(lines.map((text) => `${text}\n`).join(""), 12, chunkSize)).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

const params = { id: 99, arguments: { text: '"id": 98 }{'.repeat(1000), id: 97 } };

test.each([
  ["before the parameters", { jsonrpc: "2.0", id: 7, method: "tools/call", params }, 7],
  ["after them", { method: "tools/call", params, jsonrpc: "2.0", id: 0 }, 0],
  ["as text", { params, method: "tools/call", id: 'a"b' }, 'a"b'],
  ["nowhere in a notification", { method: "notifications/progress", params }, undefined],
  ["nowhere in a response", { id: 7, result: params }, undefined],
])("finds a long request's id %s", (_, message, id) => {
  expect(split(`${JSON.stringify(message)}\r\n`, 5000, 700)).toEqual([{ id }]);
});
