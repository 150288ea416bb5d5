import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { getRequestListener } from "@hono/node-server";
import { afterAll, onTestFinished, vi } from "vitest";
import { connect } from "../../../../test/support/clients.ts";
import { startProgram } from "../../../../test/support/programs.ts";
import { bundle } from "../../../generator/src/bundle/bundle.ts";
import { createHandler } from "../../src/index.ts";
import { library } from "./library.ts";
import { startUpstream } from "./upstream.ts";

const BASE_ENV = { API_ALLOW_WRITES: "true", API_MAX_RETRIES: "0" };

export const rpc = (method, params = {}, id = 1) => ({ jsonrpc: "2.0", id, method, params });
export const toolCall = (name, args = {}, id = 1) => rpc("tools/call", { name, arguments: args }, id);
export const initialize = (capabilities = {}) =>
  rpc("initialize", { protocolVersion: "2025-11-25", capabilities, clientInfo: { name: "tests", version: "0" } });
export const bearer = (token) => ({ authorization: `Bearer ${token}` });

/** Requests written by hand, for what no SDK client would send. */
export function clientsOf(url) {
  const post = (body, headers = {}, { query = "", signal } = {}) =>
    fetch(url + query, {
      method: "POST",
      headers: { "content-type": "application/json", accept: "application/json, text/event-stream", ...headers },
      body: typeof body === "string" ? body : JSON.stringify(body),
      signal,
    });
  return {
    url,
    post,
    /** A call as the 2025 revisions make it, with no session. Gives its text. */
    async call(name, args, headers) {
      return (await (await post(toolCall(name, args), headers)).json()).result.content[0].text;
    },
    /** One round of a 2026-07-28 call from a client that can elicit. Gives the result. */
    async round(name, args, params = {}, headers = {}) {
      const _meta = {
        "io.modelcontextprotocol/protocolVersion": "2026-07-28",
        "io.modelcontextprotocol/clientInfo": { name: "tests", version: "0" },
        "io.modelcontextprotocol/clientCapabilities": { elicitation: {} },
      };
      const standard = { "mcp-protocol-version": "2026-07-28", "mcp-method": "tools/call", "mcp-name": name };
      const response = await post(rpc("tools/call", { name, arguments: args, _meta, ...params }), {
        ...standard,
        ...headers,
      });
      const { result, error } = await response.json();
      if (!result) throw new Error(`${response.status}: ${error.message}`);
      return { ...result, text: result.content?.[0].text };
    },
    async connect(sdk, { headers, ...options } = {}) {
      const connection = await connect(sdk, { url, headers }, options);
      onTestFinished(connection.close);
      return connection;
    },
  };
}

/** The parameters that answer the question in `asked`. */
export function answering(asked, action = "accept", content = { approve: true }) {
  return { requestState: asked.requestState, inputResponses: { consent: { action, content } } };
}

/** Collects what this process logs until the test ends, and gives a function that parses it. */
function captureLog() {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const before = write.mock.calls.length;
  return (event) =>
    write.mock.calls
      .slice(before)
      .flatMap(([line]) => (String(line).startsWith("{") ? JSON.parse(line) : []))
      .filter((line) => !event || line.event === event);
}

/** The library's handler in this process, on a loopback port, over an upstream of its own. */
export async function host({ env, answer, api, extension } = {}) {
  const upstream = await startUpstream(answer);
  const logged = captureLog();
  const handler = createHandler({ ...library, ...api }, extension, { API_URL: upstream.url, ...BASE_ENV, ...env });
  const server = createServer(getRequestListener(handler.fetch, { overrideGlobalObjects: false }));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close().closeAllConnections();
    return handler.close();
  });
  return { ...clientsOf(`http://127.0.0.1:${server.address().port}/mcp`), handler, upstream, logged };
}

/** Why a handler with these settings does not start, or `undefined` if it does. */
export function startFault(env, api = {}) {
  const handler = createHandler(
    { ...library, ...api },
    {},
    { API_URL: "http://127.0.0.1:9", API_LOG_LEVEL: "off", ...env },
  );
  return handler.fetch(new Request("http://localhost/health")).then(
    () => undefined,
    (error) => error.message,
  );
}

/** The test helpers that the library is made with also import vitest, for parts that it does not use. */
const withoutVitest = {
  name: "without-vitest",
  setup: (bundler) => bundler.onResolve({ filter: /^vitest$/ }, () => ({ external: true, sideEffects: false })),
};

/** Bundles the library's server with the runtime that ships, as `opmint build` would. Gives its script. */
export async function buildLibrary() {
  const outdir = mkdtempSync(join(tmpdir(), "opmint-hosting-"));
  afterAll(() => rmSync(outdir, { recursive: true }));
  writeFileSync(join(outdir, "package.json"), '{ "type": "module" }');
  const options = {
    absWorkingDir: import.meta.dirname,
    entryPoints: ["library-main.ts"],
    alias: { "opmint/runtime": "../../../generator/dist/runtime/index.js" },
    // The root's `paths` would lead to the source.
    tsconfigRaw: {},
  };
  await bundle({ ...options, outdir, minify: true, plugins: [withoutVitest] });
  return join(outdir, "library-main.js");
}

/** `<bin> http` on a free port, until the test ends. */
export async function spawnHttp(bin, env, nodeFlags = []) {
  const program = await startProgram(process.execPath, [...nodeFlags, bin, "http"], {
    env: { API_MCP_PORT: "0", ...BASE_ENV, ...env },
    ready: /"listening"/,
  });
  onTestFinished(() => program.stop());
  return { ...program, ...clientsOf(/"listening","url":"(.+?)"/.exec(program.output())[1]) };
}

/** An upstream answer that waits. `arrived` and `closed` resolve with the first request and the end of its connection. */
export function stalling() {
  const [arrived, closed, released] = [0, 1, 2].map(() => {
    let resolve = () => {};
    return { promise: new Promise((settle) => (resolve = settle)), resolve };
  });
  return {
    arrived: arrived.promise,
    closed: closed.promise,
    release: released.resolve,
    async answer(_request, response) {
      response.on("close", closed.resolve);
      arrived.resolve();
      await released.promise;
      return { json: { late: true } };
    },
  };
}

/** Makes one call over stdio, and then ends the server by closing its input, or with `signal`. */
export async function runOverStdio(bin, env, message, signal) {
  const child = spawn(process.execPath, [bin], { env: { ...BASE_ENV, ...env } });
  onTestFinished(() => child.kill("SIGKILL"));
  const [closed, stderr] = [once(child, "close"), text(child.stderr)];
  child.stdin.write(`${JSON.stringify(initialize())}\n${JSON.stringify({ ...message, id: 2 })}\n`);
  for await (const line of createInterface(child.stdout)) {
    const { id, result } = JSON.parse(line);
    if (id !== 2) continue;
    if (signal) child.kill(signal);
    else child.stdin.end();
    const [code, endedBy] = await closed;
    return { text: result.content[0].text, exit: code ?? endedBy, stderr: await stderr };
  }
  throw new Error(`The server gave no answer:\n${await stderr}`);
}
