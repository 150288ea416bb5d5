import { expect, test } from "vitest";
import { readConfig } from "../../src/settings/read.ts";
import { apiOf, operation } from "../support/api.ts";

const api = apiOf([operation()], {
  envPrefix: "NOTES",
  server: "https://notes.test",
  rename: { URL: "NOTES_BASE_URL", ALLOW_WRITES: "MAY_CHANGE" },
  customVariables: ["NOTES_BLOCK_PRIVATE_HOSTS"],
});
const start = (env) => () => readConfig(api, {}, env);

test.each([
  ["NOTES_READONLY", "NOTES_READ_ONLY"],
  ["notes_read_only", "NOTES_READ_ONLY"],
  ["NOTES-READ-ONLY ", "NOTES_READ_ONLY"],
  ["NOTES_RAED_ONLY", "NOTES_READ_ONLY"],
  ["NOTES_MCP_READ_ONLY", "NOTES_READ_ONLY"],
  ["NOTES_READ_ONLY_MODE", "NOTES_READ_ONLY"],
  ["NOTSE_READ_ONLY", "NOTES_READ_ONLY"],
  ["NOTES_TOOLSET", "NOTES_TOOLSETS"],
  ["NOTES_CONFRIM", "NOTES_CONFIRM"],
  ["NOTES_MCP_TOKENFILE", "NOTES_MCP_TOKEN_FILE"],
  ["NOTES_ENVFILE", "NOTES_ENV_FILE"],
  ["NOTES_ALLOW_WRITE", "NOTES_ALLOW_WRITES"],
  ["MAY_CHANGES", "MAY_CHANGE"],
  ["NOTES_BASEURL", "NOTES_BASE_URL"],
  ["NOTES_BLOCK_PRIVATE_HOST", "NOTES_BLOCK_PRIVATE_HOSTS"],
])("%s stops the start and names %s", (typed, meant) => {
  expect(start({ [typed]: "hunter2" })).toThrow(`${typed} is not read, but looks meant as ${meant}.`);
  expect(start({ [typed]: "hunter2" })).not.toThrow("hunter2");
});

test("a near miss stops the start though the right name says otherwise", () => {
  expect(start({ NOTES_READONLY: "true", NOTES_READ_ONLY: "false" })).toThrow("NOTES_READONLY");
});

test.each([
  { NOTES_READONLY: " " },
  { NOTES_READONLY: "true", NOTES_READ_ONLY: "true" },
  { NOTES_TIMEOUT: "5", NOTES_LOGLEVEL: "debug" },
  { NOTES_SERVER_PORT: "80", NOTES_CONFIG: "a", NOTES_AUTH_FILE: "b", NOTES_TOKEN: "c", NOTES_MCP_SERVICE_HOST: "d" },
  { NOTES2_READ_ONLY: "true", NOTES2_URL: "https://other.test" },
  { READ_ONLY: "true", OTHER_READ_ONLY: "true" },
])("%j starts", (env) => {
  expect(start(env)).not.toThrow();
});
