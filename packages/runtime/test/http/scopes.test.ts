import { SignJWT } from "jose";
import { expect, test } from "vitest";
import { agree, SDKS } from "../../../../test/support/clients.ts";
import { bearer, host, initialize, rpc, toolCall } from "../support/hosting.ts";
import { library } from "../support/library.ts";

const SECRET = "s".repeat(32);
const JWT = { API_MCP_AUTH: "jwt", API_MCP_JWT_SECRET: SECRET, API_MCP_ISSUER: "issuer", API_MCP_AUDIENCE: "books" };

async function tokenWith(scope) {
  const jwt = new SignJWT({ iss: "issuer", aud: "books", sub: "anna", scope }).setExpirationTime("10m");
  return bearer(await jwt.setProtectedHeader({ alg: "HS256" }).sign(Buffer.from(SECRET)));
}
const [reader, writer] = [await tokenWith("mcp:read"), await tokenWith("mcp:read mcp:write")];

test.each([
  ["operations", toolCall("add_book")],
  ["operations", [toolCall("count"), toolCall("burn_book", { id: 1 }, 2)]],
  ["search", toolCall("call_write_tool", { name: "add_book" })],
  ["search", toolCall("call_destructive_tool", { name: "burn_book", arguments: { id: 1 } })],
  ["search", toolCall("call_read_tool", { name: "add_book" })],
  ["search", toolCall("run_script", {})],
  ["grouped", toolCall("main", { action: "add_book" })],
  ["single", toolCall("api", { action: "add_book", _describe: false })],
])("in %s mode a reader is asked for the write scope: %j", async (mode, body) => {
  const { post, upstream } = await host({ env: { ...JWT, API_TOOL_MODE: mode } });
  const response = await post(body, reader);
  expect(response.status).toBe(403);
  expect(response.headers.get("www-authenticate")).toMatch(
    /^Bearer .*error="insufficient_scope", scope="mcp:read mcp:write", resource_metadata="http/,
  );
  expect(upstream.requests).toEqual([]);
  expect((await post(body, writer)).status).toBe(200);
});

test.each([
  ["a read", { API_TOOL_MODE: "search" }, toolCall("call_read_tool", { name: "count" })],
  ["a look-up", { API_TOOL_MODE: "search" }, toolCall("describe_tool", { name: "add_book" })],
  ["a grouped look-up", { API_TOOL_MODE: "grouped" }, toolCall("main", { action: "add_book", _describe: true })],
  ["an argument that names a write", {}, toolCall("count", { name: "add_book", action: "add_book" })],
  ["an unknown tool", {}, toolCall("nothing")],
  ["a write that no scope would allow", { API_READ_ONLY: "true" }, toolCall("add_book")],
])("%s does not ask for the write scope", async (_, env, body) => {
  const { post, upstream } = await host({ env: { ...JWT, ...env } });
  expect((await post(body, reader)).status).toBe(200);
  expect(upstream.requests).toEqual([]);
});

test.each([
  ["operations", (args) => toolCall("get_book", args)],
  ["search", (args) => toolCall("call_read_tool", { name: "get_book", arguments: args })],
  ["grouped", (args) => toolCall("main", { action: "get_book", ...args })],
])("in %s mode a read needs the write scope only with an argument that raises its label", async (mode, getBook) => {
  const catalog = [{ ...library.catalog[0], raise: [{ argument: "burn", danger: "destructive" }] }];
  const { post } = await host({ env: { ...JWT, API_TOOL_MODE: mode }, api: { catalog } });
  expect((await post(getBook({ id: 1, burn: true }), reader)).status).toBe(403);
  expect((await post(getBook({ id: 1 }), reader)).status).toBe(200);
});

test.each(SDKS)("the %s client is told which scope it lacks", async (sdk) => {
  const client = await (await host({ env: JWT })).connect(sdk, { headers: reader, elicit: agree });
  await expect(client.call("add_book")).rejects.toThrow(/mcp:write/);
});

test("a reader who gets the write scope goes on in its session, where its person can be asked", async () => {
  const catalog = library.catalog.filter(({ name }) => name !== "count").map((tool) => ({ ...tool, route: "GET /" }));
  const { post } = await host({ env: JWT, api: { catalog } });
  const opened = await post(initialize({ elicitation: {} }), reader);
  const session = { "mcp-session-id": opened.headers.get("mcp-session-id") };
  expect(session["mcp-session-id"]).toEqual(expect.any(String));
  expect(await (await post(rpc("tools/list", {}, 2), { ...session, ...writer })).text()).toContain("burn_book");
  expect((await post(rpc("ping", {}, 3), { ...session, ...reader })).status).toBe(404);
});

test("under a prefix, an alias of a write asks for the write scope only by the name that runs it", async () => {
  const aliases = { tools: { create_book: [{ tool: "add_book" }] } };
  const { post, upstream } = await host({ env: { ...JWT, API_TOOL_PREFIX: "home_" }, api: { aliases } });
  expect((await post(toolCall("home_create_book"), reader)).status).toBe(403);
  expect(await (await post(toolCall("create_book"), reader)).text()).toContain("no tool named");
  expect(upstream.requests).toEqual([]);
});
