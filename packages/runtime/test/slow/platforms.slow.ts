import { join } from "node:path";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { PLATFORMS, serveOnBun, serveOnDeno, serveOnWorkerd } from "../../../../test/support/platforms.ts";
import { clientsOf } from "../support/hosting.ts";
import { startUpstream } from "../support/upstream.ts";

if (!PLATFORMS) console.warn("Skipping the tests on workerd, Deno and Bun: set OPMINT_PLATFORMS.");

const GOTIFY = join(import.meta.dirname, "../../../gotify-mcp");

/** The built Gotify server on a platform, over an API that answers as told. */
async function serveOn(start, answer, env) {
  const upstream = await startUpstream(answer);
  const { url } = await start(GOTIFY, {
    GOTIFY_URL: upstream.url,
    GOTIFY_TOKEN: "Cclienttoken123",
    GOTIFY_APP_TOKEN: "Aapptoken123456",
    GOTIFY_MCP_AUTH: "none",
    GOTIFY_MAX_RETRIES: "3",
    ...env,
  });
  return { ...upstream, call: clientsOf(url).call };
}

describe.skipIf(!PLATFORMS).each([
  ["workerd", serveOnWorkerd],
  ["Deno", serveOnDeno],
  ["Bun", serveOnBun],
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
    const codings = { gzip: gzipSync, br: brotliCompressSync, deflate: deflateSync };
    const { call } = await serveOn(start, ({ body, text }) => {
      const coding = JSON.parse(text).title;
      const headers = { "content-type": "application/json", "content-encoding": coding };
      return { headers, body: codings[coding](body) };
    });
    for (const title of Object.keys(codings)) {
      expect(JSON.parse(await call("send_message", { title, message: "héllo" }))).toMatchObject({ message: "héllo" });
    }
  });

  test("a write that is redirected or left unanswered is not sent again", async () => {
    function answer({ text }, response) {
      if (text.includes("moved")) return { status: 307, headers: { location: "/elsewhere" } };
      if (text.includes("half")) response.writeHead(500, { "content-length": 99 }).write("{");
    }
    const { call, requests } = await serveOn(start, answer, { GOTIFY_TIMEOUT_MS: "2000" });
    expect(await call("send_message", { message: "moved" })).toContain("307");
    expect(await call("send_message", { message: "stalled" })).toMatch(/^\[timeout].*outcome is unknown/);
    expect(await call("send_message", { message: "half" })).toContain("500");
    expect(requests.filter(({ method }) => method === "POST")).toHaveLength(3);
  });

  test("a read whose connection drops is tried again", async () => {
    let count = 0;
    const { call } = await serveOn(start, (_, response) => (count++ ? { json: [] } : void response.destroy()));
    expect(await call("list_applications")).toBe("[]");
  });
});

test.skipIf(!PLATFORMS).each([
  ["Deno", serveOnDeno],
  ["Bun", serveOnBun],
])("on %s a script runs", async (_, start) => {
  const { call } = await serveOn(start, () => ({ json: [{ id: 1 }, { id: 2 }] }));
  expect(await call("run_read_script", { code: "return (await api.list_applications()).length * 21" })).toMatch(/^42/);
});
