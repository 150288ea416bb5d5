import { expect, test } from "vitest";
import { host } from "../../support/hosting.ts";

const echo = ({ text, headers }) => ({ status: 400, json: { error: `${headers["x-key"]} sent ${text}` } });

async function loggedFor(tool, args, env = { API_LOG_PAYLOAD_LENGTH: "500" }) {
  const { call, logged } = await host({ answer: echo, env: { API_KEY: "hush-key", ...env } });
  await call(tool, args);
  expect(JSON.stringify(logged())).not.toContain("hush");
  return logged("call-failed");
}

test("nothing is logged unless asked for, or for a success", async () => {
  expect(await loggedFor("add_book", { title: "Emma" }, {})).toEqual([]);
  expect(await loggedFor("count", {})).toEqual([]);
});

test.each([
  ["by its place on the wire", "add_book", { title: "Emma", lock: "hush-1234" }, { title: "Emma", lock: "[redacted]" }],
  [
    "inside JSON text",
    "add_book",
    { owner: '{"code":"hush-1234","age":7}' },
    { owner: { code: "[redacted]", age: 7 } },
  ],
  [
    "repeated elsewhere",
    "add_book",
    { title: "hush-1234!", lock: "hush-1234" },
    { title: "[redacted]!", lock: "[redacted]" },
  ],
  ["under a misspelt name", "add_book", { lokc: "hush" }, { lokc: "[redacted]" }],
  ["in a file", "add_book", { title: { content_base64: "c2VjcmV0" } }, { title: { content_base64: "[redacted]" } }],
  ["of a hand-written tool", "count", { word: "hush" }, { word: "[redacted]" }],
  ["of an unknown tool", "nothing", { any: "hush" }, { any: "[redacted]" }],
])("a secret %s is redacted", async (_, tool, args, expected) => {
  const [line] = await loggedFor(tool, args);
  expect(JSON.parse(line.arguments)).toEqual(expected);
  expect(line).toMatchObject({ level: "warn", tool, error: expect.stringContaining(`[${line.outcome}]`) });
});

test("both payloads are capped", async () => {
  const [line] = await loggedFor("add_book", { title: "x".repeat(9000) }, { API_LOG_PAYLOAD_LENGTH: "100" });
  for (const payload of [line.arguments, line.error]) expect(payload).toMatch(/^.{100}… \[cut: \d+ more characters]$/s);
});
