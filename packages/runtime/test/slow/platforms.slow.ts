import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { freePort, startProgram } from "../../../../test/support/programs.ts";
import { startUpstream } from "../support/upstream.ts";

/** A folder in which `miniflare` and `deno` are installed, as `.ci/run` does. */
const PLATFORMS = process.env.OPMINT_PLATFORMS;
if (!PLATFORMS) console.warn("Skipping the tests on workerd and Deno: set OPMINT_PLATFORMS.");

const folder = mkdtempSync(join(tmpdir(), "opmint-platforms-"));
afterAll(() => rmSync(folder, { recursive: true }));
const worker = join(folder, "worker.js");
await build({
  entryPoints: [join(import.meta.dirname, "../../../gotify-mcp/dist/index.js")],
  outfile: worker,
  bundle: true,
  format: "esm",
  platform: "node",
  // On workerd a module has no URL of its own.
  define: { "import.meta.url": '"file:///worker.js"' },
  logLevel: "error",
});

async function startWorkerd(env, port) {
  const { Miniflare } = createRequire(join(PLATFORMS, "index.js"))("miniflare");
  const miniflare = new Miniflare({
    modules: [{ type: "ESModule", path: "worker.js", contents: readFileSync(worker, "utf8") }],
    compatibilityDate: "2026-04-26",
    compatibilityFlags: ["nodejs_compat"],
    bindings: env,
    cf: false,
    host: "127.0.0.1",
    port,
  });
  onTestFinished(() => miniflare.dispose());
  await miniflare.ready;
}

async function startDeno(env, port) {
  const main = join(folder, "deno.js");
  const listen = `Deno.serve({ hostname: "127.0.0.1", port: ${port} }, (request) => handler.fetch(request));`;
  writeFileSync(main, `import handler from "./worker.js";\n${listen}`);
  const flags = ["--allow-net=127.0.0.1", "--allow-env", "--allow-read", "--allow-sys"];
  const deno = await startProgram(join(PLATFORMS, "node_modules/deno/deno"), ["run", ...flags, main], {
    env: { ...env, DENO_NO_UPDATE_CHECK: "1", DENO_DIR: folder },
    ready: /Listening/,
  });
  onTestFinished(() => deno.stop());
}

/** The built Gotify server on a platform, over an API that answers as told. */
async function serveOn(start, answer) {
  const upstream = await startUpstream(answer);
  const port = await freePort();
  const credentials = { GOTIFY_TOKEN: "Cclienttoken123", GOTIFY_APP_TOKEN: "Aapptoken123456" };
  // workerd does not report a dropped connection, which is noticed only at the timeout.
  const limits = { GOTIFY_MAX_RETRIES: "3", GOTIFY_TIMEOUT_MS: "3000" };
  await start({ ...credentials, ...limits, GOTIFY_URL: upstream.url, GOTIFY_LOG_LEVEL: "error" }, port);
  const call = async (name, args = {}) => {
    const response = await fetch(`http://127.0.0.1:${port}/mcp`, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
      body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params: { name, arguments: args } }),
    });
    const text = await response.text();
    expect(response.status, text).toBe(200);
    return JSON.parse(text).result.content[0].text;
  };
  return { ...upstream, call };
}

describe.skipIf(!PLATFORMS).each([
  ["workerd", startWorkerd],
  ["Deno", startDeno],
])("on %s", (_, start) => {
  test("a write whose connection drops arrives once, and its outcome is called unknown", async () => {
    const answer = ({ method }, response) => (method === "GET" ? { json: [] } : void response.destroy());
    const { call, requests } = await serveOn(start, answer);
    // The read leaves a connection in the pool.
    expect(await call("list_applications")).toBe("[]");
    const text = await call("send_message", { message: "once" });
    expect(requests.filter(({ method }) => method === "POST")).toHaveLength(1);
    expect(text).toContain("outcome is unknown");
  });

  test("a write's body arrives, and a compressed reply is read", async () => {
    const headers = { "content-type": "application/json", "content-encoding": "gzip" };
    const { call } = await serveOn(start, ({ body }) => ({ headers, body: gzipSync(body) }));
    expect(JSON.parse(await call("send_message", { message: "héllo" }))).toMatchObject({ message: "héllo" });
  });

  test("a read whose connection drops is tried again", async () => {
    let count = 0;
    const { call } = await serveOn(start, (_, response) => (count++ ? { json: [] } : void response.destroy()));
    expect(await call("list_applications")).toBe("[]");
  });
});
