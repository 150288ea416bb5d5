import { expect, test } from "vitest";
import { operation, serve } from "../support/api.ts";

const credentials = {
  key: { type: "key", env: ["API_KEY"], in: "header", name: "Authorization", prefix: "token " },
  login: { type: "basic", username: "API_USER", password: "API_PASSWORD" },
  oauth: {
    type: "oauth2",
    env: ["API_OAUTH"],
    clientId: "API_ID",
    clientSecret: "API_SECRET",
    tokenUrl: "/token",
    tokenUrlEnv: "API_TOKEN_URL",
    scopes: ["a", "b"],
  },
};
const api = { credentials };
const either = operation({
  auth: [["key"], ["login"]],
  arguments: { as: ["query", "as"] },
  authWith: { as: [["login"]] },
});
const env = { API_KEY: "key-value-1", API_USER: "u", API_PASSWORD: "password-1" };

test.each(["key-value-1", " Token key-value-1\r\n"])("the key %j gets its prefix once", async (API_KEY) => {
  const { call, requests } = await serve(either, { api, env: { API_KEY } });
  await call();
  expect(requests[0].headers.authorization.toLowerCase()).toBe("token key-value-1");
});

test("a refusal names the credential and never tries a stronger one", async () => {
  const { call, requests } = await serve(either, {
    api,
    env: { ...env, API_MAX_RETRIES: "3" },
    answer: () => ({ status: 401 }),
  });
  expect((await call()).text).toMatch(/^\[unauthorized\].*\n.*API_KEY/);
  expect(requests).toHaveLength(1);
});

test("an argument can call for another credential", async () => {
  const { call, requests } = await serve(either, { api, env });
  await call({ as: 1 });
  expect(requests[0].headers.authorization).toBe(`Basic ${btoa("u:password-1")}`);
});

test("with nothing set, a 401 names every way to authenticate", async () => {
  const { call } = await serve(either, { api, answer: () => ({ status: 401 }) });
  expect((await call()).text).toContain("Set API_KEY, or API_USER and API_PASSWORD.");
});

test("a caller's own key shuts out the configured ones", async () => {
  const { call, requests } = await serve(either, { api, env });
  await call({ as: 1 }, { caller: { id: "guest", credentials: { key: "guest-key" } } });
  expect(requests[0].headers.authorization).toBeUndefined();
});

async function serveOAuth(expires_in) {
  const state = { issued: 0, revoked: "" };
  const answer = ({ url, headers }) =>
    url === "/token"
      ? { json: { access_token: `access-token-${++state.issued}`, expires_in } }
      : { status: headers.authorization === state.revoked ? 401 : 200, json: { echo: headers.authorization } };
  return {
    state,
    ...(await serve(operation({ auth: [["oauth"]] }), {
      api,
      answer,
      env: { API_ID: "id 1", API_SECRET: "secret/1" },
    })),
  };
}

test("OAuth client credentials are exchanged once, kept out of results and renewed when revoked", async () => {
  const { call, requests, state } = await serveOAuth(3600);
  const results = await Promise.all([call(), call(), call()]);
  expect(results.map(({ data }) => data.echo)).toEqual(Array(3).fill("Bearer [redacted]"));
  expect(requests[0]).toMatchObject({
    text: "grant_type=client_credentials&scope=a+b",
    headers: { authorization: `Basic ${btoa("id%201:secret%2F1")}` },
  });
  state.revoked = "Bearer access-token-1";
  expect([(await call()).outcome, state.issued]).toEqual(["ok", 2]);
});

test("an expired OAuth token is renewed before it is used", async () => {
  const { call, requests } = await serveOAuth(0);
  await call();
  await call();
  expect(requests.at(-1).headers.authorization).toBe("Bearer access-token-2");
});
