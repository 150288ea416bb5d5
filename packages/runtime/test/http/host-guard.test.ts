import { expect, test } from "vitest";
import { createEndpoint } from "../../src/http/endpoint.ts";
import { startService } from "../../src/service/start.ts";
import { bearer, host, rpc, startFault } from "../support/hosting.ts";
import { library } from "../support/library.ts";

const TOKEN = { API_MCP_TOKEN: "the-token" };

/** Nothing listens: `address` only tells the endpoint where it would. */
async function ask(address, env, headers, { path = "/mcp", method = "POST" } = {}) {
  const service = await startService(library, {}, { API_URL: "http://127.0.0.1:9", ...env });
  const { fetch } = await createEndpoint(service, address);
  const all = { "content-type": "application/json", ...bearer("the-token"), ...headers };
  const body = method === "POST" ? JSON.stringify(rpc("ping")) : undefined;
  return fetch(new Request(`http://localhost${path}`, { method, headers: all, body }));
}

test.each([
  ["127.0.0.1", {}, "LocalHost:3000", 200],
  ["::1", {}, "[::1]:3000", 200],
  ["127.0.0.1", {}, "rebound.test", 403],
  ["127.0.0.1", {}, "127.0.0.1.rebound.test", 403],
  ["127.0.0.1", TOKEN, "rebound.test", 403],
  ["127.0.0.1", { ...TOKEN, API_MCP_URL: "https://mcp.test/mcp" }, "mcp.test", 200],
  ["127.0.0.1", { ...TOKEN, API_MCP_ALLOWED_HOSTS: "a.test, https://B.test:8443/" }, "b.test:443", 200],
  ["127.0.0.1", { ...TOKEN, API_MCP_ALLOWED_HOSTS: "*" }, "any.test", 200],
  ["0.0.0.0", TOKEN, "any.test", 200],
  ["0.0.0.0", { ...TOKEN, API_MCP_ALLOWED_HOSTS: "a.test" }, "any.test", 403],
  ["0.0.0.0", { API_MCP_AUTH: "none" }, "192.0.2.7:3000", 200],
  ["0.0.0.0", { API_MCP_AUTH: "none" }, "rebound.test", 403],
  [undefined, {}, "any.test", 403],
  [undefined, TOKEN, "any.test", 200],
])("at %s with %j, Host %s gets %i", async (address, env, name, status) => {
  expect((await ask(address, env, { host: name })).status).toBe(status);
});

test.each([
  ["http://localhost:6274", 200, null],
  ["https://mcp.test", 200, null],
  ["https://app.test", 200, "https://app.test"],
  ["chrome-extension://abc", 200, "chrome-extension://abc"],
  ["http://app.test", 403, null],
  ["https://app.test:8443", 403, null],
  ["null", 403, null],
])("Origin %s gets %i, and is let read as %s", async (origin, status, shared) => {
  const env = {
    ...TOKEN,
    API_MCP_URL: "https://mcp.test/mcp",
    API_MCP_ALLOWED_ORIGINS: "https://App.test/,chrome-extension://abc",
  };
  const response = await ask("127.0.0.1", env, { origin });
  expect([response.status, response.headers.get("access-control-allow-origin")]).toEqual([status, shared]);
});

test("a listed origin's preflight needs no token", async () => {
  const headers = { origin: "https://app.test", authorization: "", "access-control-request-headers": "authorization" };
  const response = await ask("127.0.0.1", { ...TOKEN, API_MCP_ALLOWED_ORIGINS: "https://app.test" }, headers, {
    method: "OPTIONS",
  });
  expect([response.status, response.headers.get("access-control-allow-headers")]).toEqual([204, "authorization"]);
});

test("/health is open under any name, and asks nothing of the API", async () => {
  const response = await ask(
    "127.0.0.1",
    TOKEN,
    { host: "pod.test", authorization: "" },
    { path: "/health", method: "GET" },
  );
  expect(await response.json()).toEqual({ status: "ok" });
});

test.each([
  ["/tools", 200],
  ["/tools/", 200],
  ["/mcp", 404],
])("with the path /tools, %s gets %i", async (path, status) => {
  expect((await ask("127.0.0.1", { API_MCP_PATH: "/tools" }, {}, { path })).status).toBe(status);
});

test.each(["0.0.0.0", "::", "192.0.2.7", "mcp.test"])("%s needs authentication", async (address) => {
  await expect(ask(address, {})).rejects.toThrow("API_MCP_HOST opens the server beyond loopback");
});

test.each([
  [{ API_MCP_URL: "https://mcp.test/mcp" }, "API_MCP_URL opens the server"],
  [{ API_MCP_ALLOWED_HOSTS: "*" }, "API_MCP_ALLOWED_HOSTS opens the server"],
  [{ ...TOKEN, API_MCP_ALLOWED_HOSTS: "*.test" }, "API_MCP_ALLOWED_HOSTS must be"],
  [{ API_MCP_ALLOWED_ORIGINS: "app.test" }, "API_MCP_ALLOWED_ORIGINS must be"],
  [{ API_MCP_PATH: "mcp" }, "API_MCP_PATH must be"],
  [{ API_MCP_PATH: "/health" }, "API_MCP_PATH must be"],
])("%j stops the start", async (env, message) => {
  expect(await startFault(env)).toContain(message);
});

test("a closed handler turns requests away", async () => {
  const { post, handler } = await host();
  expect((await post(rpc("ping"))).status).toBe(200);
  await handler.close();
  expect((await post(rpc("ping"))).status).toBe(503);
});
