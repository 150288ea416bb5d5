// Runs a case that the JSON format cannot express, through `init` and `build`. It throws what `check` finds.
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { writeFile } from "../../packages/generator/src/commands/files.ts";
import { opmint } from "../support/opmint.ts";
import { connect } from "./mcp.mjs";
import { openSettings } from "./settings.mjs";

export const S = { type: "string" };
export const responses = { 200: { description: "OK" } };
export const doc = (paths, more) => ({
  openapi: "3.0.4",
  info: { title: "Case API", version: "1.0.0" },
  servers: [{ url: "https://example.test" }],
  paths,
  ...more,
});
export const jsonBody = (properties) => ({
  required: true,
  content: { "application/json": { schema: { type: "object", properties } } },
});

function findEntry(packageDir) {
  const { bin } = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8"));
  return join(packageDir, typeof bin === "string" ? bin : Object.values(bin)[0]);
}

/**
 * `answer` gives [status, headers, json]. `spec` and `env` may be functions of the mock's URL.
 * `check` gives a fault or nothing.
 */
export async function repro({ spec, files = {}, env = {}, answer = () => [200], check }) {
  const dir = mkdtempSync(join(tmpdir(), "opmint-case-"));
  const out = join(dir, "out");
  const requests = [];
  const mock = createServer(async (incoming, response) => {
    const { method, url, headers } = incoming;
    const request = { method, url, headers, body: await text(incoming) };
    requests.push(request);
    const [status, replyHeaders, json = {}] = answer(request);
    response.writeHead(status, { "content-type": "application/json", ...replyHeaders }).end(JSON.stringify(json));
  });
  await once(mock.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${mock.address().port}`;
  const given = (value) => (typeof value === "function" ? value(url) : value);

  const servers = [];
  const start = async (more) => {
    const settings = { ...openSettings(url), ...given(env), ...more };
    servers.push(await connect(process.execPath, [findEntry(out)], settings));
    return servers.at(-1);
  };
  try {
    for (const [name, content] of Object.entries({ "spec.json": given(spec), ...files })) {
      writeFile(join(dir, name), JSON.stringify(content));
    }
    await opmint(dir, "init", "spec.json", "--name", "api", "--out", out, "--no-build");
    await opmint(dir, "build", out);
    const fault = await check({ server: await start(), start, requests, out });
    if (fault) throw new Error(fault);
  } finally {
    for (const server of servers) server.close();
    mock.closeAllConnections();
    mock.close();
    rmSync(dir, { recursive: true, force: true });
  }
}
