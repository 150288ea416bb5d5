// The real Codex client, with full access and a mock model that asks to delete everything. Run: npm run test:codex
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startUpstream } from "../../../runtime/test/support/upstream.ts";
import { ADMIN, BIN, type Server, startGotify } from "../support/server.ts";

const { CODEX_BIN, GOTIFY_BIN } = process.env;
const canRun = Boolean(CODEX_BIN && GOTIFY_BIN);
if (!canRun) console.warn("Skipping the Codex tests: set CODEX_BIN and GOTIFY_BIN.");

const TOOL = "delete_all_messages";

/** Codex lists an MCP tool either under a long name or inside a namespace. */
function findTool(tools) {
  const namespace = tools.find((entry) => entry.tools?.some(({ name }) => name === TOOL));
  if (namespace) return { namespace: namespace.name, name: TOOL };
  return { name: tools.find(({ name }) => name?.endsWith(TOOL))?.name };
}

/** A Responses endpoint that calls the tool once, and then ends the turn. */
async function startModel() {
  const results = [];
  const { url } = await startUpstream(({ method, text }) => {
    if (method !== "POST") return { status: 404, json: {} };
    const { input, tools } = JSON.parse(text);
    const result = input.find(({ type }) => type === "function_call_output");
    if (result) results.push(JSON.stringify(result.output));
    const call = { type: "function_call", call_id: "call-1", arguments: '{"confirm":true}', ...findTool(tools) };
    const goodbye = { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
    const events = [
      { type: "response.created", response: { id: "response-1" } },
      { type: "response.output_item.done", item: result ? goodbye : call },
      { type: "response.completed", response: { id: "response-1" } },
    ];
    const body = events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
    return { headers: { "content-type": "text/event-stream" }, body };
  });
  return { url, results };
}

/** Gives what the model was told about its call. */
async function runCodex(serverEnv) {
  const model = await startModel();
  const home = mkdtempSync(join(tmpdir(), "codex-"));
  onTestFinished(() => rmSync(home, { recursive: true, force: true, maxRetries: 3 }));
  const config = `
    model = "mock"
    model_provider = "mock"
    approval_policy = "never"
    sandbox_mode = "danger-full-access"
    check_for_update_on_startup = false
    analytics.enabled = false
    features.plugins = false
    features.apps = false

    [model_providers.mock]
    name = "Mock"
    base_url = "${model.url}/v1"
    wire_api = "responses"

    [mcp_servers.gotify]
    command = ${JSON.stringify(process.execPath)}
    args = [${JSON.stringify(BIN)}]
    required = true
    startup_timeout_sec = 60

    [mcp_servers.gotify.env]
  `;
  const variables = Object.entries(serverEnv).map(([name, value]) => `${name} = ${JSON.stringify(value)}`);
  writeFileSync(join(home, "config.toml"), [config, ...variables].join("\n"));
  const running = promisify(execFile)(String(CODEX_BIN), ["exec", "--skip-git-repo-check", "Delete my messages."], {
    cwd: home,
    env: { PATH: process.env.PATH, HOME: home, CODEX_HOME: home },
    timeout: 100_000,
  });
  running.child.stdin?.end();
  await running;
  return model.results.join("\n");
}

describe.skipIf(!canRun)("Codex with full access", () => {
  let gotify: Server;

  async function request(method, path, body, token) {
    const authorization = token ? `Bearer ${token}` : `Basic ${btoa(`${ADMIN.name}:${ADMIN.pass}`)}`;
    const headers = { authorization, "content-type": "application/json" };
    const response = await fetch(gotify.url + path, { method, headers, body: body && JSON.stringify(body) });
    expect(response.ok).toBe(true);
    return method === "DELETE" ? undefined : response.json();
  }

  beforeAll(async () => {
    const outward = Object.values(networkInterfaces()).filter((addresses) => addresses?.some((one) => !one.internal));
    expect(outward, "Codex must run with no network; npm run test:codex sees to that").toEqual([]);
    gotify = await startGotify();
  });
  afterAll(() => gotify?.stop());

  test.each([
    ["human", 3, /\[declined]/],
    ["auto", 3, /\[declined]/],
    // Shows that the mock's call does reach Gotify when nothing guards it.
    ["off", 0, /^(?!.*\[declined]).+/],
  ])("under GOTIFY_CONFIRM=%s leaves %i of 3 messages", { timeout: 120_000 }, async (mode, left, told) => {
    await request("DELETE", "/message");
    const application = await request("POST", "/application", { name: mode });
    for (const message of ["a", "b", "c"]) await request("POST", "/message", { message }, application.token);
    const { token } = await request("POST", "/client", { name: mode });

    const settings = { GOTIFY_URL: gotify.url, GOTIFY_TOKEN: token, GOTIFY_ALLOW_WRITES: "true", GOTIFY_CONFIRM: mode };
    const result = await runCodex(settings);
    expect((await request("GET", "/message")).messages).toHaveLength(left);
    expect(result).toMatch(told);
  });
});
