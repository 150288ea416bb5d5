import { expect, test } from "vitest";
import { readConfig } from "../../src/settings/read.ts";
import { apiOf, operation } from "../support/api.ts";

const api = apiOf([operation()], {
  envPrefix: "NOTES",
  server: "https://notes.test",
  rename: { TIMEOUT_MS: "NOTES_REQUEST_MS" },
  settingAliases: {
    AUTH_MODE: {
      to: "NOTES_MCP_AUTH",
      values: { open: "none", jwt: "jwt", auto: null },
      yieldsTo: ["NOTES_MCP_TOKEN"],
      implies: { jwt: { NOTES_MCP_PORT: "3010" } },
      hint: "See the README.",
    },
    HTTP_PORT: { to: "NOTES_MCP_PORT" },
    PORT: { to: "NOTES_MCP_PORT" },
    WAIT: { to: "NOTES_REQUEST_MS" },
    SECRET: { to: "NOTES_MCP_JWT_SECRET", when: { NOTES_MCP_AUTH: "jwt" } },
    SAFE: { to: "NOTES_READ_ONLY", values: { true: "true", false: null } },
    ENDPOINT: { to: "NOTES_MCP_PATH", format: "/{value}" },
  },
});
const read = (env) => readConfig(api, {}, env);
const SECRET = "s".repeat(32);

test.each([
  [{ HTTP_PORT: " 8080 " }, { MCP_PORT: 8080 }],
  [{ HTTP_PORT: "" }, { MCP_PORT: 3000 }],
  [{ PORT: "1", HTTP_PORT: "2" }, { MCP_PORT: 2 }],
  [{ AUTH_MODE: " Open\r" }, { MCP_AUTH: "none", MCP_PORT: 3000 }],
  [{ AUTH_MODE: "auto" }, { MCP_AUTH: undefined }],
  [{ AUTH_MODE: "JWT" }, { MCP_AUTH: "jwt", MCP_PORT: 3010 }],
  [{ AUTH_MODE: "jwt", PORT: "1" }, { MCP_PORT: 1 }],
  [{ SECRET }, { MCP_JWT_SECRET: undefined }],
  [{ SECRET, AUTH_MODE: "jwt" }, { MCP_JWT_SECRET: SECRET }],
  [{ SAFE: "1" }, { READ_ONLY: true }],
  [{ SAFE: "Off" }, { READ_ONLY: false }],
  [{ ENDPOINT: "rpc " }, { MCP_PATH: "/rpc" }],
])("%j gives %j", (env, settings) => {
  expect(read(env).settings).toMatchObject(settings);
});

test.each([
  [{ HTTP_PORT: "bad", NOTES_MCP_PORT: "2" }, { MCP_PORT: 2 }],
  [{ WAIT: "1", NOTES_TIMEOUT_MS: "2" }, { TIMEOUT_MS: 2 }],
  [{ AUTH_MODE: "open", NOTES_MCP_TOKEN: "t" }, { MCP_AUTH: undefined }],
  [{ AUTH_MODE: "jwt", NOTES_MCP_AUTH: "jwt" }, { MCP_PORT: 3000 }],
])("the server's own variable wins in %j", (env, settings) => {
  expect(read(env).settings).toMatchObject(settings);
});

test.each([
  [{ AUTH_MODE: "saml" }, "AUTH_MODE must be one of open, jwt, auto for this server. See the README."],
  [{ AUTH_MODE: "constructor" }, "AUTH_MODE must be one of"],
  [{ HTTP_PORT: "many" }, /^HTTP_PORT must be a whole number/],
  [{ AUTHMODE: "jwt" }, "AUTHMODE is not read, but looks meant as AUTH_MODE."],
])("%j stops the start", (env, message) => {
  expect(() => read(env)).toThrow(message);
});

test("a secret that an alias gives is redacted", () => {
  expect(read({ SECRET, AUTH_MODE: "jwt" }).secrets).toContain(SECRET);
});
