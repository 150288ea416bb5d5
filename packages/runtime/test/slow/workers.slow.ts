import { execFileSync } from "node:child_process";
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { makeScratch, PLATFORMS, serveOnWorkerd, startWorkerd } from "../../../../test/support/platforms.ts";
import { freePort } from "../../../../test/support/programs.ts";
import { answering, bearer, clientsOf, rpc } from "../support/hosting.ts";
import { signInByKey } from "../support/signin-over-http.ts";
import { STORE_CHECKS } from "../support/store-suite.ts";
import { startUpstream } from "../support/upstream.ts";

if (!PLATFORMS) console.warn("Skipping the tests on workerd: set OPMINT_PLATFORMS.");

const GOTIFY = join(import.meta.dirname, "../../../gotify-mcp");
const OPEN = { GOTIFY_MCP_AUTH: "none", GOTIFY_TOKEN: "Cclienttoken123", GOTIFY_ALLOW_WRITES: true };
const STORES = [
  ["the Durable Object", {}],
  ["D1", { d1Databases: ["STORE"] }],
];

async function deploy(bindings, options, answer = () => ({ json: [] })) {
  const upstream = await startUpstream(answer);
  async function start(changes) {
    const worker = await serveOnWorkerd(GOTIFY, { GOTIFY_URL: upstream.url, ...bindings }, { ...options, ...changes });
    return { ...worker, ...clientsOf(worker.url) };
  }
  return { ...(await start()), upstream, start };
}

describe.skipIf(!PLATFORMS).each(STORES)("with state in %s", (_, storage) => {
  test.each(Object.keys(STORE_CHECKS))("%s", async (name) => {
    const entryPoints = [join(import.meta.dirname, "../support/store-worker.ts")];
    const { outputFiles } = await build({ entryPoints, bundle: true, format: "esm", write: false });
    const { url } = await startWorkerd({
      modules: [{ type: "ESModule", path: "worker.js", contents: outputFiles[0].text }],
      compatibilityDate: "2026-04-26",
      compatibilityFlags: ["nodejs_compat"],
      durableObjects: { SERVER: { className: "Replica", useSQLite: true } },
      ...storage,
    });
    async function call(replica, method, args) {
      const response = await fetch(url, { method: "POST", body: JSON.stringify({ replica, method, args }) });
      return (await response.json()).value;
    }
    const lend = (replica) =>
      new Proxy(
        {},
        {
          get:
            (_, method) =>
            (...args) =>
              call(replica, method, args),
        },
      );
    await STORE_CHECKS[name]([lend(0), lend(1)]);
  });

  test("a question outlasts a restart with no key set, and of 50 answers one runs", async () => {
    const first = await deploy(OPEN, { ...storage, defaultPersistRoot: makeScratch() });
    const args = { confirm: true };
    const asked = await first.round("delete_all_messages", args);
    expect(asked.requestState).toBeDefined();
    await first.stop();

    const { round } = await first.start();
    await Promise.all(Array.from({ length: 50 }, () => round("delete_all_messages", args, answering(asked))));
    expect(first.upstream.requests.filter(({ method }) => method === "DELETE")).toHaveLength(1);
  });

  test("two people sign in, act as themselves, and are still signed in after a restart", async () => {
    const owners = { CannasOwnToken1: "anna", CbensOwnToken12: "ben" };
    function answer({ url, headers }) {
      const name = owners[headers["x-gotify-key"]];
      if (!name) return { status: 401 };
      return { json: url.startsWith("/application") ? [{ id: 1, name }] : { id: 1, name } };
    }
    const options = { ...storage, port: await freePort(), defaultPersistRoot: makeScratch() };
    const first = await deploy({ GOTIFY_MCP_AUTH: "signin" }, options, answer);
    expect((await first.post(rpc("ping"))).status).toBe(401);
    const people = [];
    for (const key of Object.keys(owners)) people.push(await signInByKey(first.url, key));
    await first.stop();

    const second = await first.start();
    for (const [index, name] of Object.values(owners).entries()) {
      await people[index].refresh();
      expect(JSON.parse(await second.call("list_applications", {}, people[index].headers))).toEqual([{ id: 1, name }]);
    }
    expect(first.output() + second.output()).not.toContain("OwnToken");
  });
});

describe.skipIf(!PLATFORMS)("a Worker", () => {
  test.each([
    [{ GOTIFY_MCP_AUTH: "" }, {}, "A Worker is public, so it needs authentication"],
    [{}, { kvNamespaces: ["STORE"] }, "STORE is a KV namespace, which cannot read and remove"],
    [{}, { r2Buckets: ["STORE"] }, "STORE is an R2 bucket, which cannot read and remove"],
    [{}, { kvNamespaces: ["GOTIFY_READ_ONLY"] }, "GOTIFY_READ_ONLY must be a variable or a secret"],
    [{}, { durableObjects: {} }, "SERVER must be bound"],
    [{ GOTIFY_STORE_URL: "file:///data" }, {}, "GOTIFY_STORE_URL cannot be used"],
    [{ GOTIFY_APP_TOKEN_FILE: "/run/token" }, {}, "a Worker has no files. Make GOTIFY_APP_TOKEN a secret"],
    [{ GOTIFY_TLS_CERT_FILE: "client.pem" }, {}, "cannot present a client certificate"],
    [{ https_proxy: "http://127.0.0.1:9" }, {}, "cannot go through a proxy"],
    [{ GOTIFY_APPROVAL_VIA: "Browser" }, {}, "a Worker has no browser"],
    [{ GOTIFY_TIMEOUT_MS: -1 }, {}, "GOTIFY_TIMEOUT_MS must"],
  ])("does not start with %j %j", async (bindings, options, reason) => {
    const { post, output } = await deploy({ ...OPEN, ...bindings }, options);
    const response = await post(rpc("ping"));
    expect([response.status, (await response.json()).error.message]).toEqual([500, expect.stringContaining(reason)]);
    await expect.poll(output).toContain('"event":"cannot-start"');
  });

  test("switches off files and scripts, and says so", async () => {
    const settings = { GOTIFY_FILES_DIR: "/tmp", GOTIFY_SCRIPTS: true, GOTIFY_TOOLSETS: ["all"] };
    const { post, output } = await deploy({ ...OPEN, ...settings, GOTIFY_TOOL_MODE: "search" });
    const listed = await (await post(rpc("tools/list"))).text();
    expect(listed).toContain("search");
    expect(listed).not.toMatch(/run_script|run_read_script|save_to/);
    await expect.poll(output).toMatch(/GOTIFY_FILES_DIR is switched off.*GOTIFY_SCRIPTS is switched off/s);
  });

  test("wants its token, and takes a JSON variable", async () => {
    const settings = { GOTIFY_MCP_AUTH: "", GOTIFY_MCP_TOKEN: "for-callers", GOTIFY_HEADERS: { "x-team": "blue" } };
    const { post, call, upstream } = await deploy({ ...OPEN, ...settings });
    expect((await post(rpc("ping"))).status).toBe(401);
    expect(await call("list_applications", {}, bearer("for-callers"))).toBe("[]");
    expect(upstream.requests.at(-1).headers["x-team"]).toBe("blue");
  });

  test("asks on the approval page, by a link", async () => {
    const port = await freePort();
    const notifier = await startUpstream(() => ({ json: {} }));
    const page = { GOTIFY_APPROVAL_VIA: notifier.url, GOTIFY_MCP_URL: `http://127.0.0.1:${port}/mcp` };
    const { call, upstream } = await deploy({ ...OPEN, ...page }, { port });
    const called = call("delete_all_messages", { confirm: true });
    await expect.poll(() => notifier.requests, { timeout: 20_000 }).toHaveLength(1);
    const countDeletes = () => upstream.requests.filter(({ method }) => method === "DELETE").length;
    expect(countDeletes()).toBe(0);
    const [link] = /http:\/\/127[\w./:-]+/.exec(notifier.requests[0].text);
    await fetch(link, { method: "POST", body: new URLSearchParams({ approve: "true" }) });
    await called;
    expect(countDeletes()).toBe(1);
  });

  test("runs the ntfy server too", async () => {
    const upstream = await startUpstream(() => ({ json: { id: "sent", time: 1, event: "message", topic: "news" } }));
    const settings = { NTFY_URL: upstream.url, NTFY_MCP_AUTH: "none" };
    const { url } = await serveOnWorkerd(join(GOTIFY, "../ntfy-mcp"), settings);
    expect(await clientsOf(url).call("ntfy_publish_message", { topic: "news", message: "hello" })).toContain("sent");
    expect(upstream.requests.map(({ text }) => text)).toEqual([expect.stringContaining("hello")]);
  });

  test("comes of a package from 0.1, with its hand-written tool", async () => {
    const [dir, generator] = [makeScratch(), join(GOTIFY, "../generator")];
    cpSync(join(generator, "test/fixtures/notes-0.1"), dir, { recursive: true });
    for (const command of [["gen"], ["build", "."]]) {
      execFileSync(process.execPath, [join(generator, "bin/opmint.js"), ...command], { cwd: dir });
    }
    const upstream = await startUpstream(() => ({ json: { notes: [] } }));
    const { url } = await serveOnWorkerd(dir, { NOTES_URL: upstream.url, NOTES_KEY: "a-key", NOTES_MCP_AUTH: "none" });
    expect(JSON.parse(await clientsOf(url).call("digest_notes", {}))).toEqual({ notes: [] });
    expect(upstream.requests).toHaveLength(1);
  });

  test("passes wrangler's dry run, with every chunk", () => {
    const scratch = makeScratch();
    for (const name of ["dist", "wrangler.jsonc"]) cpSync(join(GOTIFY, name), join(scratch, name), { recursive: true });
    // The banner would look for an update.
    const env = { HOME: scratch, WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true" };
    const wrangler = join(PLATFORMS, "node_modules/wrangler/bin/wrangler.js");
    const args = [wrangler, "deploy", "--dry-run", "--outdir", "upload"];
    const output = execFileSync(process.execPath, args, { cwd: scratch, env, encoding: "utf8" });
    expect(output).toMatch(/env\.SERVER \(McpServer\)/);
    expect(readdirSync(join(scratch, "upload/chunks"))).toEqual(readdirSync(join(GOTIFY, "dist/chunks")));
  });
});
