import { expect, it } from "vitest";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { getListedMode } from "../../src/tool-modes/prefix.ts";
import { operation, serve } from "../support/api.ts";

const TOOLS = [
  operation({ name: "list_books", listed: { toolset: "books", description: "Before add_book, list the books." } }),
  operation({ name: "add_book", method: "POST", danger: "write", listed: { toolset: "edit", description: "Add." } }),
];

async function start(settings = {}) {
  const env = { API_TOOL_PREFIX: "home_", API_CONFIRM: "auto", ...settings };
  const { service } = await serve(TOOLS, { answer: () => ({ json: ["add_book"] }), env });
  const { tools, call } = await getListedMode(service, LOCAL_CALLER);
  const text = async (name, args = {}) => (await call(name, args, { caller: LOCAL_CALLER })).content[0].text;
  return { tools, text };
}

it("prefixes names and hints but no data, and names the instance in a preview", async () => {
  const { tools, text } = await start({ API_INSTANCE: "Home" });
  expect(tools[0]).toMatchObject({ name: "home_list_books", description: "Before home_add_book, list the books." });
  expect(await text("home_list_books")).toBe('["add_book"]');
  expect(await text("list_books")).toContain("Call home_list_books.");
  expect(await text("home_add_book")).toContain("Instance: Home");
});

it("points to prefixed tools and plain operations in the other modes", async () => {
  const search = await start({ API_TOOL_MODE: "search" });
  expect(await search.text("home_describe_tool", { name: "add_book" })).toContain('"call_with":"home_call_write_tool"');
  expect(await search.text("home_add_book")).toContain('Call home_call_write_tool with name "add_book"');
  const grouped = await start({ API_TOOL_MODE: "grouped" });
  expect(await grouped.text("home_books", { action: "add_book" })).toContain('Call home_edit with action "add_book"');
});

it("offers only what TOOLS names, and refuses a name that matches nothing", async () => {
  const { tools, text } = await start({ API_TOOLS: "Home_List*" });
  expect(tools.map(({ name }) => name)).toEqual(["home_list_books"]);
  expect(await text("home_add_book")).toContain("API_TOOLS leaves out");
  await expect(start({ API_TOOLS: "list_boks" })).rejects.toThrow("Did you mean list_books?");
});
