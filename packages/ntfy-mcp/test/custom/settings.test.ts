import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { getSettings } from "../../src/custom/settings.ts";
import api from "../../src/generated/index.ts";
import { BIN, mock, open } from "../support/ntfy.ts";

const baseUrl = "https://ntfy.example.test";
const SECRET = "hunter2";
const listing = (...servers: unknown[]) => ({ NTFY_SERVERS: JSON.stringify(servers) });

test.each([
  [{ NTFY_SERVERS: `[{"authToken":${SECRET}}]` }, "NTFY_SERVERS must be a JSON list"],
  [{ NTFY_SERVERS: `{"authToken":"${SECRET}"}` }, "NTFY_SERVERS must be a JSON list"],
  [listing(), "NTFY_SERVERS must be a JSON list"],
  [listing(SECRET), "NTFY_SERVERS[0] must be an object"],
  [listing({ baseUrl, [SECRET]: 1 }), "NTFY_SERVERS[0] must be an object"],
  [listing({ baseUrl }, { baseUrl: `https://bot:${SECRET}@a.test` }), "NTFY_SERVERS[1].baseUrl must be an http"],
  [listing({ baseUrl, authPassword: SECRET }), "authUsername and authPassword together"],
  [listing({ baseUrl, authToken: SECRET, authUsername: "a", authPassword: "b" }), "not both"],
  [listing({ baseUrl, authToken: `${SECRET}\nx` }), "NTFY_SERVERS[0].authToken must be one line"],
  [listing({ baseUrl }, { baseUrl: `${baseUrl}:443/` }), "each baseUrl once"],
  [{ NTFY_AUTH_TOKEN: SECRET, NTFY_AUTH_USERNAME: "a", NTFY_AUTH_PASSWORD: "b" }, "not both"],
  [{ NTFY_DEFAULT_TOPIC: `${SECRET}/` }, "NTFY_DEFAULT_TOPIC must be one topic"],
  [{ NTFY_BLOCK_PRIVATE_HOSTS: SECRET }, "NTFY_BLOCK_PRIVATE_HOSTS must be true or false"],
  [{ NTFY_ENABLE_EMOJI_TAGS: SECRET }, "NTFY_ENABLE_EMOJI_TAGS must be true or false"],
])("%j is refused without its value", (env, rule) => {
  expect(() => getSettings(env)).toThrow(rule);
  expect(() => getSettings(env)).not.toThrow(SECRET);
});

test("blank variables are unset, and the default server is the public one", () => {
  const blank = { NTFY_SERVERS: " ", NTFY_BASE_URL: "", NTFY_DEFAULT_TOPIC: "", NTFY_ENABLE_EMOJI_TAGS: "" };
  expect(getSettings(blank)).toEqual({
    servers: [],
    defaultUrl: api.server,
    blocksPrivateHosts: false,
    hasEmojiTags: true,
    maxMessageBytes: 4095,
  });
});

test("the list may be a file as an editor saves it", () => {
  const dir = mkdtempSync(join(tmpdir(), "ntfy-"));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  const path = join(dir, "servers.json");
  writeFileSync(
    path,
    `\ufeff[\r\n${JSON.stringify({ baseUrl: ` ${baseUrl}/`, authToken: "t ", authUsername: "" })}\r\n]\r\n`,
  );
  expect(getSettings({ NTFY_SERVERS_FILE: path }).servers).toMatchObject([
    { url: baseUrl, credentials: { token: "t" } },
  ]);
});

test("a bad setting stops the start", () => {
  const env = { NTFY_BASE_URL: "ntfy.example.test", NTFY_ENABLE_EMOJI_TAGS: "maybe" };
  const { status, stderr } = spawnSync(process.execPath, [BIN], { env, encoding: "utf8", input: "" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/NTFY_ENABLE_EMOJI_TAGS must.*NTFY_BASE_URL must/s);
});

test("NTFY_REQUEST_TIMEOUT_MS sets the timeout", async () => {
  const { url } = await mock(() => {});
  const server = await open("2.x", { NTFY_BASE_URL: url, NTFY_REQUEST_TIMEOUT_MS: "50", NTFY_MAX_RETRIES: "0" });
  const { text } = await server.call("ntfy_fetch_messages", { topic: "a" });
  expect(text).toMatch(/^\[timeout\].*NTFY_REQUEST_TIMEOUT_MS is 50/);
});
