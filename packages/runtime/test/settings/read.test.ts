import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readConfig } from "../../src/settings/read.ts";
import { apiOf, operation } from "../support/api.ts";

const credentials = {
  key: { type: "key", env: ["API_KEY", "API_OLD_KEY"], in: "header", name: "X-Key", toolsetsAlone: ["main"] },
  login: { type: "basic", username: "API_USER", password: "API_PASSWORD" },
};
const read = (env, api) =>
  readConfig(apiOf([operation()], { credentials, ...api }), {}, { API_URL: "http://api.test", ...env });

test("case, spaces and line ends do not matter, and blank is unset", () => {
  const env = {
    API_URL: " HTTP://Api.test/sub/ \r",
    API_READ_ONLY: "TRUE ",
    API_CONFIRM: "Human",
    API_TOOLSETS: " Main, ",
    API_ALLOW_WRITES: "",
    API_USER: "",
    API_PASSWORD: "",
  };
  const { settings, upstream } = read(env);
  expect(settings).toMatchObject({
    READ_ONLY: true,
    CONFIRM: "human",
    TOOLSETS: ["main"],
    ALLOW_WRITES: undefined,
    TIMEOUT_MS: 15000,
  });
  expect(upstream).toEqual({ url: "http://api.test/sub", credentials: {} });
});

test("every bad value is reported at once, by variable and rule and never by value", () => {
  const env = {
    API_URL: "http://u:hunter2@api.test",
    API_TIMEOUT_MS: "hunter2",
    API_CONFIRM: "hunter2",
    API_READ_ONLY: "hunter2",
    API_KEY: "hunter2\nx",
    API_USER: "hunter2",
    API_TOOLSETS: "hunter2",
  };
  for (const variable of Object.keys(env)) expect(() => read(env)).toThrow(variable);
  expect(() => read(env)).not.toThrow(/hunter2/);
});

test("a URL is needed unless the overlay allows the document's", () => {
  expect(() => read({ API_URL: "" })).toThrow("API_URL must be set");
  expect(read({ API_URL: "" }, { server: "https://api.test" }).upstream.url).toBeUndefined();
});

test("the overlay changes defaults and names", () => {
  const api = { defaults: { PER_MINUTE: "30" }, rename: { TIMEOUT_MS: "SLOW_MS" } };
  expect(read({ SLOW_MS: "5", API_TIMEOUT_MS: "6" }, api).settings).toMatchObject({ PER_MINUTE: 30, TIMEOUT_MS: 5 });
  expect(() => read({ API_TIMEOUT_MS: "x" }, api)).toThrow("API_TIMEOUT_MS");
  expect(read({ API_OLD_KEY: "k" }).settings.TOOLSETS).toEqual(["main"]);
});

test("a secret can come from a file as editors save it", () => {
  const folder = mkdtempSync(join(tmpdir(), "secret-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "secret");
  writeFileSync(file, "\ufeffa b \r\n");
  expect(read({ API_KEY_FILE: file, API_USER: "u", API_PASSWORD_FILE: file }).upstream.credentials).toEqual({
    key: "a b",
    login: { username: "u", password: "a b " },
  });
  expect(() => read({ API_KEY_FILE: folder })).toThrow("API_KEY_FILE must name a readable UTF-8 file.");
  expect(() => read({ API_KEY_FILE: file, API_KEY: "k" })).toThrow("not both");
});

test.each(["", "\n", "\ufeff \r\n"])("a secret file that holds only %j stops the start", (content) => {
  const folder = mkdtempSync(join(tmpdir(), "secret-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "secret");
  writeFileSync(file, content);
  for (const variable of [
    "API_MCP_TOKEN_FILE",
    "GATE_KEY_FILE",
    "API_REDIS_URL_FILE",
    "API_KEY_FILE",
    "API_PASSWORD_FILE",
  ]) {
    expect(() => read({ [variable]: file }, { rename: { MCP_TOKEN: "GATE_KEY" } })).toThrow(
      `${variable} names an empty file`,
    );
  }
});
