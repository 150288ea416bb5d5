import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";
import { startUpstream } from "../../support/upstream.ts";

const oauth = {
  type: "oauth2",
  env: ["API_OAUTH"],
  clientId: "API_ID",
  clientSecret: "API_SECRET",
  username: "API_USER",
  password: "API_PASSWORD",
  refreshToken: "API_REFRESH",
  tokenUrl: "/token",
  tokenUrlEnv: "API_TOKEN_URL",
  flows: ["password", "clientCredentials"],
  scopes: [],
};
const CLIENT = { API_ID: "the-id", API_SECRET: "the-secret" };
const USER = { API_USER: "ada", API_PASSWORD: "the-password" };
const auth = [["oauth"]];
const tools = [
  operation({ auth }),
  operation({ name: "write", method: "POST", auth }),
  operation({ name: "public", path: "/public" }),
];

/** Only the latest access token is good. `refuse(form, headers)` may answer in place of the token endpoint. */
async function serveOAuth(env, { refuse = () => undefined, credential = {} } = {}) {
  const state = { forms: [], valid: undefined, issued: 0 };
  function answer({ url, text, headers }) {
    if (url === "/public") return { json: [state.valid, `refresh-token-${state.issued}`] };
    if (url !== "/token") return { status: headers.authorization === `Bearer ${state.valid}` ? 200 : 401, json: {} };
    const form = Object.fromEntries(new URLSearchParams(text));
    state.forms.push(form);
    const refusal = refuse(form, headers);
    if (refusal) return refusal;
    state.issued++;
    state.valid = `access-token-${state.issued}`;
    return { json: { access_token: state.valid, refresh_token: `refresh-token-${state.issued}`, expires_in: null } };
  }
  return {
    state,
    ...(await serve(tools, { api: { credentials: { oauth: { ...oauth, ...credential } } }, answer, env })),
  };
}

const invalidClient = { status: 401, json: { error: "invalid_client" } };

test.each([
  [400, { error: "invalid_request" }],
  [401, { error: "invalid_client" }],
  [403, {}],
  [200, { error: "missing client_id" }],
])("a client that gets %i %j for its header moves to the form, and stays there", async (status, json) => {
  const refuse = (form, headers) => (headers.authorization || !form.client_secret) && { status, json };
  const { call, state } = await serveOAuth(CLIENT, { refuse });
  expect((await call()).outcome).toBe("ok");
  state.valid = "revoked";
  expect((await call()).outcome).toBe("ok");
  expect(state.forms.map((form) => form.client_id)).toEqual([undefined, "the-id", "the-id"]);
});

test("the overlay's parameters are sent, and its clientAuth is not second-guessed", async () => {
  const credential = { clientAuth: "form", parameters: { audience: ["shop"], resource: ["urn:a", "urn:b"] } };
  const { call, requests } = await serveOAuth(CLIENT, { credential, refuse: () => invalidClient });
  expect((await call()).text).toContain("Check API_ID, API_SECRET");
  await call();
  expect(requests.map(({ text }) => text)).toEqual([
    "grant_type=client_credentials&audience=shop&resource=urn%3Aa&resource=urn%3Ab&client_id=the-id&client_secret=the-secret",
  ]);
});

test("waiting calls share one refresh, and a spent refresh token leads back to the password", async () => {
  const refuse = (form) =>
    form.refresh_token === "refresh-token-2" && { status: 400, json: { error: "invalid_grant" } };
  const { call, state } = await serveOAuth(USER, { refuse });
  for (let round = 0; round < 3; round++) {
    const results = await Promise.all(Array.from({ length: 10 }, () => call()));
    expect(results.map(({ outcome }) => outcome)).toEqual(Array(10).fill("ok"));
    state.valid = "revoked";
  }
  expect(state.forms).toEqual([
    { grant_type: "password", username: "ada", password: "the-password" },
    { grant_type: "refresh_token", refresh_token: "refresh-token-1" },
    { grant_type: "refresh_token", refresh_token: "refresh-token-2" },
    { grant_type: "password", username: "ada", password: "the-password" },
  ]);
});

test("a wrong password is sent once, even with a client whose place is not known", async () => {
  const refuse = (form) => ({ status: 401, json: { detail: `${form.password} is wrong` } });
  const { call, state } = await serveOAuth({ ...USER, ...CLIENT, API_MAX_RETRIES: "3" }, { refuse });
  for (let round = 0; round < 4; round++) {
    expect((await call()).text).toMatch(/^\[unauthorized\].*\[redacted\] is wrong.*API_USER and API_PASSWORD/s);
  }
  expect(state.forms).toHaveLength(1);
});

test("an outage of the token endpoint is not held against the password", async () => {
  const outages = [{ status: 503 }];
  const { call } = await serveOAuth(USER, { refuse: () => outages.pop() });
  expect([(await call()).outcome, (await call()).outcome]).toEqual(["server", "ok"]);
});

test("a configured refresh token is exchanged, and its successor is used next", async () => {
  const { call, state } = await serveOAuth({ API_REFRESH: "configured-token", API_ID: "the-id" });
  await call();
  state.valid = "revoked";
  await call();
  expect(state.forms.map((form) => [form.refresh_token, form.client_id])).toEqual([
    ["configured-token", "the-id"],
    ["refresh-token-1", "the-id"],
  ]);
});

test("a write that gets 401 is sent once, and the next call has a new token", async () => {
  const { call, state, requests } = await serveOAuth(USER);
  await call();
  state.valid = "revoked";
  expect((await call({}, { tool: "write" })).text).toContain("the same call again");
  expect((await call({}, { tool: "write" })).outcome).toBe("ok");
  expect(requests.filter(({ url, method }) => url === "/items" && method === "POST")).toHaveLength(2);
});

test("a call that takes no credential still hides the tokens", async () => {
  const { call } = await serveOAuth(USER);
  await call();
  expect((await call({}, { tool: "public" })).data).toEqual(["[redacted]", "[redacted]"]);
});

test("a user's token does not go to an operation's own server", async () => {
  const api = await startUpstream(() => ({ json: { access_token: "access-token" } }));
  const other = await startUpstream();
  const { call } = await serve(operation({ auth, server: other.url }), {
    api: { credentials: { oauth }, server: api.url },
    env: { ...USER, API_URL: "" },
  });
  await call();
  expect(other.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
});
