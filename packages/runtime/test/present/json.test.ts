import fc from "fast-check";
import { expect, test } from "vitest";
import { operation, serve } from "../support/api.ts";

const NAMES = ["page", "limit", "offset", "after"];
const paged = (paging) =>
  operation({
    paging,
    arguments: Object.fromEntries(NAMES.map((name) => [name, ["query", name]])),
    listed: {
      inputSchema: { type: "object", properties: Object.fromEntries(NAMES.map((name) => [name, { type: "integer" }])) },
    },
  });

// Each upstream clamps a page to 7 items, as real ones clamp theirs.
const STYLES = {
  link: [
    undefined,
    (all, { page = 1 }, size) => ({
      json: all.slice((page - 1) * size, page * size),
      headers:
        page * size < all.length
          ? { link: `<http://other.test/items?limit=${size}&page=${page + 1}>; rel="next"` }
          : {},
    }),
  ],
  page: [
    { by: "page", arg: "page", size: "limit" },
    (all, { page = 1 }, size) => ({ json: all.slice((page - 1) * size, page * size) }),
  ],
  total: [
    { by: "page", arg: "page", size: "limit" },
    (all, { page = 1 }, size) => ({
      json: all.slice((page - 1) * size, page * size),
      headers: { "x-total-count": all.length },
    }),
  ],
  offset: [
    { by: "offset", arg: "offset", total: ["n"] },
    (all, { offset = 0 }, size) => ({ json: { n: all.length, rows: all.slice(offset, offset + size) } }),
  ],
  cursor: [
    { by: "cursor", arg: "after", from: ["next"] },
    (all, { after = 0 }, size) => ({
      json: { rows: all.slice(after, after + size), next: after + size < all.length ? after + size : null },
    }),
  ],
  item: [
    { by: "cursor", arg: "after", itemCursor: ["id"] },
    (all, { after = 0 }, size) => ({ json: { rows: all.slice(after, after + size) } }),
  ],
  unpaged: [undefined, (all) => ({ json: { tags: ["a"], rows: all } })],
};

test.each(Object.keys(STYLES))(
  "following the hints of %s paging gives every item once, each result within the budget",
  async (style) => {
    const [paging, answerFrom] = STYLES[style];
    let all = [];
    const answer = ({ url }) => {
      const query = Object.fromEntries(
        [...new URL(url, "http://api.test").searchParams].map(([name, value]) => [name, +value]),
      );
      return answerFrom(all, query, Math.min(query.limit ?? 5, 7));
    };
    const { call } = await serve(paged(paging), { answer, env: { API_MAX_RESULT_BYTES: "1500" } });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.integer({ min: 0, max: 900 }), { maxLength: 25, size: "max" }),
        fc.option(fc.integer({ min: 1, max: 12 }), { nil: undefined }),
        async (sizes, limit) => {
          all = sizes.map((size, index) => ({ id: index + 1, text: "é".repeat(size) }));
          const ids = [];
          for (let args = { limit }; args; ) {
            const { text, note = "" } = await call(args);
            expect(Buffer.byteLength(text + note)).toBeLessThanOrEqual(1500);
            const value = JSON.parse(text);
            ids.push(...(value.rows ?? value).map(({ id }) => id));
            args = JSON.parse(/op (\{.*\})$/.exec(note)?.[1] ?? "null");
          }
          expect(ids).toEqual(all.map(({ id }) => id));
        },
      ),
      { seed: 11, numRuns: 25 },
    );
  },
);

const resultOf = async (json, args, route, env) =>
  (await serve(operation(route), { env, answer: () => ({ json }) })).call(args);

test("a cut moves the reply's own cursor too", async () => {
  const paging = { by: "cursor", arg: "since", from: ["since"], while: ["next"], itemCursor: ["id"] };
  const json = {
    since: 7,
    next: "/items?limit=3&since=7",
    rows: [9, 8, 7].map((id) => ({ id, text: "x".repeat(400) })),
  };
  const { data, note } = await resultOf(json, {}, { paging }, { API_MAX_RESULT_BYTES: "1000" });
  expect(data).toMatchObject({ since: 9, next: "/items?limit=3&since=9", rows: [{ id: 9 }] });
  expect(note).toMatch(/1 of this reply's 3 items.*op \{"since":9\}$/);
});

test("a write's result never suggests the call again", async () => {
  const { note } = await resultOf(Array(500).fill("item"), {}, { method: "POST" }, { API_MAX_RESULT_BYTES: "1000" });
  expect(note).toMatch(/left out. The write is done/);
});

const REPLY = {
  total: 2,
  "a.b": 1,
  rows: [
    { id: 1, user: { name: "a", age: 3 }, tags: [{ name: "t", id: 5 }] },
    { id: 2, user: null },
  ],
};

test.each([
  [["rows.id"], { rows: [{ id: 1 }, { id: 2 }] }],
  ["total, id", { total: 2, rows: [{ id: 1 }, { id: 2 }] }],
  ['["rows[].user.name","tags.name"]', { rows: [{ user: { name: "a" }, tags: [{ name: "t" }] }, { user: null }] }],
  [["a.b"], { "a.b": 1 }],
])("_fields %j", async (_fields, expected) => {
  const { data, note } = await resultOf(REPLY, { _fields });
  expect([data, note]).toEqual([expected, undefined]);
});

test("a field that is not there is reported with those that are", async () => {
  expect((await resultOf(REPLY, { _fields: ["idd"] })).note).toBe(
    "The reply has no idd. Its fields include: total, a.b, rows, id, user, tags.",
  );
});

test("a long text goes on where it was cut", async () => {
  const body = "😀 line\n".repeat(300) + "é".repeat(900);
  const { call } = await serve(operation(), { answer: () => ({ body }), env: { API_MAX_RESULT_BYTES: "1000" } });
  let whole = "";
  for (let args = {}; args; ) {
    const { text, note = "" } = await call(args);
    whole += text;
    args = JSON.parse(/op (\{.*\})$/.exec(note)?.[1] ?? "null");
  }
  expect(whole).toBe(body);
});

test("any JSON value stays valid and within the budget", async () => {
  let json = {};
  const { call } = await serve(operation(), { answer: () => ({ json }), env: { API_MAX_RESULT_BYTES: "800" } });
  await fc.assert(
    fc.asyncProperty(
      fc.dictionary(fc.string(), fc.oneof(fc.jsonValue({ depthSize: "large" }), fc.string({ size: "xlarge" }))),
      async (value) => {
        json = value;
        const { text, note = "" } = await call();
        expect(Buffer.byteLength(text + note)).toBeLessThanOrEqual(800);
        expect(note !== "" || JSON.stringify(JSON.parse(text)) === JSON.stringify(value)).toBe(true);
        expect(() => JSON.parse(text)).not.toThrow();
      },
    ),
    { seed: 3, numRuns: 40 },
  );
});
