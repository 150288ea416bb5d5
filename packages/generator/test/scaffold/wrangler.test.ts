import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { renderWranglerConfig } from "../../src/scaffold/wrangler.ts";

function renderBeside(files, identity = { command: "books-mcp", bin: "dist/main.js" }) {
  const dir = mkdtempSync(join(tmpdir(), "opmint-wrangler-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(dir, name), text);
  return new Map(renderWranglerConfig(dir, identity)).get("wrangler.jsonc");
}

test("the Worker gets a name that Cloudflare takes, and its entry point is beside the bin", () => {
  const text = renderBeside({}, { command: "_My.Books_MCP", bin: "out/bin/cli.mjs" });
  expect(text).toContain('"name": "my-books-mcp"');
  expect(text).toContain('"main": "out/bin/cloudflare-worker.mjs"');
});

test("gen keeps its own configuration current, and leaves anyone else's alone", () => {
  const generated = renderBeside({});
  expect(renderBeside({ "wrangler.jsonc": generated.replace("books-mcp", "old") })).toBe(generated);
  expect(renderBeside({ "wrangler.jsonc": generated.replace(/^.*\n/, "") })).toBeUndefined();
  expect(renderBeside({ "wrangler.toml": 'name = "mine"' })).toBeUndefined();
});
