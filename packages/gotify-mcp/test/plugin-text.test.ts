import { expect, test } from "vitest";
import { Redactor } from "../../runtime/src/call/redactor.ts";
import api from "../src/generated/index.ts";
import getPluginConfig from "../src/generated/operations/get_plugin_config.ts";

const redact = (text) => new Redactor(api, []).document(text, getPluginConfig);

test.each([
  ["password: two words\nhost: mail", "password: [redacted]\nhost: mail"],
  ["smtp:\r\n  API_KEY: abc\r\n  port: 25\r\n", "smtp:\r\n  API_KEY: [redacted]\r\n  port: 25\r\n"],
  ["- botToken: 'it''s'\n  chat: 5", "- botToken: [redacted]\n  chat: 5"],
  ['secret: "one \\"\n  two"\nnext: 1', "secret: [redacted]\nnext: 1"],
  ['{"client_secret": "abc", "id": 1}', '{"client_secret": [redacted], "id": 1}'],
  ["tls:\n  key: |\n    one\n\n    two\n  port: 1", "tls:\n  key: [redacted]\n  port: 1"],
  ["tokens:\n- one\n- two\nnext: 1", "tokens:[redacted]\nnext: 1"],
  ["broker: mqtt://me:p@ss@host/topic", "broker: mqtt://me:[redacted]@host/topic"],
  ["url: https://host/in?a=1&access_token=abc&b=2", "url: https://host/in?a=1&access_token=[redacted]&b=2"],
  ["Use `PaB3dE5fG7hI9jK1lM3nO5p` or AaB3dE5.G7hI9jK.", "Use `[redacted]` or [redacted]."],
  [`relay: gtfya.${"a".repeat(43)}`, "relay: [redacted]"],
])("%j is redacted", (text, redacted) => {
  expect(redact(text)).toBe(redacted);
});

test.each([
  'password: ""\nuse_auth: true\ntokens: []',
  "author: Ada\nkeywords: disk",
  "Configurations. Authentications",
])("%j is left alone", (text) => {
  expect(redact(text)).toBe(text);
});

// A pattern that took quadratic time would need hours for these.
test.each(["key", "key:", "key:#", 'key:"', "://a:", "?key", "A.", "key:\n", " "])(
  "a megabyte of %j is quick",
  (unit) => {
    const start = process.cpuUsage();
    redact(unit.repeat(1_000_000 / unit.length));
    expect(process.cpuUsage(start).user).toBeLessThan(5_000_000);
  },
);
