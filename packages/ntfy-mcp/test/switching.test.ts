// The settings and failures of ntfy-mcp-server, which the README promises to those who switch.
import { createHmac } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { connect, decline } from "../../../test/support/clients.ts";
import { freePort, startProgram } from "../../../test/support/programs.ts";
import { readConfig } from "../../runtime/src/settings/read.ts";
import api from "../src/generated/index.ts";
import { ACCOUNT, BIN, makeFolder, mock, NTFY, open, useNtfy } from "./support/ntfy.ts";

const SECRET = "0123456789abcdef".repeat(2);
const read = (env) => readConfig(api, {}, env).settings;

function sign(secret, claims = {}) {
  const parts = [{ alg: "HS256" }, { ...claims, exp: Math.floor(Date.now() / 1000) + 300 }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return `${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`;
}

test.each([
  [{ MCP_TRANSPORT_TYPE: "http" }, { MCP_TRANSPORT: "http", MCP_PORT: 3010 }],
  [{ MCP_TRANSPORT_TYPE: "stdio", MCP_SESSION_MODE: "stateless" }, { MCP_TRANSPORT: "stdio" }],
  [
    { MCP_HTTP_HOST: "::1", MCP_AUTH_MODE: "none" },
    { MCP_HOST: "::1", MCP_AUTH: "none" },
  ],
  [{ MCP_AUTH_MODE: "none", NTFY_MCP_TOKEN: "t" }, { MCP_AUTH: undefined }],
  [
    { MCP_AUTH_MODE: "jwt", NTFY_MCP_AUTH: "jwt" },
    { MCP_ISSUER: undefined, MCP_WRITE_SCOPE: "mcp:write" },
  ],
  [
    { MCP_AUTH_MODE: "oauth", OAUTH_ISSUER_URL: "https://id.test", OAUTH_AUDIENCE: "ntfy" },
    { MCP_AUTH: "oauth", MCP_ISSUER: "https://id.test", MCP_AUDIENCE: "ntfy" },
  ],
  [
    { MCP_REQUEST_STATE_KEY: SECRET, MCP_LOG_LEVEL: "warning" },
    { MCP_CONSENT_KEY: SECRET, LOG_LEVEL: "warn" },
  ],
  [{ STORAGE_PROVIDER_TYPE: "in-memory", STORAGE_FILESYSTEM_PATH: "/a" }, { STORE_URL: undefined }],
  [{ STORAGE_PROVIDER_TYPE: "filesystem" }, { STORE_URL: "file:.storage" }],
  [{ STORAGE_PROVIDER_TYPE: "filesystem", STORAGE_FILESYSTEM_PATH: "/a" }, { STORE_URL: "file:/a" }],
  [{ LOG_TOOL_FAILURE_PAYLOADS: "true" }, { LOG_PAYLOAD_LENGTH: 16_384 }],
  [{ LOG_TOOL_FAILURE_PAYLOADS: "true", LOG_TOOL_FAILURE_PAYLOAD_MAX_BYTES: "99" }, { LOG_PAYLOAD_LENGTH: 99 }],
  [{ LOG_TOOL_FAILURE_PAYLOAD_MAX_BYTES: "99" }, { LOG_PAYLOAD_LENGTH: 0 }],
  [{ OTEL_ENABLED: "true", OTEL_EXPORTER_OTLP_ENDPOINT: "https://otel.test" }, { OTLP_URL: "https://otel.test" }],
  [{ OTEL_ENABLED: "false", OTEL_EXPORTER_OTLP_ENDPOINT: "https://otel.test" }, { OTLP_URL: undefined }],
])("%j gives %j", (env, settings) => {
  expect(read(env)).toMatchObject(settings);
});

test.each([
  { MCP_TRANSPORT_TYPE: "sse" },
  { MCP_SESSION_MODE: "stateless", MCP_TRANSPORT_TYPE: "http" },
  { MCP_AUTH_MODE: "basic" },
  { MCP_REQUEST_STATE_KEY: "short" },
  { STORAGE_PROVIDER_TYPE: "cloudflare-kv" },
  { MCP_LOG_LEVEL: "loud" },
  { OTEL_ENABLED: "perhaps" },
])("%j stops the start, naming the variable", (env) => {
  expect(() => read(env)).toThrow(new RegExp(`^${Object.keys(env)[0]} must`));
});

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy();
  const guarded = useNtfy({ accounts: true });

  async function startHttp(env) {
    const port = String(await freePort());
    const hosting = { MCP_TRANSPORT_TYPE: "http", MCP_HTTP_PORT: port, MCP_HTTP_ENDPOINT_PATH: "/rpc" };
    const options = { env: { NTFY_BASE_URL: ntfy.url, ...hosting, ...env }, ready: /"listening"/ };
    const program = await startProgram(process.execPath, [BIN], options);
    onTestFinished(() => program.stop());
    return `http://127.0.0.1:${port}/rpc`;
  }

  async function post(url, token) {
    return (await fetch(url, { method: "POST", headers: token && { authorization: `Bearer ${token}` } })).status;
  }

  test("MCP_AUTH_MODE=jwt admits only tokens signed with the key, and LOGS_DIR gets the log", async () => {
    const logs = join(makeFolder(), "logs");
    const url = await startHttp({ MCP_AUTH_MODE: "jwt", MCP_AUTH_SECRET_KEY: SECRET, LOGS_DIR: logs });
    expect([await post(url), await post(url, sign(`${SECRET}x`))]).toEqual([401, 401]);

    const client = await connect("1.x", { url, headers: { authorization: `Bearer ${sign(SECRET)}` } });
    onTestFinished(() => client.close());
    await client.call("ntfy_publish_message", { topic: "hosted", message: "in" });
    expect(await ntfy.history("hosted")).toMatchObject([{ message: "in" }]);
    expect(readFileSync(join(logs, "ntfy-mcp.log"), "utf8")).toContain('"event":"write"');
  });

  test("an expected audience is checked", async () => {
    const url = await startHttp({ MCP_AUTH_MODE: "jwt", MCP_AUTH_SECRET_KEY: SECRET, MCP_JWT_EXPECTED_AUDIENCE: "a" });
    expect(await post(url, sign(SECRET, { aud: "b" }))).toBe(401);
    expect(await post(url, sign(SECRET, { aud: "a" }))).not.toBe(401);
  });

  test.each([
    [{ MCP_AUTH_MODE: "jwt" }, "MCP_AUTH_SECRET_KEY"],
    [{ MCP_AUTH_MODE: "oauth" }, "OAUTH_ISSUER_URL"],
    [{ MCP_AUTH_MODE: "oauth", OAUTH_ISSUER_URL: "https://id.test", OAUTH_AUDIENCE: "*" }, "only for jwt"],
  ])("%j does not listen", async (env, cause) => {
    await expect(startHttp(env)).rejects.toThrow(cause);
  });

  test("failures give their reason codes, in text and as data", async () => {
    const page = await mock((_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>"));
    const missing = await mock((_, response) => response.writeHead(404).end());
    const env = { NTFY_BASE_URL: guarded.url, NTFY_AUTH_TOKEN: ACCOUNT.token, NTFY_DEFAULT_TOPIC: "alerts" };
    const asking = await open("1.x", env, { elicit: decline });
    const plain = await open("1.x", { ...env, NTFY_MAX_RETRIES: "0", NTFY_OUTPUT_SCHEMAS: "true" });
    await plain.tools();
    const manage = { operation: "clear", sequence_id: "a", confirm: true };
    for (const [server, tool, args, reason] of [
      [asking, "ntfy_manage_message", manage, "consent_declined"],
      [plain, "ntfy_manage_message", { ...manage, base_url: missing.url }, "not_found"],
      [plain, "ntfy_publish_message", { topic: "payroll" }, "forbidden_topic"],
      [plain, "ntfy_publish_message", { message: "x".repeat(5000) }, "payload_too_large"],
      [plain, "ntfy_publish_message", { call: "+15550100", confirm: true }, "unverified_contact"],
      [plain, "ntfy_fetch_messages", { since: "yesterday" }, "invalid_since"],
      [plain, "ntfy_fetch_messages", { base_url: page.url }, "upstream_malformed"],
      [plain, "ntfy_fetch_messages", { base_url: `http://127.0.0.1:${await freePort()}` }, "upstream_unreachable"],
    ]) {
      const { text, structuredContent } = await server.call(tool, args);
      expect(text).toMatch(new RegExp(`^\\[[a-z-]+\\] .*\\nReason code: ${reason}$`, "s"));
      expect(structuredContent).toEqual({ error: { message: text, data: { reason } } });
    }
    expect((await plain.call("ntfy_publish_message", { priority: 9 })).text).not.toContain("Reason code");
  });
});
