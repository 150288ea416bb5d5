import fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { check, refusal, unknownArguments } from "../../../src/call/input/check.ts";
import * as checks from "../../../src/contract/checks.ts";
import { file, integer } from "../../../src/contract/schemas.ts";

const range = (count) => [...Array(count).keys()];
const nest = (depth, wrap, leaf) => range(depth).reduce(wrap, leaf);
const linesOf = ({ faults }) => faults.map(({ path, message }) => `${path.join(".")}: ${message}`);

/** A leaf that counts how often it is checked, so that no test depends on a clock. */
function countedLeaf() {
  const counter = { calls: 0 };
  const schema = z.custom((value) => {
    counter.calls++;
    return typeof value === "boolean";
  }, "expected a boolean");
  return { schema, counter };
}

function filterWith(leaf) {
  const node = (op) => z.object({ args: z.array(z.lazy(() => filter)), op: z.literal(op) });
  const filter = z.union([z.object({ on: leaf }), node("and"), node("or"), node("not")]);
  return filter;
}
const negate = (inner) => ({ op: "not", args: [inner] });

test("a wrong leaf deep in a filter is checked once and named", () => {
  const { schema, counter } = countedLeaf();
  const result = check(filterWith(schema.and(z.unknown())), nest(45, negate, { on: 1 }));
  expect(linesOf(result)).toEqual([`${"args.0.".repeat(45)}on: expected a boolean`]);
  expect(counter.calls).toBeLessThan(5);
});

test("JSON text deep in a filter is decoded", () => {
  const result = check(filterWith(z.boolean()), nest(45, negate, '{"on":"true"}'));
  expect(result).toEqual({ value: nest(45, negate, { on: true }), faults: [] });
});

test("forty schemas that refer to each other are checked", () => {
  const schemas = range(40).map(() =>
    z.object(Object.fromEntries(range(40).map((at) => [`r${at}`, z.lazy(() => schemas[at]).optional()]))),
  );
  expect(check(schemas[0], { r3: { r7: {} } }).faults).toEqual([]);
  expect(linesOf(check(schemas[0], { r3: { r7: 1 } }))).toEqual([
    "r3.r7: Invalid input: expected object, received number",
  ]);
});

test("unions that share their branches are checked once for a scalar", () => {
  const { schema, counter } = countedLeaf();
  const diamond = nest(60, (inner) => z.union([inner.nullable(), inner.optional()]), schema);
  expect(check(diamond, 1).faults).toHaveLength(1);
  // A whole number is also tried as its digits.
  expect(counter.calls).toBeLessThan(10);
});

test("rules that lead back to their schema share the work, and their message stays short", () => {
  const again = () => z.object({ next: z.lazy(() => chain).optional(), end: z.boolean().optional() });
  const chain = z.looseObject({}).check(checks.anyOf(again(), again()), checks.when(again(), again(), again()));
  const link = (next) => ({ next });
  expect(check(chain, nest(60, link, { end: true })).faults).toEqual([]);
  expect(refusal(check(chain, nest(60, link, { end: 1 })).faults).message.length).toBeLessThan(20_000);
});

test("a rule that names its own schema for the same value ends", () => {
  const self = z.lazy(() => schema);
  const schema = z.looseObject({ a: z.string() }).check(checks.when(z.unknown(), self, z.unknown()));
  expect(check(schema, { a: "x" }).faults).toEqual([]);
});

test("a great many faults give a short refusal", () => {
  const many = range(300_000);
  expect(refusal(check(z.array(z.boolean()), many).faults).message).toMatch(/\nand at least 90 more$/);
  expect(refusal(unknownArguments(many.map(String), [])).message).toMatch(/\nand at least 90 more$/);
});

test("excused faults do not hide a real one", () => {
  const shape = Object.fromEntries(range(300).map((at) => [`f${at}`, z.string()]));
  expect(check(z.object(shape), { f299: true }, ({ isMissing }) => isMissing).faults).toHaveLength(1);
});

test("nesting counts through JSON text", () => {
  const list = z.array(z.lazy(() => list));
  const wrap = (inner) => [inner];
  expect(() => check(list, nest(60, wrap, JSON.stringify(nest(60, wrap, []))))).toThrow("levels deep");
});

test("a long run of spaces in a file is refused", () => {
  const given = { filename: "a", content_base64: `${" ".repeat(1_000_000)}!` };
  expect(linesOf(check(file(), given))).toEqual(["content_base64: is not base64"]);
});

test("a pattern that could backtrack is checked", async () => {
  const patterns = { required: ["^(?:[a-z0-9]+-?)+$"], forbidden: ["^admin"] };
  const schema = z.string().check(await checks.matchesInLinearTime("/slug/", patterns));
  expect(check(schema, "a-b").faults).toEqual([]);
  expect(check(schema, "admin-b").faults).toHaveLength(1);
  expect(linesOf(check(schema, `${"a".repeat(100_000)}_`))).toEqual([": Invalid string: must match pattern /slug/"]);
});

test("a hand-written refinement sees zod's output", () => {
  const schema = z.object({ count: z.number().default(3) }).refine(({ count }) => count === 3);
  expect(check(schema, {}).faults).toEqual([]);
});

test("the verdict is zod's own, and a value that it accepts is not changed", () => {
  const leaves = [z.string().min(1), z.boolean(), z.null(), z.unknown(), z.never(), z.literal(1), integer()];
  const { schema, value } = fc.letrec((tie) => {
    const pair = fc.tuple(tie("schema"), tie("schema"));
    const shape = pair.map(([a, b]) => ({ a, b: b.optional() }));
    return {
      schema: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...leaves),
        shape.map(z.object),
        shape.map(z.strictObject),
        shape.map((members) => z.looseObject(members).check(checks.size(2))),
        pair.map(([a, rest]) => z.object({ a }).catchall(rest)),
        pair.map((options) => z.union(options)),
        pair.map(([a]) => z.array(a.nullable()).min(1).max(2)),
        pair.map(([a]) => z.record(z.string(), a)),
        pair.map(([a, b]) => z.unknown().check(checks.when(a, b, z.never()))),
      ),
      value: fc.oneof(
        { maxDepth: 2 },
        fc.constantFrom("", "x", 1, 1.5, true, null),
        fc.array(tie("value"), { maxLength: 3 }),
        fc.dictionary(fc.constantFrom("a", "b", "c"), tie("value")),
      ),
    };
  });
  const agrees = fc.property(schema, value, (one, given) => {
    const { value: decoded, faults } = check(one, given);
    expect(faults.length === 0).toBe(one.safeParse(decoded).success);
    if (one.safeParse(given).success) expect(decoded).toBe(given);
  });
  fc.assert(agrees, { seed: 1, numRuns: 3000 });
});
