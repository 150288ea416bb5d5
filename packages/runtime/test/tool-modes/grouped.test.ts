import { expect, test } from "vitest";
import { manyTools, viewOf } from "./support.ts";

test("a toolset's tool is as dangerous as its worst action", async () => {
  const { tools } = await viewOf("grouped");
  expect(tools.map(({ name, annotations }) => [name, annotations])).toEqual([
    ["books", { readOnlyHint: false, destructiveHint: true }],
    ["jobs", { readOnlyHint: false, destructiveHint: false }],
    ["shelves", { readOnlyHint: true }],
  ]);
});

test("a read-only toolset's tool does not run another's write", async () => {
  const { call, requests } = await viewOf("grouped");
  expect((await call("shelves", { action: "delete_book", id: 1, confirm: true })).text).toContain("Call books with");
  expect(requests).toEqual([]);
});

test("a small API lists every action's arguments and warning", async () => {
  const { tools } = await viewOf("single");
  const branch = tools[0].inputSchema.properties.arguments.anyOf[1];
  expect(branch).toMatchObject({ properties: { id: { type: "integer" } }, required: ["id"] });
  expect(branch.description).toMatch(/^delete_book \(destructive\): Delete a book\..*Warning: Its loans go too\.$/);
  expect(branch.description.length).toBeLessThan(1024);
});

test("_describe runs nothing, even when confirmed", async () => {
  const { call, requests } = await viewOf("single");
  for (const _describe of [true, "true", 1]) {
    const { data } = await call("api", { action: "delete_book", id: 1, confirm: true, _describe });
    expect(data).toMatchObject({ danger: "destructive", inputSchema: { required: ["id"] } });
  }
  expect(requests).toEqual([]);
});

test("every action of a huge API can be listed, found and described", async () => {
  const tools = manyTools(1234, 45);
  const { call } = await viewOf("single", { tools });
  const names = [];
  for (let args = { _describe: true }; args; ) {
    const { data, note } = await call("api", args);
    names.push(...data.map((line) => /^\w+/.exec(line)[0]));
    args = note && JSON.parse(/Go on with: api (.*)$/.exec(note)[1]);
  }
  expect(names).toEqual(tools.map(({ name }) => name));
  expect((await call("api", { _search: "thing 1200" })).data[0].name).toBe(tools[1200].name);
  expect((await call("api", { action: tools[1200].name, _describe: true })).text).toContain("argument_1200_11");
});

test("past 128 toolsets the smallest share a tool", async () => {
  const tools = manyTools(200, 200);
  const view = await viewOf("grouped", { tools });
  expect(view.names).toHaveLength(128);
  expect(view.tools.flatMap(({ inputSchema }) => inputSchema.properties.action.enum)).toHaveLength(200);
  expect((await view.call("other", { action: tools[198].name })).outcome).toBe("ok");
});
