import { expect, test } from "vitest";
import { SDKS } from "../../../../../test/support/clients.ts";
import { bearer, host, startFault, toolCall } from "../../support/hosting.ts";

const TOKEN = "a-static-token";
const env = { API_MCP_TOKEN: TOKEN, API_KEY: "the-operators-key", API_LOG_LEVEL: "debug" };

test.each(SDKS)("the %s client gets in with the token, which goes no further", async (sdk) => {
  const { connect, upstream, logged } = await host({ env });
  await (await connect(sdk, { headers: { authorization: `bearer  ${TOKEN}` } })).call("add_book", { title: "Emma" });
  expect(upstream.requests[0].headers["x-key"]).toBe("the-operators-key");
  expect(logged("write")).toMatchObject([{ caller: "token", tool: "add_book", outcome: "accepted" }]);
  expect(JSON.stringify([upstream.requests, logged()])).not.toContain(TOKEN);
});

test.each([
  ["no token", {}, ""],
  ["a part of it", bearer(TOKEN.slice(0, -1)), ""],
  ["more than it", bearer(`${TOKEN}x`), ""],
  ["another scheme", { authorization: `Basic ${TOKEN}` }, ""],
  ["the token in the query", {}, `?token=${TOKEN}`],
])("%s gets 401", async (_, headers, query) => {
  const { post, upstream } = await host({ env });
  const response = await post(toolCall("get_book", { id: 1 }), headers, { query });
  expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, expect.stringMatching(/^Bearer /)]);
  expect(upstream.requests).toEqual([]);
});

test("the mode without a token stops the start", async () => {
  expect(await startFault({ API_MCP_AUTH: "token", API_MCP_TOKEN: " " })).toContain("API_MCP_TOKEN must be set");
});
