import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { agree, SDKS } from "../../../../test/support/clients.ts";
import { buildLibrary, clientsOf, spawnHttp, stalling } from "../support/hosting.ts";
import { startUpstream } from "../support/upstream.ts";

const bin = await buildLibrary();

function failedStart(env) {
  const options = { env: { API_URL: "http://127.0.0.1:9", ...env }, encoding: "utf8", timeout: 50_000 };
  const { status, stderr } = spawnSync(process.execPath, [bin, "http"], options);
  expect(status).toBe(2);
  return stderr;
}

test("refuses to listen beyond loopback without authentication", () => {
  expect(failedStart({ API_MCP_HOST: "0.0.0.0" })).toMatch(/API_MCP_HOST .* API_MCP_TOKEN .* API_MCP_AUTH=none/);
});

test("names a port that is in use", async () => {
  const { port } = new URL((await startUpstream()).url);
  expect(failedStart({ API_MCP_PORT: port })).toContain("API_MCP_PORT must be a free port");
});

test("on SIGTERM it finishes every kind of call in flight, drops an open question, and exits with 0", async () => {
  const stall = stalling();
  const upstream = await startUpstream(stall.answer);
  const server = await spawnHttp(bin, { API_URL: upstream.url, API_MCP_PATH: "/v1/tools", API_TIMEOUT_MS: "45000" });
  const clients = await Promise.all([
    ...SDKS.map((sdk) => server.connect(sdk)),
    server.connect("1.x", { elicit: agree }),
  ]);
  const calls = clients.map((client) => client.call("add_book", { title: "Emma" }));
  const undecided = await server.connect("1.x", { elicit: () => new Promise(() => {}) });
  undecided.call("burn_book", { id: 1, confirm: true }).catch(() => {});
  await expect.poll(() => [upstream.requests.length, undecided.questions.length], { timeout: 30_000 }).toEqual([3, 1]);

  const exit = server.stop();
  await expect.poll(server.output, { timeout: 10_000 }).toContain('"stopping"');
  await expect(
    fetch(new URL("/health", server.url)).then(
      ({ ok }) => ok,
      () => false,
    ),
  ).resolves.toBe(false);
  stall.release();
  expect((await Promise.all(calls)).map(({ text }) => text)).toEqual(Array(3).fill('{"late":true}'));
  expect(await exit).toBe(0);
  expect(upstream.requests).toHaveLength(3);
  expect(server.output().match(/"event":"write"/g)).toHaveLength(3);
});

test.each(SDKS)("a %s client that hangs up lets its write finish, and the output stays JSON lines", async (sdk) => {
  const stall = stalling();
  const server = await spawnHttp(bin, { API_URL: (await startUpstream(stall.answer)).url, API_TIMEOUT_MS: "45000" });
  const client = await server.connect(sdk, { elicit: agree });
  client.call("add_book").catch(() => {});
  await stall.arrived;
  await client.close();
  // By the time of this answer, the server has seen the client go.
  await fetch(new URL("/health", server.url));
  const stopped = server.stop();
  await expect.poll(server.output, { timeout: 30_000 }).toContain('"stopping"');
  stall.release();
  await stopped;
  expect(server.output()).toContain('"outcome":"accepted"');
  const lines = server.output().trim().split("\n");
  expect(lines.map((line) => JSON.parse(line).event).sort()).toEqual(["listening", "stopping", "write"]);
});

test("it goes on when the reader of its log has gone", async () => {
  const env = { API_URL: (await startUpstream()).url, API_MCP_PORT: "0" };
  const child = spawn(process.execPath, [bin, "http"], { env });
  onTestFinished(() => child.kill("SIGKILL"));
  const { call } = clientsOf(JSON.parse((await once(child.stderr, "data"))[0]).url);
  await once(child.stderr.destroy(), "close");
  expect([await call("add_book"), await call("add_book")]).toEqual(["{}", "{}"]);
});

test.each([
  "overrideGlobalObjects",
  "ERR_JWT_EXPIRED",
  "Every session is in use",
  "enableOfflineQueue",
  "OTEL_SERVICE_NAME",
  "Proxy-Authorization",
])("a stdio start does not load the code that holds %j", (mark) => {
  const loaded = new Set([bin]);
  for (const file of loaded) {
    const imports = readFileSync(file, "utf8").matchAll(/(?:from|import) ?"(\.[^"]+\.js)"/g);
    for (const [, path] of imports) loaded.add(join(dirname(file), path));
  }
  const chunks = readdirSync(join(dirname(bin), "chunks")).map((name) => join(dirname(bin), "chunks", name));
  const holders = [bin, ...chunks].filter((file) => readFileSync(file, "utf8").includes(mark));
  expect(holders).not.toEqual([]);
  expect(holders.filter((file) => loaded.has(file))).toEqual([]);
});
