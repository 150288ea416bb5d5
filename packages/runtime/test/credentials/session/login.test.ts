import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { operation, serve } from "../../support/api.ts";

const login = {
  username: "API_USER",
  password: "API_PASSWORD",
  method: "POST",
  path: "/login",
  format: "json",
  usernameField: ["account", "email"],
  passwordField: ["password"],
  expired: [401],
};
const bearer = { type: "key", env: ["API_KEY"], in: "header", name: "Authorization", prefix: "Bearer " };
const cookie = { type: "key", env: ["API_KEY"], in: "cookie", name: "SID" };
const env = { API_USER: "ada", API_PASSWORD: "the-password" };
const auth = [["key"]];
const tools = [
  operation({ auth }),
  operation({ name: "write", method: "POST", auth }),
  operation({ name: "login", method: "POST", path: "/login" }),
  operation({ name: "logout", method: "POST", path: "/logout", auth }),
];

function serveWith(key, replies, settings = env) {
  const answer = (request) => replies[request.url]?.(request) ?? { json: request.headers };
  return serve(tools, { api: { credentials: { key } }, env: settings, answer });
}

test.each([
  [{ tokenField: ["data", "jwt"] }, { json: { data: { jwt: "the-token" } } }],
  [{ tokenHeader: "Authorization" }, { headers: { authorization: "Bearer the-token" } }],
  [{}, { body: "the-token\n" }],
  [{}, { json: "the-token" }],
])("a login with %j finds its token in %j", async (place, reply) => {
  const key = { ...bearer, login: { ...login, ...place, body: { remember: true } } };
  const { call, requests } = await serveWith(key, { "/login": () => reply });
  expect((await call()).data.authorization).toBe("Bearer [redacted]");
  expect(JSON.parse(requests[0].text)).toEqual({ remember: true, account: { email: "ada" }, password: "the-password" });
  expect(requests[1].headers.authorization).toBe("Bearer the-token");
});

test("a reply with the token in another field is not quoted, and the login is not repeated", async () => {
  const key = { ...bearer, login: { ...login, tokenField: ["token"] } };
  const { call, requests } = await serveWith(key, { "/login": () => ({ json: { ticket: "the-token" } }) });
  await call();
  const { text } = await call();
  expect(text).toContain("gave no token");
  expect(text).not.toContain("the-token");
  expect(requests).toHaveLength(1);
});

test("a session follows its cookies as they change, and repeats a CSRF token from the login's reply", async () => {
  const key = { ...cookie, login, csrf: { header: "X-CSRF", field: ["csrf"] } };
  const { call, requests } = await serveWith(key, {
    "/login": () => ({ headers: { "set-cookie": ["SID=first-session", "lang=en"] }, json: { csrf: "the-csrf-token" } }),
    "/items": () => ({ headers: { "set-cookie": "SID=next-session; HttpOnly" }, json: ["next-session", "en"] }),
  });
  expect((await call()).data).toEqual(["[redacted]", "en"]);
  await call({}, { tool: "write" });
  expect(requests[2].headers).toMatchObject({ cookie: "lang=en; SID=next-session", "x-csrf": "the-csrf-token" });
});

test("an API that refuses every session causes one new login, not one for each call", async () => {
  const replies = {
    "/login": () => ({ headers: { "set-cookie": "SID=a-session" } }),
    "/items": () => ({ status: 401 }),
  };
  const { call, requests } = await serveWith({ ...cookie, login }, replies);
  for (let round = 0; round < 3; round++) await call();
  expect(requests.filter(({ url }) => url === "/login")).toHaveLength(2);
});

test("a login that a caller runs serves that caller alone, until the API ends it", async () => {
  const replies = {
    "/login": () => ({ headers: { "set-cookie": ["SID=a-session; Path=/", "XSRF-TOKEN=a%3Db"] }, json: ["a-session"] }),
    "/logout": () => ({ headers: { "set-cookie": "SID=gone; Max-Age=0" } }),
  };
  const { call, requests } = await serveWith(cookie, replies, {});
  const [anna, bob] = [{ id: "anna" }, { id: "bob" }];
  const send = async (tool, caller) => {
    await call({}, { tool, caller });
    return requests.at(-1).headers;
  };
  expect((await call({}, { tool: "login", caller: anna })).data).toEqual(["[redacted]"]);
  expect(await send("write", anna)).toMatchObject({ cookie: "SID=a-session; XSRF-TOKEN=a%3Db", "x-xsrf-token": "a=b" });
  expect((await send("write", bob)).cookie).toBeUndefined();
  await send("logout", anna);
  expect((await send("write", anna)).cookie).toBeUndefined();
});

test("a login that a caller runs does not replace a configured cookie", async () => {
  const replies = { "/login": () => ({ headers: { "set-cookie": "SID=a-session" } }) };
  const { call, requests } = await serveWith(cookie, replies, { API_KEY: "configured" });
  await call({}, { tool: "login" });
  await call();
  expect(requests[1].headers.cookie).toBe("SID=configured");
});

test("after a 401 a key's file is read again, and only a new key is tried", async () => {
  const folder = mkdtempSync(join(tmpdir(), "key-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, "key");
  writeFileSync(file, "the-old-key");
  const replies = { "/items": ({ headers }) => (headers.authorization.includes("old") ? { status: 401 } : undefined) };
  const { call, requests } = await serveWith(bearer, replies, { API_KEY_FILE: file });
  expect([(await call()).outcome, requests.length]).toEqual(["unauthorized", 1]);
  writeFileSync(file, "the-new-key\n");
  const results = await Promise.all([call(), call(), call()]);
  expect(results.map(({ data }) => data.authorization)).toEqual(Array(3).fill("Bearer [redacted]"));
});

test("where no scheme is declared, the cookie of a login that redirects serves its caller", async () => {
  const form = operation({ name: "login", method: "POST", path: "/login", danger: "credential" });
  const answer = ({ url, headers }) =>
    url === "/login"
      ? { status: 302, headers: { "set-cookie": "id=a-session; HttpOnly", location: "/" } }
      : { json: headers };
  const { call, requests } = await serve([operation(), form], { answer });
  expect((await call({}, { tool: "login" })).outcome).toBe("ok");
  expect((await call()).data.cookie).toBe("id=[redacted]");
  await call({}, { caller: { id: "other" } });
  expect(requests.map(({ headers }) => headers.cookie)).toEqual([undefined, "id=a-session", undefined]);
});
