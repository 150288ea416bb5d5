// Scripts through a built server: over HTTP, across replicas, by each way of asking, and as a command.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { agree, decline, SDKS } from "../../../../test/support/clients.ts";
import { runCommand } from "../../../../test/support/command.ts";
import { APPS, postAnswer, startInbox } from "../support/approval.ts";
import { answering, buildLibrary, spawnHttp } from "../support/hosting.ts";
import { findHandle } from "../support/scripts.ts";
import { REDIS_SERVER } from "../support/storages.ts";
import { startUpstream } from "../support/upstream.ts";

const bin = await buildLibrary();

const BURN_THREE =
  "await api.add_book({ title: 'Emma' }); for (const id of [1, 2, 3]) await api.burn_book({ id }); return 'burnt';";
const ARGS = { code: BURN_THREE, confirm: true };
const ALL_SENT = ["POST", "DELETE", "DELETE", "DELETE"];
const ADDED = /Writes done: 1 × add_book: /;

const readText = ({ content }) => content.map(({ text }) => text).join("\n");

async function prepare(more = {}) {
  const { url, requests } = await startUpstream();
  const env = { API_URL: url, API_SCRIPTS: "true", API_ALLOW_WRITES: "true", ...more };
  return { env, sent: () => requests.map(({ method }) => method) };
}

async function start(more) {
  const { env, sent } = await prepare(more);
  return { ...(await spawnHttp(bin, env)), sent };
}

describe.each(SDKS)("over HTTP with SDK %s", (sdk) => {
  test("a loop asks once, each write is audited, and a refusal names what was done", async () => {
    const { connect, sent, output } = await start();
    const agreeing = await connect(sdk, { elicit: agree });
    expect((await agreeing.call("run_script", ARGS)).text).toMatch(/^"burnt".*DELETE \/books\/\{1-3\}/s);
    expect([agreeing.questions, sent()]).toEqual([[expect.stringContaining("Make 3 changes")], ALL_SENT]);
    await vi.waitFor(() => expect(output().match(/"accepted"/g)).toHaveLength(4));

    const { text } = await (await connect(sdk, { elicit: decline })).call("run_script", ARGS);
    expect(text).toMatch(/^\[declined\].*Writes done: 1 × add_book: /s);
    expect(sent()).toEqual([...ALL_SENT, "POST"]);
  });

  test("a script reports progress, and stops when it is cancelled", async () => {
    const { connect, sent } = await start();
    const { call } = await connect(sdk, { elicit: agree });
    const cancel = new AbortController();
    const args = { code: "await api.add_book({ title: 'Emma' }); await sleep(60_000); await api.add_book({})" };
    const onprogress = ({ message }) => message.includes("1 writes done") && cancel.abort();
    await expect(call("run_script", args, { signal: cancel.signal, onprogress })).rejects.toThrow(/abort/i);
    // Time for the cancellation to arrive.
    await call("run_read_script", { code: "await sleep(500)" });
    expect((await call("run_script", args)).text).toMatch(/cancelled earlier.*Writes done: 1 × add_book/s);
    expect(sent()).toEqual(["POST"]);
  });
});

test("health checks, tools and other scripts are answered while a script computes", async () => {
  const { connect, url, sent } = await start();
  const { call } = await connect("2.x");
  const cancel = new AbortController();
  const ended = vi.fn();
  const code = "await api.get_book({ id: 1 }); for (;;) 'x'.repeat(1e6).indexOf('y')";
  const busy = call("run_read_script", { code }, { signal: cancel.signal }).then(ended, () => {});
  await vi.waitFor(() => expect(sent()).toEqual(["GET"]), { timeout: 20_000 });
  expect((await fetch(new URL("/health", url))).status).toBe(200);
  expect((await call("get_book", { id: 2 })).isError).toBe(false);
  expect((await call("run_read_script", { code: "return api.count()" })).text).toBe('"counted"');
  expect(ended).not.toHaveBeenCalled();
  cancel.abort();
  await busy;
});

test("while the page waits, the result says what was written", async () => {
  const inbox = await startInbox();
  const { connect, sent } = await start({ API_APPROVAL_VIA: inbox.url, API_APPROVAL_WAIT_SEC: "0" });
  const { call } = await connect("2.x");
  const { text } = await call("run_script", ARGS);
  expect([text, text]).toEqual([expect.stringMatching(/^\[pending\]/), expect.stringMatching(ADDED)]);
  await postAnswer((await inbox.next()).url, "true");
  expect((await call("run_script", ARGS)).text).toContain("burnt");
  expect([sent(), inbox.requests.length]).toEqual([ALL_SENT, 1]);
});

test("each of a script's cards says what was written, and works once", async () => {
  const { url, sent } = await start();
  const client = new Client({ name: "tests", version: "0" }, { capabilities: APPS });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  onTestFinished(() => client.close());
  function approve({ _meta }) {
    const { secret } = _meta["opmint/card"];
    return client.callTool({ name: "opmint_answer_card", arguments: { secret, approve: true } });
  }
  const code = `await api.add_book({}); const r = await api.burn_book({ id: 1 }); await api.burn_book({ id: r.id ?? 2 })`;
  const first = await client.callTool({ name: "run_script", arguments: { code, confirm: true } });
  expect(readText(first)).toMatch(/^\[pending\].*Writes done: 1 × add_book: /s);
  const second = await approve(first);
  expect(readText(second)).toMatch(/^\[pending\].*1 × burn_book/s);
  expect((await approve(first)).isError).toBe(true);
  expect(readText(await approve(second))).toContain("2 × burn_book");
  expect(sent()).toEqual(["POST", "DELETE", "DELETE"]);
});

test.skipIf(REDIS_SERVER.isMissing)(
  "one replica asks and stops, and of two that get the answer one goes on",
  async () => {
    const redis = await REDIS_SERVER.start();
    const { env, sent } = await prepare({
      API_REDIS_URL: redis.url,
      API_MCP_CONSENT_KEY: "k".repeat(32),
    });
    const [first, ...others] = await Promise.all([1, 2, 3].map(() => spawnHttp(bin, env)));
    const asked = await first.round("run_script", ARGS);
    await first.stop();
    const results = await Promise.all(others.map(({ round }) => round("run_script", ARGS, answering(asked))));
    expect(results.map(({ text }) => text).sort()).toEqual(['"burnt"', expect.stringMatching(/^\[declined\]/)]);
    expect(sent()).toEqual(ALL_SENT);
  },
);

describe("on SIGTERM a running script", () => {
  async function stopMidway(more) {
    const { env, sent } = await prepare(more);
    const server = await spawnHttp(bin, env);
    const code = "await api.add_book({ title: 'Emma' }); await sleep(5000); await api.add_book({}); return 'added'";
    const running = (await server.connect("2.x")).call("run_script", { code });
    await vi.waitFor(() => expect(sent()).toEqual(["POST"]), { timeout: 20_000 });
    expect([await server.stop(), sent()]).toEqual([0, ["POST"]]);
    return { env, sent, text: (await running).text };
  }

  test("pauses, and the next server goes on with it", async () => {
    const folder = mkdtempSync(join(tmpdir(), "opmint-script-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { env, sent, text } = await stopMidway({
      API_STORE_URL: `file:${folder}`,
      API_MCP_CONSENT_KEY: "k".repeat(32),
    });
    expect(text).toMatch(/^\[paused\].*Writes done: 1 × add_book/s);
    const { call } = await (await spawnHttp(bin, env)).connect("2.x");
    expect((await call("run_script", { resume: findHandle(text) })).text).toContain("added");
    expect(sent()).toEqual(["POST", "POST"]);
  });

  test("ends with the record of its writes, where no store outlives the server", async () => {
    const { text } = await stopMidway();
    expect(text).toMatch(/^\[server\] The server is shutting down.*Writes done: 1 × add_book/s);
  });
});

test("run-script previews a file, and runs it with --confirm", async () => {
  const { env, sent } = await prepare();
  const folder = mkdtempSync(join(tmpdir(), "opmint-script-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "job.ts");
  writeFileSync(
    file,
    "\uFEFF#!/usr/bin/env library\r\nconst id: number = 1;\r\nawait api.burn_book({ id });\r\nreturn id;\r\n",
  );
  const run = (...words) => runCommand(bin, env, ...words);
  expect(await run("run-script", "--file", file)).toEqual({ code: 3, text: expect.stringContaining("--confirm") });
  const blocked = await runCommand(bin, { ...env, API_ALLOW_WRITES: "false" }, "run-script", "--file", file);
  expect(blocked.text).toContain("To run it: set API_ALLOW_WRITES=true");
  expect(await run("run-read-script", "--file", file)).toEqual({ code: 5, text: expect.stringContaining("line 3") });
  expect(await run("run-script", "--file", join(folder, "none"))).toMatchObject({ code: 2 });
  expect(sent()).toEqual([]);
  expect(await run("run-script", "--file", file, "--confirm")).toEqual({
    code: 0,
    text: expect.stringMatching(/^1\nWrites done/),
  });
});
