import { expect, test } from "vitest";
import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { operation, serve } from "../support/api.ts";

const rows = [{ id: 1, name: "a" }];
const pickFrom = async (json, _fields) =>
  (await (await serve(operation(), { answer: () => ({ json }) })).call({ _fields })).data;

test.each([
  { complete: false, next: { before_id: 4 } },
  { nextCursor: "c", truncated: true },
  { has_more: true },
  { "@odata.nextLink": "/pages/2" },
  { meta: { links: { next: "/pages/2" } } },
  { total_count: 9 },
])("_fields keeps %j beside a list", async (markers) => {
  expect(await pickFrom({ rows, owner: "me", ...markers }, ["id"])).toEqual({ rows: [{ id: 1 }], ...markers });
});

test("a link that the note turns into a call is not kept as well", async () => {
  expect(await pickFrom({ rows, next: "?cursor=2" }, ["id"])).toEqual({ rows: [{ id: 1 }] });
});

test("a list inside an item keeps its markers too", async () => {
  const json = [{ id: 1, locked: true, comments: { nodes: rows, pageInfo: { hasNextPage: true } } }];
  expect(await pickFrom(json, ["comments.nodes.id"])).toEqual([
    { comments: { nodes: [{ id: 1 }], pageInfo: { hasNextPage: true } } },
  ]);
});

test("nothing is added where no list is shown", async () => {
  expect(await pickFrom({ rows, owner: "me", next: "c" }, ["owner"])).toEqual({ owner: "me" });
});

test("a hand-written tool keeps its own flags and remarks", async () => {
  const run = () => ({ rows, scanned: 5, exhausted: false, note: "Stopped early." });
  const { call } = await serve(tool({ name: "mine", danger: "read", input: z.strictObject({}) })({ run }));
  expect((await call({ _fields: ["id"] })).data).toEqual({
    rows: [{ id: 1 }],
    exhausted: false,
    note: "Stopped early.",
  });
});
