import { Tiktoken } from "js-tiktoken/lite";
import o200k from "js-tiktoken/ranks/o200k_base";
import { expect, test } from "vitest";
import { operation } from "../support/api.ts";
import { manyTools, viewOf } from "./support.ts";

test("lists under 1,000 tokens for a huge API with a long title", async () => {
  const options = {
    tools: manyTools(3000, 400),
    api: { title: "図書館の蔵書".repeat(50) },
    env: { API_OUTPUT_SCHEMAS: "true" },
  };
  const { tools } = await viewOf("search", options);
  expect(new Tiktoken(o200k).encode(JSON.stringify(tools)).length).toBeLessThan(1000);
});

test("a hit has the caller, the arguments and the whole warning", async () => {
  const { call } = await viewOf("search");
  const [hit] = (await call("search_tools", { query: "get rid of a book" })).data;
  expect(hit).toMatchObject({
    name: "delete_book",
    call_with: "call_destructive_tool",
    arguments: { id: "integer, required. Which book." },
    description: expect.stringMatching(/^.{0,300}Warning: Its loans go too\.$/),
  });
});

test("a hit says an optional argument once and gives no link's address, and describe_tool gives both in full", async () => {
  const description = "List [loans](https://example.com/docs/loans) of a[0](1).";
  const properties = { id: { type: "integer" }, late: { type: "boolean", description: "See [fines](/docs/fines)." } };
  const listing = (name, required) =>
    operation({ name, listed: { description, inputSchema: { type: "object", properties, required } } });
  const { call } = await viewOf("search", { tools: [listing("list_loans", ["id"]), listing("list_all_loans", [])] });

  const [hit] = (await call("search_tools", { query: "list_loans" })).data;
  expect(hit).toMatchObject({
    signature: "api.list_loans(args: {id: number, …}): Promise<any>",
    description: "List loans of a[0](1).",
    arguments: { id: "integer, required", late: "boolean. See fines." },
  });
  const [other] = (await call("search_tools", { query: "list_all_loans" })).data;
  expect(other.signature).toBe("api.list_all_loans(args?: {…}): Promise<any>");
  expect((await call("describe_tool", { name: "list_loans" })).data).toMatchObject({
    signature: "api.list_loans(args: {id: number, late?: boolean}): Promise<any>",
    description,
  });
});

test("a caller refuses what its annotations would belie", async () => {
  const { call, requests } = await viewOf("search");
  expect((await call("call_read_tool", { name: "start_job", confirm: true })).text).toContain("Use call_write_tool.");
  expect((await call("call_write_tool", { name: "delete_book", id: 1, confirm: true })).outcome).toBe("forbidden");
  expect(requests).toEqual([]);
});

test("what is withheld is neither found nor described", async () => {
  const { call, names } = await viewOf("search", { env: { API_READ_ONLY: "true" } });
  expect(names).toEqual(["search_tools", "describe_tool", "call_read_tool", "run_read_script"]);
  expect((await call("search_tools", { query: "delete book" })).data.map(({ name }) => name)).toEqual(["list_books"]);
  expect((await call("describe_tool", { name: "delete_book" })).outcome).toBe("forbidden");
});

test("an argument with a secret's name is still described", async () => {
  const { call } = await viewOf("search", { api: { secretFields: ["token"] } });
  expect((await call("search_tools", { query: "job" })).data[0].arguments.token).toBe("any");
});

test("a schema over the result budget is continued, not cut inside", async () => {
  const { call } = await viewOf("search", { env: { API_MAX_RESULT_BYTES: "1000" } });
  let whole = "";
  for (let args = { name: "delete_book" }; args; ) {
    const { text, note } = await call("describe_tool", args);
    whole += text;
    args = note && JSON.parse(/Go on with: describe_tool (.*)$/.exec(note)[1]);
  }
  expect(JSON.parse(whole).inputSchema.required).toEqual(["id"]);
});

test("checks its own arguments, and names topics when nothing matches", async () => {
  const { call } = await viewOf("search");
  expect((await call("search_tools", {})).text).toContain("query: is required");
  expect((await call("search_tools", { query: "books", limit: 0 })).outcome).toBe("invalid");
  expect((await call("search_tools", { query: "books", limit: "1" })).data).toHaveLength(1);
  expect(await call("search_tools", { query: "zeppelin" })).toMatchObject({
    text: "[]",
    note: expect.stringContaining("books, jobs"),
  });
});
