import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { buildLibrary, initialize, rpc, stalling, toolCall } from "../support/hosting.ts";
import { startUpstream } from "../support/upstream.ts";

const bin = await buildLibrary();
const PATIENTLY = { timeout: 30_000 };

async function start(answer, capabilities) {
  const upstream = await startUpstream(answer);
  const env = { API_URL: upstream.url, API_ALLOW_WRITES: "true", API_TIMEOUT_MS: "45000", API_SCRIPTS: "true" };
  const child = spawn(process.execPath, [bin], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const [messages, log] = [[], []];
  createInterface(child.stdout).on("line", (line) => messages.push(JSON.parse(line)));
  createInterface(child.stderr).on("line", (line) => log.push(JSON.parse(line)));
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  send(initialize(capabilities));
  return {
    child,
    upstream,
    messages,
    log,
    send,
    replyTo: (id) => messages.find((message) => message.id === id && !message.method),
    ended: once(child, "close").then(([code, signal]) => code ?? signal),
  };
}

test.each([
  ["its input closes", ({ child }) => child.stdin.end(), 0],
  ["SIGTERM comes", ({ child }) => child.kill("SIGTERM"), "SIGTERM"],
  ["SIGINT comes", ({ child }) => child.kill("SIGINT"), "SIGINT"],
])("when %s, a read is cancelled and a write is finished, answered and logged", async (_, end, exit) => {
  const stall = stalling();
  const server = await start(stall.answer);
  server.send(toolCall("add_book", { title: "Emma" }, 2));
  server.send(toolCall("get_book", { id: 1 }, 3));
  await expect.poll(() => server.upstream.requests.length, PATIENTLY).toBe(2);
  end(server);
  await expect.poll(() => server.replyTo(3)?.result.content[0].text, PATIENTLY).toContain("cancelled");
  stall.release();
  expect(await server.ended).toBe(exit);
  expect(server.replyTo(2).result.content[0].text).toBe('{"late":true}');
  expect(server.log).toMatchObject([{ event: "write", outcome: "accepted" }]);
});

test.each([
  ["cancels it", ({ send }) => send({ jsonrpc: "2.0", method: "notifications/cancelled", params: { requestId: 2 } })],
  ["stops reading", ({ child }) => child.stdout.destroy()],
])("a write whose client %s is finished and logged", async (_, leave) => {
  const stall = stalling();
  const server = await start(stall.answer);
  server.send(toolCall("add_book", { title: "Emma" }, 2));
  await stall.arrived;
  leave(server);
  server.send(rpc("ping", {}, 3));
  server.child.stdin.end();
  expect(await Promise.race([stall.closed.then(() => "cut off"), sleep(1500, "open")])).toBe("open");
  stall.release();
  expect(await server.ended).toBe(0);
  expect(server.log).toMatchObject([{ event: "write", outcome: "accepted" }]);
});

test("a write that is piped in with the end of the input is carried out", async () => {
  const server = await start();
  server.send(toolCall("add_book", { title: "Emma" }, 2));
  server.child.stdin.end();
  expect([await server.ended, server.upstream.requests.length]).toEqual([0, 1]);
  expect(server.replyTo(2).result.isError).toBeUndefined();
});

test.each([
  ["stops at SIGTERM", ({ child }) => child.kill("SIGTERM"), 60_000, "shutting down"],
  ["runs to its end when the input closes", ({ child }) => child.stdin.end(), 1500, "slept"],
])("a script that writes %s", async (_, end, ms, expected) => {
  const server = await start();
  server.send(toolCall("run_script", { code: `await api.add_book({}); await sleep(${ms}); return "slept"` }, 2));
  await expect.poll(() => server.upstream.requests.length, PATIENTLY).toBe(1);
  end(server);
  await server.ended;
  const texts = server.replyTo(2).result.content.map(({ text }) => text);
  expect(texts.join("\n")).toMatch(new RegExp(`${expected}.*Writes done: 1`, "s"));
});

test("a question that is open when the input closes is dropped, and nothing is deleted", async () => {
  const server = await start(undefined, { elicitation: {} });
  server.send(toolCall("burn_book", { id: 1, confirm: true }, 2));
  await expect.poll(() => server.messages.map(({ method }) => method), PATIENTLY).toContain("elicitation/create");
  server.child.stdin.end();
  expect(await server.ended).toBe(0);
  expect(server.upstream.requests.map(({ method }) => method)).not.toContain("DELETE");
});

test("a line over 10 MiB is refused by its id, and the server goes on", async () => {
  const server = await start();
  server.send(toolCall("add_book", { title: "x".repeat(11e6) }, 2));
  server.send(toolCall("add_book", { title: "x".repeat(10e6) }, 3));
  await expect.poll(() => server.replyTo(3), PATIENTLY).toBeDefined();
  expect(server.replyTo(2).error).toEqual({ code: -32600, message: expect.stringContaining("10485760 bytes") });
  expect(server.upstream.requests).toHaveLength(1);
  await expect.poll(() => server.log.map(({ event }) => event)).toEqual(["line-too-long", "write"]);
});
