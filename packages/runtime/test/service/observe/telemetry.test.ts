import { expect, test } from "vitest";
import { buildLibrary, host, rpc, runOverStdio, spawnHttp, toolCall } from "../../support/hosting.ts";
import { startUpstream } from "../../support/upstream.ts";

const bin = await buildLibrary();
const TRACE_IDS = ["1".repeat(32), "2".repeat(32)];
const traceparent = (traceId) => `00-${traceId}-${"a".repeat(16)}-01`;
const plain = (attributes) => Object.fromEntries(attributes.map(({ key, value }) => [key, value.stringValue]));

async function startReceiver() {
  const receiver = await startUpstream();
  const bodies = (path) => receiver.requests.filter(({ url }) => url === path).map(({ text }) => JSON.parse(text));
  return {
    ...receiver,
    bodies,
    spans: () => bodies("/v1/traces").flatMap((body) => body.resourceSpans[0].scopeSpans[0].spans),
    metric: () => bodies("/v1/metrics").at(-1)?.resourceMetrics[0].scopeMetrics[0].metrics[0],
  };
}

test("each call gives a span in its client's trace and a duration, with none of its content", async () => {
  const receiver = await startReceiver();
  const { post, call, handler } = await host({ env: { API_OTLP_URL: receiver.url } });
  await call("add_book", { title: "a private title" }, { traceparent: traceparent(TRACE_IDS[0]) });
  await post(rpc("tools/call", { name: "add_book", _meta: { traceparent: traceparent(TRACE_IDS[1]) } }));
  await call("a private name");
  await handler.close();

  expect(receiver.spans()).toMatchObject([
    ...TRACE_IDS.map((traceId) => ({ name: "tools/call add_book", traceId, parentSpanId: "a".repeat(16) })),
    { name: "tools/call unknown", status: { code: 2 } },
  ]);
  const { name, histogram } = receiver.metric();
  expect(name).toBe("mcp.server.operation.duration");
  expect(histogram.dataPoints.map(({ count, attributes }) => ({ count, ...plain(attributes) }))).toMatchObject([
    { count: 2, "gen_ai.tool.name": "add_book", "opmint.outcome": "ok" },
    { count: 1, "error.type": "tool_error", "opmint.outcome": "not-found" },
  ]);
  expect(receiver.requests.map(({ text }) => text).join()).not.toContain("private");
});

test.each([undefined, "SIGTERM"])("a stdio server flushes at its end (signal: %s)", async (signal) => {
  const receiver = await startReceiver();
  const standard = { OTEL_SERVICE_NAME: "shelf", OTEL_EXPORTER_OTLP_HEADERS: "x-tenant=books" };
  const env = { API_URL: receiver.url, API_OTLP_URL: receiver.url, ...standard };
  expect(await runOverStdio(bin, env, toolCall("count"), signal)).toEqual({
    text: "counted",
    exit: signal ?? 0,
    stderr: "",
  });
  expect([receiver.spans().length, receiver.metric().histogram.dataPoints.length]).toEqual([1, 1]);
  expect(plain(receiver.bodies("/v1/traces")[0].resourceSpans[0].resource.attributes)["service.name"]).toBe("shelf");
  expect(receiver.requests[0].headers["x-tenant"]).toBe("books");
});

test("an HTTP server flushes after it has stopped", async () => {
  const receiver = await startReceiver();
  const server = await spawnHttp(bin, { API_URL: receiver.url, API_OTLP_URL: `${receiver.url}/v1/traces` });
  await server.call("count");
  expect([await server.stop(), receiver.spans().length]).toEqual([0, 1]);
});

test("a collector that is down fails no call, and is logged", async () => {
  const receiver = await startReceiver();
  receiver.close();
  const ended = await runOverStdio(bin, { API_URL: receiver.url, API_OTLP_URL: receiver.url }, toolCall("count"));
  expect(ended).toEqual({ text: "counted", exit: 0, stderr: expect.stringContaining('"telemetry-failed"') });
});

test("spans have the names and attributes of the conventions for MCP", async () => {
  const receiver = await startReceiver();
  const extension = {
    prompts: [{ name: "review", description: "A prompt.", text: () => "Some text." }],
    resources: [{ name: "book", uri: "books://{id}", description: "A book.", read: () => Promise.reject(new Error()) }],
  };
  const { post, round, handler } = await host({
    env: { API_OTLP_URL: receiver.url, API_TOOL_MODE: "search" },
    extension,
  });
  await round("call_read_tool", { name: "count" });
  await post(rpc("prompts/get", { name: "review" }, "b"), { "mcp-protocol-version": "2025-06-18" });
  await post(rpc("tools/list", { cursor: "private" }));
  await post(rpc("resources/read", { uri: "books://private" }));
  await handler.close();

  const spans = receiver.spans();
  expect(spans.map(({ name, kind, status }) => [name, kind, status.code])).toEqual([
    ["tools/call call_read_tool", 2, 0],
    ["prompts/get review", 2, 0],
    ["tools/list", 2, 0],
    ["resources/read", 2, 2],
  ]);
  const [call, prompt, list, read] = spans.map(({ attributes }) => plain(attributes));
  expect(call).toEqual({
    "mcp.method.name": "tools/call",
    "mcp.protocol.version": "2026-07-28",
    "gen_ai.operation.name": "execute_tool",
    "gen_ai.tool.name": "call_read_tool",
    "jsonrpc.request.id": "1",
    "network.transport": "tcp",
    "network.protocol.name": "http",
    "opmint.operation": "count",
    "opmint.outcome": "ok",
  });
  expect(prompt).toMatchObject({ "gen_ai.prompt.name": "review", "mcp.protocol.version": "2025-06-18" });
  expect([list["rpc.status_code"], list["error.type"]]).toEqual(["-32602", undefined]);
  expect(read).toMatchObject({ "mcp.resource.uri": "books://{id}", "error.type": "-32603" });
  expect(receiver.requests.map(({ text }) => text).join()).not.toContain("private");
});
