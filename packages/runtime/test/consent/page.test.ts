import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { agree, connect, SDKS } from "../../../../test/support/clients.ts";
import { postAnswer, startInbox } from "../support/approval.ts";
import { buildLibrary, host, runOverStdio, spawnHttp, startFault, toolCall } from "../support/hosting.ts";
import { REDIS_SERVER } from "../support/storages.ts";
import { startUpstream } from "../support/upstream.ts";

const ARGS = { id: 1, confirm: true };
const bin = await buildLibrary();
const run = promisify(execFile);

afterEach(() => vi.useRealTimers());

/** A server whose calls do not wait, so that each step is a call of its own. */
async function start({ env, answer, inboxAnswer } = {}) {
  const inbox = await startInbox(inboxAnswer);
  const via = { API_APPROVAL_VIA: `${inbox.url}/push?token=push-token`, API_APPROVAL_WAIT_SEC: "0" };
  const server = await host({ env: { ...via, ...env }, answer });
  return { ...server, inbox, sent: server.upstream.requests, burn: (args = ARGS) => server.call("burn_book", args) };
}

async function asked(options) {
  const server = await start(options);
  expect(await server.burn()).toMatch(/^\[pending]/);
  const notification = await server.inbox.next();
  return { ...server, notification, link: notification.url };
}

test("an approval runs the call once, and the link works once", async () => {
  const { burn, link, notification, inbox, sent, logged } = await asked({ env: { API_LOG_LEVEL: "debug" } });
  expect(Object.keys(notification)).toEqual(["title", "message", "url"]);
  expect(notification.message).toContain(link);
  expect(await burn({ confirm: true, id: 1 })).toMatch(/^\[pending]/);
  expect(inbox.requests).toHaveLength(1);

  const replies = await Promise.all([postAnswer(link, "true"), postAnswer(link, "true")]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
  await Promise.all([burn(), burn(), burn()]);
  expect(await burn()).toMatch(/^\[pending]/);
  expect(sent.map(({ method }) => method)).toEqual(["DELETE"]);
  expect(JSON.stringify(logged())).not.toContain(link.slice(-20));
});

test("a refusal cannot be taken back", async () => {
  const { burn, link, sent } = await asked();
  await postAnswer(link, "false");
  expect((await postAnswer(link, "true")).status).toBe(404);
  expect([await burn(), sent]).toEqual([expect.stringMatching(/^\[declined].*did not agree/), []]);
});

test("opening the link, or posting no answer, changes nothing", async () => {
  const { burn, link, sent } = await asked();
  const page = await fetch(`${link}?approve=true`);
  expect(await page.text()).toContain("DELETE /books/1");
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'.*frame-ancestors 'none'$/);
  expect((await fetch(link, { method: "HEAD" })).status).toBe(200);
  expect((await postAnswer(link, "yes")).status).toBe(400);
  expect((await postAnswer(link.slice(0, -1), "true")).status).toBe(404);
  expect([await burn(), sent]).toEqual([expect.stringMatching(/^\[pending]/), []]);
  expect((await postAnswer(link, "true")).status).toBe(200);
});

test("an approval serves neither other arguments nor another caller", async () => {
  const { call, inbox, sent } = await start({ env: { API_MCP_AUTH: "forward" } });
  const burn = (key, args) => call("burn_book", args, { authorization: `Bearer ${key}` });
  await burn("first-key", ARGS);
  await postAnswer((await inbox.next()).url, "true");
  expect(await burn("second-key", ARGS)).toMatch(/^\[pending]/);
  expect(await burn("first-key", { ...ARGS, id: 2 })).toMatch(/^\[pending]/);
  await burn("first-key", ARGS);
  expect(sent.filter(({ method }) => method === "DELETE").map(({ url }) => url)).toEqual(["/books/1"]);
});

test("a link expires after ten minutes", async () => {
  const { burn, link, inbox } = await asked();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 602_000 });
  expect((await postAnswer(link, "true")).status).toBe(404);
  expect(await burn()).toMatch(/^\[pending]/);
  expect(inbox.requests).toHaveLength(2);
});

test("identical calls at one moment share one notification", async () => {
  const { burn, inbox } = await start();
  await Promise.all([burn(), burn(), burn()]);
  expect(inbox.requests).toHaveLength(1);
});

test("a link that is not delivered is dead, and the result says why without a secret", async () => {
  const { burn, inbox, sent } = await start({ inboxAnswer: ({ text }) => ({ status: 401, body: text }) });
  const text = await burn();
  expect(text).toMatch(/^\[declined].*could not be delivered.*answered 401.*API_APPROVAL_VIA/);
  expect(text).not.toMatch(/push-token|opmint-approval/);
  expect([(await postAnswer((await inbox.next()).url, "true")).status, sent]).toEqual([404, []]);
});

test("a model that reads the notification back does not get the link", async () => {
  let notification = {};
  const server = await asked({ answer: () => ({ json: notification }) });
  notification = server.notification;
  const text = await server.call("get_book", { id: 1 });
  expect(text).toContain("Approve or decline");
  expect(text).not.toContain(server.link.slice(-20));
});

test("the link leads to the public URL, where the endpoint serves it without a token", async () => {
  const env = { API_MCP_URL: "https://mcp.example.com/books/mcp", API_MCP_TOKEN: "caller-token" };
  const { call, inbox, url } = await start({ env });
  await call("burn_book", ARGS, { authorization: "Bearer caller-token" });
  const link = new URL((await inbox.next()).url);
  expect(link.href).toMatch(/^https:\/\/mcp\.example\.com\/books\/mcp\/opmint-approval-[\w-]{43}$/);
  expect((await fetch(new URL(link.pathname, url))).status).toBe(200);
});

test("a port that is taken is named as the cause", async () => {
  const { port } = new URL((await startUpstream()).url);
  const { burn } = await start({ env: { API_APPROVAL_PORT: port } });
  expect(await burn()).toMatch(/^\[declined].*EADDRINUSE.*API_APPROVAL_PORT/);
});

test.each([
  [{ API_APPROVAL_VIA: "phone" }, "must be browser, or an http"],
  [{ API_APPROVAL_FIELDS: "click={url}" }, "must be a JSON object"],
])("%j stops the start", async (env, message) => {
  expect(await startFault(env)).toContain(message);
});

describe("the built server", () => {
  async function prepare() {
    const [inbox, upstream] = await Promise.all([startInbox(), startUpstream(() => ({ json: { via: "browser" } }))]);
    const env = { API_URL: upstream.url, API_ALLOW_WRITES: "true", API_APPROVAL_VIA: inbox.url };
    return { inbox, env, sent: upstream.requests };
  }

  test.each(SDKS)("waits over stdio, and prefers the page to the client's form (SDK %s)", async (sdk) => {
    const { inbox, env, sent } = await prepare();
    const mcp = await connect(sdk, { bin, env }, { elicit: agree });
    onTestFinished(mcp.close);
    const result = mcp.call("burn_book", ARGS);
    await postAnswer((await inbox.next()).url, "true");
    expect([(await result).isError, sent.length, mcp.questions]).toEqual([false, 1, []]);
  });

  test("a script that waits for the page goes on where it stopped", async () => {
    const { inbox, env, sent } = await prepare();
    const { call } = await spawnHttp(bin, { ...env, API_SCRIPTS: "true", API_APPROVAL_WAIT_SEC: "0" });
    const code = "await api.add_book({ title: 'Emma' }); await api.burn_book({ id: 1 }); return 'burnt';";
    const runScript = () => call("run_script", { code, confirm: true });
    expect(await runScript()).toMatch(/^\[pending]/);
    expect(await runScript()).toMatch(/^\[pending]/);
    await postAnswer((await inbox.next()).url, "true");
    expect(await runScript()).toContain("burnt");
    expect([sent.map(({ method }) => method), inbox.requests.length]).toEqual([["POST", "DELETE"], 1]);
  });

  test("ends with its input although a page is open", async () => {
    const { env } = await prepare();
    const { text, exit } = await runOverStdio(bin, { ...env, API_APPROVAL_WAIT_SEC: "0" }, toolCall("burn_book", ARGS));
    expect([text, exit]).toEqual([expect.stringMatching(/^\[pending]/), 0]);
  });

  test("a command waits for the page, and does not print the link", async () => {
    const { inbox, env, sent } = await prepare();
    const ended = run(process.execPath, [bin, "burn-book", "--id", "1", "--confirm"], { env });
    await postAnswer((await inbox.next()).url, "true");
    expect([(await ended).stderr, sent.length]).toEqual([expect.not.stringContaining("opmint-approval"), 1]);
  });

  test.skipIf(process.platform === "win32")("hands the link to the browser, or says that it cannot", async () => {
    const { env } = await prepare();
    const dir = mkdtempSync(join(tmpdir(), "opmint-browser-"));
    onTestFinished(() => rmSync(dir, { recursive: true }));
    const BROWSER = join(dir, "browser");
    const mcp = await connect("2.x", { bin, env: { ...env, API_APPROVAL_VIA: "Browser", BROWSER } });
    onTestFinished(mcp.close);
    expect((await mcp.call("burn_book", ARGS)).text).toMatch(/^\[declined].*cannot be started \(ENOENT\)/);

    writeFileSync(BROWSER, '#!/bin/sh\nprintf %s "$1" > "$0.tmp" && mv "$0.tmp" "$0.link"', { mode: 0o755 });
    const result = mcp.call("burn_book", ARGS);
    await postAnswer(await vi.waitFor(() => readFileSync(`${BROWSER}.link`, "utf8"), { timeout: 30_000 }), "true");
    expect((await result).json()).toEqual({ via: "browser" });
  });

  test.each([
    [{ API_APPROVAL_VIA: "" }, "warn", "the model's own confirm stands in"],
    [{ API_APPROVAL_VIA: "browser" }, "ok", "in their browser"],
    [{}, "warn", "opens only on this machine"],
    [{ API_APPROVAL_URL: "https://ask.example.com", API_APPROVAL_PORT: "8377" }, "ok", "leads to ask.example.com"],
  ])("doctor says who is asked under %j, and asks nobody", async (settings, status, message) => {
    const { inbox, env } = await prepare();
    const options = { env: { ...env, ...settings } };
    const { stdout } = await run(process.execPath, [bin, "doctor", "--json"], options).catch((error) => error);
    const finding = JSON.parse(stdout).findings.find(({ check }) => check === "approval");
    expect([finding.status, finding.message, inbox.requests]).toEqual([status, expect.stringContaining(message), []]);
  });

  test.skipIf(REDIS_SERVER.isMissing)("one replica asks, and another takes the answer and runs the call", async () => {
    const { inbox, env, sent } = await prepare();
    const redis = await REDIS_SERVER.start();
    const shared = { ...env, API_REDIS_URL: redis.url, API_MCP_CONSENT_KEY: "k".repeat(32) };
    const [first, second] = await Promise.all([spawnHttp(bin, shared), spawnHttp(bin, shared)]);

    const interrupted = first.call("burn_book", ARGS);
    const link = (await inbox.next()).url;
    expect(link.startsWith(new URL(first.url).origin)).toBe(true);
    await first.stop();
    expect(await interrupted).toMatch(/^\[pending]/);
    const result = second.call("burn_book", ARGS);
    await postAnswer(new URL(new URL(link).pathname, second.url), "true");
    expect([await result, sent.length, inbox.requests.length]).toEqual(['{"via":"browser"}', 1, 1]);
  });
});
