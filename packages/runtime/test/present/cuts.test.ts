import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { operation, serve } from "../support/api.ts";

const offeredIn = (note = "") => [...note.matchAll(/: op (\{.*\})$/gm)].map(([, args]) => JSON.parse(args));

/** Follows every call that the notes spell out, and gives all that was shown. */
async function followAll(call, budget, first = {}) {
  const results = [];
  const seen = new Set();
  const pending = [first];
  for (const args of pending) {
    if (seen.has(JSON.stringify(args))) continue;
    seen.add(JSON.stringify(args));
    const result = await call(args);
    expect(result.outcome).toBe("ok");
    expect(Buffer.byteLength(result.text + (result.note ?? ""))).toBeLessThanOrEqual(budget);
    results.push({ ...result, args });
    pending.push(...offeredIn(result.note));
  }
  return results;
}

// Each word is one character that occurs once, so that no cut can split it and any loss shows.
function fill(shape) {
  let code = 0x20000;
  const write = (length) => Array.from({ length }, () => String.fromCodePoint(code++)).join("");
  const build = (part) => {
    if (typeof part === "number") return write(part);
    if (Array.isArray(part)) return part.map(build);
    const entries = part.members.map((member, index) => [index ? `k/${write(1)}~` : "text", build(member)]);
    return Object.fromEntries(part.hasId ? [["id", code++], ...entries] : entries);
  };
  return build(shape);
}
const wordsIn = (text) => new Set(text.match(/[\u{20000}-\u{3ffff}]/gu));

const { shape } = fc.letrec((tie) => ({
  shape: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(fc.integer({ min: 1, max: 8 }), fc.integer({ min: 100, max: 500 })),
    fc.array(fc.constant(3), { minLength: 20, maxLength: 120 }),
    fc.array(tie("shape"), { maxLength: 4 }),
    fc.record({ hasId: fc.boolean(), members: fc.array(tie("shape"), { maxLength: 4 }) }),
  ),
}));

test.each([
  ["the budget", {}],
  ["the budget and the overlay", { truncate: [{ field: ["text"], length: 50 }] }],
])("following the offered calls recovers all that %s cut", { timeout: 120_000 }, async (_, route) => {
  let json = {};
  const { call } = await serve(operation(route), { answer: () => ({ json }), env: { API_MAX_RESULT_BYTES: "1500" } });
  await fc.assert(
    fc.asyncProperty(shape, async (made) => {
      json = fill(made);
      const shown = wordsIn((await followAll(call, 1500)).map(({ text }) => text).join());
      expect([...wordsIn(JSON.stringify(json))].filter((word) => !shown.has(word))).toEqual([]);
    }),
    { seed: 10, numRuns: 30 },
  );
});

test.each([
  ["a key longer than the budget", { a: 1, ["k".repeat(3000)]: "THE-END" }],
  ["deep nesting", JSON.parse(`${'{"member":'.repeat(300)}"THE-END"${"}".repeat(300)}`)],
  ["a map", Object.fromEntries(Array.from({ length: 130 }, (_, n) => [`key${n}`, n < 129 ? "value" : "THE-END"]))],
])("the end of %s can be reached", async (_, json) => {
  const { call } = await serve(operation(), { answer: () => ({ json }), env: { API_MAX_RESULT_BYTES: "1000" } });
  expect((await followAll(call, 1000)).map(({ text }) => text).join("")).toContain("THE-END");
});

test("a string's pieces join up exactly, with _fields too", async () => {
  const body = '😀 "line"\n'.repeat(400);
  const answer = () => ({ json: { id: 1, body } });
  const { call } = await serve(operation(), { answer, env: { API_MAX_RESULT_BYTES: "1000" } });
  const [first, ...rest] = await followAll(call, 1000, { _fields: ["body"] });
  expect(first.data.body.replace(/… \[cut.*$/, "") + rest.map(({ text }) => text).join("")).toBe(body);
});

test("the rest of a truncated field is found by its item's id, though the list has moved", async () => {
  let json = [{ id: 7, text: "seven's tail" }];
  const { call } = await serve(operation({ truncate: [{ field: ["text"], length: 8 }] }), { answer: () => ({ json }) });
  const [next] = offeredIn((await call({ _fields: ["text"] })).note);
  json = [{ id: 8, text: "eight's other" }, ...json];
  expect((await call(next)).text).toBe("tail");
  json = json.slice(0, 1);
  expect((await call(next)).outcome).toBe("not-found");
});

test("a write is not sent again to read on in its reply", async () => {
  const { call, requests } = await serve(operation({ method: "POST" }));
  expect([(await call({ _skip: "10@/text" })).outcome, requests]).toEqual(["invalid", []]);
});

test("a hand-written read's long value can be read to its end", async () => {
  const mine = tool({ name: "op", danger: "read", input: z.strictObject({}) })({
    run: () => ({ text: `${"x".repeat(2000)}THE-END` }),
  });
  const { call } = await serve(mine, { env: { API_MAX_RESULT_BYTES: "1000" } });
  expect((await followAll(call, 1000)).at(-1).text).toMatch(/THE-END$/);
});

test.each([
  ["unknown fields", { _fields: ["é".repeat(50_000)] }],
  ["long arguments", { q: "x".repeat(3000) }],
  ["a failure", { ["é".repeat(5000)]: 1 }],
])("the notes on %s count toward the budget", async (_, args) => {
  const { call } = await serve(operation({ arguments: { q: ["query", "q"] } }), {
    answer: () => ({ json: Array(500).fill({ id: 1 }) }),
    env: { API_MAX_RESULT_BYTES: "1000" },
  });
  const { text, note = "" } = await call(args);
  expect(Buffer.byteLength(text + note)).toBeLessThanOrEqual(1000);
});
