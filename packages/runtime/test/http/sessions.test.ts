import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { agree } from "../../../../test/support/clients.ts";
import { host, initialize, rpc, stalling, toolCall } from "../support/hosting.ts";

const ELICITS = initialize({ elicitation: {} });
const FORWARD = { API_MCP_AUTH: "forward" };

async function hostSessions(options) {
  const server = await host(options);
  return {
    ...server,
    /** Gives the headers that resume the session. */
    async open(headers = {}) {
      const response = await server.post(ELICITS, headers);
      await response.text();
      return { ...headers, "mcp-session-id": response.headers.get("mcp-session-id") };
    },
    async ping(headers) {
      const response = await server.post(rpc("ping", {}, 99), headers);
      await response.text();
      return response.status;
    },
  };
}

test.each([
  [{ elicitation: {} }, true],
  [{ elicitation: { form: {}, url: {} } }, true],
  [{ elicitation: { url: {} } }, false],
  [{ sampling: {} }, false],
])("a client with %j gets a session: %s", async (capabilities, expected) => {
  expect((await (await host()).post(initialize(capabilities))).headers.has("mcp-session-id")).toBe(expected);
});

test.each([
  ["auto", /^{}/],
  ["human", /^\[declined]/],
])("with sessions off, an older client cannot be asked under %s", async (mode, result) => {
  const server = await host({ env: { API_MCP_MAX_SESSIONS: "0", API_CONFIRM: mode } });
  const client = await server.connect("1.x", { elicit: agree });
  expect((await client.call("burn_book", { id: 1, confirm: true })).text).toMatch(result);
  expect([client.client.transport.sessionId, client.questions]).toEqual([undefined, []]);
});

test("a caller with no tool that could ask needs no session", async () => {
  const { open } = await hostSessions({ env: FORWARD, api: { forward: { credential: "key", tools: ["add_book"] } } });
  expect((await open({ "x-key": "anna's" }))["mcp-session-id"]).toBeNull();
});

test("DELETE ends a session, and its id does not stop a new start", async () => {
  const { open, ping, url } = await hostSessions();
  const session = await open();
  expect(await ping(session)).toBe(200);
  expect((await fetch(url, { method: "DELETE", headers: session })).status).toBe(200);
  expect(await ping(session)).toBe(404);
  expect(await ping(await open(session))).toBe(200);
});

test("another caller can neither use nor end a session", async () => {
  const { open, ping, url } = await hostSessions({ env: FORWARD });
  const session = await open({ "x-key": "anna's" });
  const headers = { ...session, "x-key": "ben's" };
  expect([await ping(headers), (await fetch(url, { method: "DELETE", headers })).status]).toEqual([404, 404]);
  expect(await ping(session)).toBe(200);
});

test("a session's calls carry its caller's own key", async () => {
  const { connect, upstream } = await host({ env: { ...FORWARD, API_KEY: "the-operators" } });
  const client = await connect("1.x", { elicit: agree, headers: { "x-key": "annas-key" } });
  await client.call("get_book", { id: 1 });
  await client.call("burn_book", { id: 1, confirm: true });
  expect(upstream.requests.map(({ headers }) => headers["x-key"])).toEqual(Array(3).fill("annas-key"));
});

test("at the limit, the caller with the most sessions loses the one longest unused", async () => {
  const { open, ping } = await hostSessions({ env: { ...FORWARD, API_MCP_MAX_SESSIONS: "3" } });
  const [anna, ben] = [{ "x-key": "anna's" }, { "x-key": "ben's" }];
  const sessions = [await open(anna), await open(ben), await open(ben)];
  await ping(sessions[1]);
  sessions.push(await open(ben));
  expect(await Promise.all(sessions.map(ping))).toEqual([200, 200, 404, 200]);
});

test("a busy session is neither evicted nor idle, and an unused one ends", async () => {
  const stall = stalling();
  const env = { API_MCP_MAX_SESSIONS: "1", API_MCP_SESSION_IDLE_SEC: "2" };
  const { open, ping, post } = await hostSessions({ env, answer: stall.answer });
  const session = await open();
  const call = await post(toolCall("get_book", { id: 1 }), session);
  expect((await post(ELICITS)).status).toBe(503);
  await sleep(2100);
  stall.release();
  expect(await call.text()).toContain("late");
  await sleep(2500);
  expect(await ping(session)).toBe(404);
});

test("a cancelled call's stream ends", async () => {
  const stall = stalling();
  const { open, post } = await hostSessions({ answer: stall.answer });
  const session = await open();
  const call = await post(toolCall("get_book", { id: 1 }, 0), session);
  await stall.arrived;
  await post({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 0 } }, session);
  expect(await call.text()).toBe("");
  await stall.closed;
});
