import { expect, test } from "vitest";
import { operation, serve } from "../support/api.ts";

const credentials = { login: { type: "basic", username: "API_USER", password: "API_PASSWORD" } };
const replying = (route, reply, rest) => serve(operation(route), { answer: () => reply, ...rest });

test("patterns reach through lists, maps and whole objects, and leave namesakes alone", async () => {
  const json = {
    key: "a",
    items: [{ key: "shown", auth: { value: 1 } }],
    vault: { x: { pin: "b" } },
    certs: { pem: ["c"] },
    value: "shown",
    pass: "d",
  };
  const secrets = [["$", "key"], ["auth", "value"], ["vault", "*", "pin"], ["certs"]];
  const { call } = await replying({ secrets }, { json }, { api: { secretFields: ["pass"] } });
  const R = "[redacted]";
  expect((await call()).data).toEqual({
    key: R,
    items: [{ key: "shown", auth: { value: R } }],
    vault: { x: { pin: R } },
    certs: { pem: [R] },
    value: "shown",
    pass: R,
  });
});

test.each([200, 400])("a configured credential is hidden in every spelling of a %i", async (status) => {
  const password = 'p@ss "word"/1';
  const json = {
    plain: password,
    url: `?p=${encodeURIComponent(password)}`,
    basic: btoa(`u:${password}`),
    nested: JSON.stringify({ password }),
    [password]: 1,
  };
  const { call } = await replying(
    {},
    { status, json },
    { api: { credentials }, env: { API_USER: "u", API_PASSWORD: password } },
  );
  const { text } = await call();
  expect(text.match(/\[redacted\]/g)).toHaveLength(5);
  expect(text).not.toMatch(/p(@|%40)ss/);
});

test("a short password does not shred other words or keys", async () => {
  const { call } = await replying(
    {},
    { json: { admin: true, role: "administrator", echo: "it is admin" } },
    { api: { credentials }, env: { API_USER: "u", API_PASSWORD: "admin" } },
  );
  expect((await call()).data).toEqual({ admin: true, role: "administrator", echo: "it is [redacted]" });
});

test.each([
  ["application/x-yaml", "name: a\ntoken: s3cret value\n"],
  ["application/xml", "<a><token>s3cret</token></a>"],
  ["application/x-www-form-urlencoded", "token=s3cret&a=1"],
  ["text/plain", '{"token": "s3cret"}'],
  ["application/json", '{"token": "s3cret", "a'],
  ["application/octet-stream", '{"token": "s3cret"}'],
])("a secret field is found in %s", async (type, body) => {
  const { call } = await replying({ secrets: [["token"]] }, { headers: { "content-type": type }, body });
  const { all } = await call();
  expect(all).toContain("[redacted]");
  expect(all).not.toContain("s3cret");
});

test("a secret argument that an error echoes is hidden", async () => {
  const route = { method: "POST", secrets: [["pass"]], arguments: { pass: ["query", "pass"] } };
  const { call } = await replying(route, { status: 400, json: { error: "hunter2-long is weak" } });
  expect((await call({ pass: "hunter2-long" })).text).toContain("[redacted] is weak");
});

test("a minted secret is shown once, whatever the patterns, _fields and the budget say", async () => {
  const json = { id: 1, old: "tk_old", token: "tk_new", filler: "x".repeat(5000) };
  const route = { method: "POST", secrets: [["token"]], reveal: [["token"]] };
  const { call } = await replying(
    route,
    { json },
    { api: { secretText: ["tk_\\w+"] }, env: { API_MAX_RESULT_BYTES: "1000" } },
  );
  for (const { all } of [await call(), await call({ _fields: ["id"] })]) {
    expect(all.match(/tk_\w+/g)).toEqual(["tk_new"]);
    expect(all).toContain("shown only once");
  }
});

test("a secret minted in a cookie is shown", async () => {
  const { call } = await replying(
    { method: "POST", revealCookie: "sid" },
    { json: { id: 1 }, headers: { "set-cookie": ["a=b", "sid=fresh; HttpOnly"] } },
  );
  expect((await call()).data).toEqual({ id: 1, token: "fresh" });
});

test("the redaction mark is never written back over a secret", async () => {
  const route = {
    method: "PUT",
    secretText: ["key: (.+)"],
    body: { format: "text", contentType: "text/yaml" },
    arguments: { body: ["body"] },
  };
  const { call, requests } = await replying(route, {});
  expect([(await call({ body: "key: [redacted]" })).outcome, requests]).toEqual(["invalid", []]);
});
