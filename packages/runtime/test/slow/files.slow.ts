import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createReadStream, createWriteStream, rmSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { connect, SDKS } from "../../../../test/support/clients.ts";
import { useProgram } from "../cli/support/program.ts";

const program = useProgram();
const [BLOCK_BYTES, BLOCKS] = [100_000, 2000];
const MAX_MIB = 120;
const KEY = "the-configured-key";
const REPORT_PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

const BINARY = randomBytes(BLOCK_BYTES);
const writeText = (key) => `${"é, a line of a log\n".repeat(4000)}${key}\n`;
const TEXT = Buffer.from(writeText(KEY).padEnd(BLOCK_BYTES - 4000, "\n"));
const repeat = (block) => Array(BLOCKS).fill(block);

async function digest(chunks) {
  const hash = createHash("sha256");
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex");
}

/** Answers an upload with its digest, and any other request with 200 MB. */
async function prepare(type = "application/zip", block = BINARY) {
  const server = createServer(async (request, response) => {
    if (request.method === "PUT") return response.end(await digest(request));
    await pipeline(repeat(block), response.setHeader("content-type", type)).catch(() => {});
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const path = join(program.dir, "large");
  onTestFinished(() => {
    server.close();
    rmSync(path, { force: true });
  });
  const url = `http://127.0.0.1:${server.address().port}`;
  return { path, env: { API_URL: url, API_PLAIN_KEY: KEY, API_FILES_DIR: program.dir, NODE_OPTIONS: REPORT_PEAK } };
}

function checkPeak(stderr) {
  const mib = Math.round(Number(/peak (\d+)/.exec(stderr)[1]) / 1024);
  console.info(`${expect.getState().currentTestName}: ${mib} MiB`);
  expect(mib).toBeLessThan(MAX_MIB);
}

const WAYS = SDKS.map((sdk) => [
  sdk,
  async (env, name, args) => {
    const client = await connect(sdk, { bin: program.bin, env });
    const { text } = await client.call(name, args).finally(client.close);
    await vi.waitFor(() => expect(client.stderr()).toContain("peak"));
    return { stdout: text, stderr: client.stderr() };
  },
]);
WAYS.push([
  "a command",
  (env, name, { body, _save }) => program.run(body ? [name, "--body", body.path] : [name, "--output", _save], env),
]);

describe.each(WAYS)("200 MB through %s", (_, run) => {
  test("up", async () => {
    const { path, env } = await prepare();
    await pipeline(repeat(BINARY), createWriteStream(path));
    const { stdout, stderr } = await run(env, "put_cover", { body: { path: "large" } });
    expect(stdout).toContain(await digest(repeat(BINARY)));
    checkPeak(stderr);
  });

  test.each([
    ["application/zip", BINARY, BINARY],
    ["text/plain", TEXT, String(TEXT).replace(KEY, "[redacted]")],
  ])("down as %s", async (type, block, expected) => {
    const { path, env } = await prepare(type, block);
    const { stderr } = await run(env, "get_me", { _save: "large" });
    expect(await digest(createReadStream(path))).toBe(await digest(repeat(expected)));
    checkPeak(stderr);
  });
});
