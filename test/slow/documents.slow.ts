// Real documents, through the built generator: each must generate, type-check, list portable tools and send calls.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { folderWith } from "../../packages/generator/test/support/folders.ts";
import { connect } from "../runner/mcp.mjs";
import { sampleOf } from "../runner/sample.mjs";
import { openSettings } from "../runner/settings.mjs";
import { startUpstream } from "../runner/upstream.mjs";
import { opmint } from "../support/opmint.ts";
import { portabilityFaults } from "../support/portable.mjs";

// A sample cannot satisfy every pattern, so a clear refusal of a few calls is no fault.
const MIN_SENT = 0.8;

/** Calls every tool with the least that its schema asks for. */
async function serves(file: string, operations: number) {
  const dir = folderWith();
  await opmint(dir, "init", file, "--name", "api", "--out", "out", "--no-build");
  await opmint(dir, "build", "out", "--typecheck");
  const upstream = await startUpstream();
  onTestFinished(() => upstream.close());
  const server = await connect(process.execPath, [join(dir, "out/dist/main.js")], openSettings(upstream.url));
  onTestFinished(() => void server.close());

  const tools = await server.listTools();
  expect(tools).toHaveLength(operations);
  expect([...portabilityFaults(tools)]).toEqual([]);
  for (const tool of tools) {
    const before = upstream.requests.length;
    const { isError, text } = await server.call(tool.name, sampleOf(tool.inputSchema));
    const isClearRefusal = upstream.requests.length === before && text.startsWith("[invalid]");
    expect.soft(isError && !isClearRefusal, `${tool.name}: ${text}`).toBe(false);
  }
  console.log(`${upstream.requests.length} of ${operations} sample calls were sent`);
  expect(upstream.requests.length).toBeGreaterThanOrEqual(MIN_SENT * operations);
}

const corpus = process.env.OPMINT_SHARED && join(process.env.OPMINT_SHARED, "corpus");
if (corpus) {
  const documents: { file: string; operations: number }[] = JSON.parse(
    readFileSync(join(corpus, "index.json"), "utf8"),
  );
  test.for(documents)("corpus: $file", ({ file, operations }) => serves(join(corpus, file), operations));
} else {
  test.skip("corpus: skipped, since OPMINT_SHARED does not name the folder that holds corpus/index.json");
}

test("GitHub", async () => {
  const folder = folderWith({ "package.json": {} });
  // Installed here and not as a dependency, since the package is far larger than the workspace.
  execFileSync("npm", ["install", "--no-audit", "--no-fund", "--ignore-scripts", "@octokit/openapi@24"], {
    cwd: folder,
  });
  const file = createRequire(join(folder, "package.json")).resolve("@octokit/openapi/generated/api.github.com.json");
  const items = Object.values<object>(JSON.parse(readFileSync(file, "utf8")).paths);
  await serves(file, items.flatMap((item) => Object.keys(item)).length);
});
