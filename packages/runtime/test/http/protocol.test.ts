import { describe, expect, test } from "vitest";
import { agree, decline, SDKS } from "../../../../test/support/clients.ts";
import { host, initialize, rpc, stalling, toolCall } from "../support/hosting.ts";

describe.each(SDKS)("the %s client", (sdk) => {
  test("lists and calls without a session", async () => {
    const server = await host({ answer: () => ({ json: { title: "Emma" } }) });
    const client = await server.connect(sdk);
    expect((await client.tools()).map(({ name }) => name)).toEqual(["get_book", "add_book", "burn_book", "count"]);
    expect((await client.call("get_book", { id: 1 })).json()).toEqual({ title: "Emma" });
    expect(client.client.transport.sessionId).toBeUndefined();
  });

  test("is asked for consent, and only a yes sends the write", async () => {
    const server = await host();
    const refusing = await server.connect(sdk, { elicit: decline });
    expect((await refusing.call("burn_book", { id: 1, confirm: true })).text).toMatch(/^\[declined]/);
    expect(server.upstream.requests).toEqual([]);

    const agreeing = await server.connect(sdk, { elicit: agree });
    expect((await agreeing.call("burn_book", { id: 1, confirm: true })).isError).toBe(false);
    expect(agreeing.questions).toEqual([expect.stringContaining("DELETE /books/1")]);
    expect(server.upstream.requests.map(({ method }) => method)).toEqual(["DELETE"]);
  });

  test("hears of progress", async () => {
    const client = await (await host()).connect(sdk, { elicit: agree });
    const steps = [];
    await client.call("count", {}, { onprogress: (step) => steps.push(step) });
    expect(steps).toEqual([{ progress: 1, total: 2 }]);
  });

  describe.each([undefined, agree])("with elicit: %o", (elicit) => {
    test.each(["cancelling", "disconnecting"])("aborts the upstream request by %s", async (way) => {
      const stall = stalling();
      const server = await host({ answer: stall.answer, env: { API_TIMEOUT_MS: "600000" } });
      const client = await server.connect(sdk, { elicit });
      const controller = new AbortController();
      const call = client.call("get_book", { id: 1 }, { signal: controller.signal }).catch(() => "rejected");
      await stall.arrived;
      const began = Date.now();
      if (way === "cancelling") controller.abort();
      else await client.close();
      await stall.closed;
      expect(await call).toBe("rejected");
      // Not by the call's own deadline.
      expect(Date.now() - began).toBeLessThan(30_000);
    });
  });
});

test("a bare request needs no handshake, session or Accept header, and gets JSON", async () => {
  const { post } = await host();
  const response = await post(toolCall("count"), { accept: "*/*" });
  expect(response.headers.get("content-type")).toBe("application/json");
  expect((await response.json()).result.content).toEqual([{ type: "text", text: "counted" }]);
});

test.each(["2025-03-26", "2025-06-18", "2025-11-25"])("initializes at %s", async (protocolVersion) => {
  const { post } = await host();
  const response = await post(rpc("initialize", { ...initialize().params, protocolVersion }));
  expect(response.headers.has("mcp-session-id")).toBe(false);
  expect((await response.json()).result.protocolVersion).toBe(protocolVersion);
});

test("answers a batch", async () => {
  const { post } = await host();
  const replies = await (await post([toolCall("count", {}, 1), rpc("ping", {}, 2)])).json();
  expect(replies.map(({ id }) => id)).toEqual([1, 2]);
});

test("a cancellation that fits two clients' calls stops neither", async () => {
  const stall = stalling();
  const { post, call, upstream } = await host({ answer: stall.answer });
  const calls = [call("get_book", { id: 1 }), call("get_book", { id: 2 })];
  await expect.poll(() => upstream.requests.length, { timeout: 30_000 }).toBe(2);
  await post({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 1 } });
  stall.release();
  expect(await Promise.all(calls)).toEqual(['{"late":true}', '{"late":true}']);
});

test.each([
  ["broken JSON", "{", {}, 400],
  ["no body", "", {}, 400],
  ["JSON that is no message", "null", {}, 400],
  ["an empty batch", "[]", {}, 400],
  ["a form", "a=1", { "content-type": "application/x-www-form-urlencoded" }, 415],
  ["an unknown version", rpc("ping"), { "mcp-protocol-version": "1999-01-01" }, 400],
])("refuses %s", async (_, body, headers, status) => {
  const response = await (await host()).post(body, headers);
  expect([response.status, (await response.json()).error.message]).toEqual([status, expect.any(String)]);
});

test("takes a body with a byte order mark", async () => {
  expect((await (await host()).post(`\ufeff${JSON.stringify(rpc("ping"))}`)).status).toBe(200);
});

test.each(["GET", "PUT", "DELETE"])("refuses %s", async (method) => {
  expect((await fetch((await host()).url, { method })).status).toBe(405);
});

describe("the body limit", () => {
  test("fits a 5 MB file in base64", async () => {
    const { call, upstream } = await host();
    await call("add_book", { title: "A".repeat(6_700_000) });
    expect(upstream.requests[0].body.length).toBeGreaterThan(6_700_000);
  });

  test("holds whether the length is declared or not", async () => {
    const { url, post, upstream } = await host({ env: { API_MCP_MAX_BODY_BYTES: "1000" } });
    const body = JSON.stringify(toolCall("add_book", { title: "A".repeat(1000) }));
    const headers = { "content-type": "application/json" };
    const chunked = await fetch(url, { method: "POST", headers, body: new Blob([body]).stream(), duplex: "half" });
    for (const response of [await post(body), chunked]) {
      expect([response.status, await response.text()]).toEqual([
        413,
        expect.stringContaining("API_MCP_MAX_BODY_BYTES"),
      ]);
    }
    expect(upstream.requests).toEqual([]);
  });
});
