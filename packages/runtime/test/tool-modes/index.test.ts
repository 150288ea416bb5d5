import { describe, expect, test } from "vitest";
import { portabilityFaults } from "../../../../test/support/portable.mjs";
import { manyTools, viewOf } from "./support.ts";

test.each([
  [40, 40],
  [41, 7],
])("with no mode set, %i operations list as %i tools", async (count, listed) => {
  expect((await viewOf(undefined, { tools: manyTools(count, 2) })).tools).toHaveLength(listed);
});

test("the default mode goes by what is offered", async () => {
  const { tools } = await viewOf(undefined, { tools: manyTools(60, 2), env: { API_READ_ONLY: "true" } });
  expect(tools).toHaveLength(20);
});

const HOMES = { list_books: "books", delete_book: "books", start_job: "jobs", count_shelves: "shelves" };
const CALLERS = { delete_book: "call_destructive_tool", start_job: "call_write_tool" };

describe.each([
  ["grouped", "action", (name) => HOMES[name]],
  ["single", "action", () => "api"],
  ["search", "name", (name) => CALLERS[name] ?? "call_read_tool"],
])("%s", (mode, key, toolFor) => {
  async function open(options) {
    const view = await viewOf(mode, options);
    return { ...view, run: (name, args) => view.call(toolFor(name), { [key]: name, ...args }) };
  }

  test("takes arguments nested, flat and as JSON text", async () => {
    const { run, requests } = await open();
    for (const args of [
      { arguments: { limit: 2 } },
      { limit: 2 },
      { arguments: '{"limit":2}' },
      { arguments: null, limit: 2 },
    ]) {
      expect((await run("list_books", args)).outcome).toBe("ok");
    }
    expect(requests.map(({ url }) => url)).toEqual(Array(4).fill("/books?limit=2"));
  });

  test("keeps an int64 in JSON text exact", async () => {
    const { run, requests } = await open();
    await run("delete_book", { arguments: '{"id":9007199254740993}', confirm: true });
    expect(requests[0].url).toBe("/books/9007199254740993");
  });

  test("takes confirm and _fields in either place, and previews without confirm", async () => {
    const { run, requests } = await open();
    expect((await run("delete_book", { arguments: { id: 1 } })).outcome).toBe("preview");
    expect((await run("delete_book", { arguments: { id: 1 }, confirm: "true" })).outcome).toBe("preview");
    expect(requests).toEqual([]);
    await run("delete_book", { arguments: { id: 1 }, confirm: true });
    await run("delete_book", { arguments: { id: 2, confirm: true } });
    expect(requests.map(({ url }) => url)).toEqual(["/books/1", "/books/2"]);
    expect((await run("list_books", { _fields: ["id"] })).text).toBe('[{"id":1}]');
    expect((await run("list_books", { arguments: { _fields: ["id"] } })).text).toBe('[{"id":1}]');
  });

  test.each([
    [{ arguments: { id: 1, confirm: false }, confirm: true }, "confirm: has one value inside"],
    [{ arguments: { id: 1 }, id: 2, confirm: true }, "id: has one value inside"],
    [{ arguments: "{id:1", confirm: true }, "arguments: expected an object"],
    [{ arguments: { id: 1, force: true }, confirm: true }, "force: unknown argument"],
  ])("refuses %j", async (args, message) => {
    const { run, requests } = await open();
    expect((await run("delete_book", args)).text).toContain(message);
    expect(requests).toEqual([]);
  });

  test("passes on an operation's own action, name and arguments", async () => {
    const { run, requests } = await open();
    const own = { action: "build", name: "nightly", arguments: { depth: 1 } };
    await run("start_job", { arguments: own, confirm: true });
    await run("start_job", { arguments: ["-v"], confirm: true });
    await run("start_job", { arguments: { depth: 1 }, confirm: true });
    expect(requests.map(({ text }) => JSON.parse(text))).toEqual([
      own,
      { arguments: ["-v"] },
      { arguments: { depth: 1 } },
    ]);
  });

  test("runs a hand-written tool", async () => {
    expect((await (await open()).run("count_shelves", {})).text).toBe('{"shelves":3}');
  });

  test.each([
    ["read-only", { env: { API_READ_ONLY: "true" } }],
    ["other toolsets", { env: { API_TOOLSETS: "books,shelves" } }],
    ["a read-only caller", { caller: { id: "a", readOnly: true } }],
    ["a caller with one tool", { caller: { id: "a", tools: ["list_books"] } }],
  ])("neither lists nor runs what %s withholds", async (_, options) => {
    const { run, tools, requests } = await open(options);
    expect(JSON.stringify(tools)).not.toMatch(/start_job|jobs|call_write_tool/);
    expect((await run("start_job", { confirm: true })).outcome).toMatch(/forbidden|not-found/);
    expect(requests).toEqual([]);
  });

  test("says where an operation is when it is called as a tool, and what a mistyped one meant", async () => {
    const { call } = await open();
    expect((await call("list_books", {})).text).toContain(`Call ${toolFor("list_books")} with ${key} "list_books"`);
    expect((await call(toolFor("list_books"), { [key]: "list_boks" })).text).toContain("Did you mean list_books?");
    expect((await call(toolFor("list_books"), {})).outcome).toBe("invalid");
  });

  test.each([
    [4, 2],
    [100, 3],
    [1234, 45],
    [1234, 1],
    [990, 1],
    [600, 300],
  ])("stays portable with %i operations in %i toolsets", async (count, toolsets) => {
    const { tools } = await open({ tools: manyTools(count, toolsets), env: { API_OUTPUT_SCHEMAS: "true" } });
    expect([...portabilityFaults(tools)]).toEqual([]);
    expect(tools.length).toBeLessThanOrEqual(128);
  });
});
