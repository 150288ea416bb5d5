import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root } from "../../../scripts/workspace.mjs";
import { connect } from "../../../test/support/clients.ts";

const textOf = (name) => readFileSync(join(root, name), "utf8");

async function open(json) {
  const { args, env } = JSON.parse(json).mcpServers.gotify;
  const bin = args[0].replace("/path/to/opmint", root);
  const mcp = await connect("2.x", { bin, env: { ...env, GOTIFY_URL: "http://127.0.0.1:1", BROWSER: "false" } });
  onTestFinished(mcp.close);
  return mcp;
}

test("send-only offers one tool", async () => {
  const tools = await (await open(textOf("examples/clients/send-only.json"))).tools();
  expect(tools.map(({ name }) => name)).toEqual(["send_message"]);
});

test("read-only offers reads alone", async () => {
  const tools = await (await open(textOf("examples/clients/read-only.json"))).tools();
  expect(tools.map(({ name }) => name)).toContain("search_messages");
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
});

test("administer offers every tool, and deletes nothing where no browser opens", async () => {
  const mcp = await open(textOf("examples/clients/administer.json"));
  const catalog = JSON.parse(textOf("packages/gotify-mcp/src/generated/catalog.json"));
  const names = (await mcp.tools()).map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining(catalog.map(({ name }) => name)));
  expect((await mcp.call("delete_user", { id: 1, confirm: true })).text).toMatch(/^\[declined\]/);
});

test("the README's configuration sends and reads", async () => {
  const tools = await (await open(/```json\n(.*?)```/s.exec(textOf("README.md"))[1])).tools();
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(["send_message", "list_messages"]));
});
