import { expect, test } from "vitest";
import { apiOf, operation } from "../../../support/api.ts";
import { library } from "../../../support/library.ts";
import { ANNA, BEN, countStatuses, hostSignIn, RETURN, readAnswer, SITE, times } from "../../../support/signin.ts";

const asAnna = { "key.key": ANNA };
const { key } = library.credentials;

test("the page names the client and its address as text, and cannot be framed", async () => {
  const { register, open } = await hostSignIn();
  const { client_id } = await (await register({ client_name: `<img src=x>\u202e${"a".repeat(500)}` })).json();
  const { html, response } = await open({ client_id });
  expect(html).toMatch(/<bdi>&#60;img src=x&#62; a{68}<\/bdi>/);
  expect(html).toContain(`<pre>${RETURN}</pre>`);
  expect(response.headers.get("x-frame-options")).toBe("DENY");
  expect(response.headers.get("set-cookie")).toMatch(/^__Host-.*HttpOnly; Secure; SameSite=Lax/);
});

test.each([
  { redirect_uri: `${RETURN}/` },
  { redirect_uri: `${RETURN}?more=1` },
  { redirect_uri: "https://app.example.test:8443/return" },
  { redirect_uri: "https://other.example.test/return" },
  { client_id: "unknown" },
])("%j is refused on the page, with no redirect", async (query) => {
  const { response } = await (await hostSignIn()).open(query);
  expect([response.status, response.headers.get("location")]).toEqual([400, null]);
});

test.each([
  [{ code_challenge: "", code_challenge_method: "" }, "invalid_request"],
  [{ code_challenge_method: "plain" }, "invalid_request"],
  [{ response_type: "token" }, "unsupported_response_type"],
  [{ resource: "https://other.example.test/mcp" }, "invalid_target"],
])("%j goes back to the client as %s, even one with a secret", async (query, error) => {
  const { open, register } = await hostSignIn();
  const { client_id } = await (await register({ token_endpoint_auth_method: "client_secret_post" })).json();
  for (const client of [{}, { client_id }]) {
    expect(readAnswer((await open({ ...query, ...client })).response)).toMatchObject({ error, state: "the-state" });
  }
});

test("a form counts only from the browser that was shown it, for the request that it showed", async () => {
  const { open, upstream } = await hostSignIn();
  const [page, other] = [await open(), await open({ state: "another" })];
  const responses = [
    await page.submit(asAnna, {}),
    await page.submit(asAnna, { cookie: other.cookie }),
    await page.submit({ ...asAnna, proof: other.proof }, { cookie: other.cookie }),
  ];
  expect(countStatuses(responses, 403)).toBe(3);
  expect(upstream.requests).toEqual([]);
});

test("Cancel tells the client", async () => {
  const page = await (await hostSignIn()).open();
  const answer = readAnswer(await page.submit({ ...asAnna, approve: "false" }));
  expect(answer).toEqual({ error: "access_denied", state: "the-state", iss: SITE });
});

test.each([
  ["", "Nothing was filled in"],
  ["a-mistyped-key", "Library does not accept this"],
  ["two\nlines", "a character that no key has"],
])("the key %j is explained, and the person can try again", async (typed, message) => {
  const page = await (await hostSignIn()).open();
  const html = await (await page.submit({ "key.key": typed, read_only: "true" })).text();
  expect(html).toContain(message);
  expect(html).toContain('value="true" checked>');
  expect(html).not.toContain("a-mistyped-key");
  expect(readAnswer(await page.submit(asAnna))).toHaveProperty("code");
});

test("an API that is down is not taken for a wrong key", async () => {
  const { open, upstream } = await hostSignIn();
  upstream.close();
  const response = await (await open()).submit(asAnna);
  expect([response.status, await response.text()]).toEqual([503, expect.stringContaining("could not be asked")]);
});

test("a credential without probes is tried on a read", async () => {
  const reads = [operation({ name: "me", path: "/me", auth: [["key"]], listed: { route: "GET /me" } })];
  const page = await (await hostSignIn({ api: apiOf(reads, { credentials: { key: { ...key, probes: [] } } }) })).open();
  expect((await page.submit({ "key.key": "a-mistyped-key" })).status).toBe(400);
  expect((await page.submit(asAnna)).status).toBe(303);
});

test("an API with no key takes a user name and password", async () => {
  const credentials = { key: { type: "basic", username: "U", password: "P", probes: key.probes } };
  const answer = ({ headers }) =>
    headers.authorization === `Basic ${btoa("anna: pass:word")}` ? { json: { owner: "anna" } } : { status: 401 };
  const { signIn, call } = await hostSignIn({ api: { credentials }, answer });
  const tokens = await signIn({ "user.key": "anna ", "key.key": " pass:word" });
  expect(await call(tokens, "get_book", { id: 1 })).toContain("anna");
});

test.each([
  ["the person", { read_only: "true" }, {}, {}],
  ["the client", {}, { scope: "mcp:read" }, {}],
  ["the person, where one scope stands for both", { read_only: "true" }, {}, { API_MCP_WRITE_SCOPE: "mcp:read" }],
])("read-only as chosen by %s outlasts a refresh that asks for more", async (_, fields, query, env) => {
  const { signIn, refresh, list, call } = await hostSignIn({ env });
  const first = await signIn({ ...asAnna, ...fields }, query);
  const tokens = await (await refresh(first, { scope: "mcp:read mcp:write" })).json();
  expect(tokens.scope).toBe("mcp:read");
  expect(await list(tokens)).toEqual(["get_book", "count"]);
  expect(await call(tokens, "add_book")).toMatch(/^\[forbidden]/);
});

test("tools follow from the keys that were given, within the server's toolsets", async () => {
  const tools = [
    operation({ name: "read", auth: [["client"]] }),
    operation({ name: "send", auth: [["app"]], listed: { toolset: "notify" } }),
    operation({ name: "health" }),
    operation({ name: "purge", auth: [["client"]], listed: { toolset: "admin" } }),
  ];
  const api = apiOf(tools, { credentials: { client: key, app: { ...key, toolsetsAlone: ["notify"] } } });
  const { signIn, list, open } = await hostSignIn({ api, env: { API_TOOLSETS: "main,notify" } });
  expect(await list(await signIn({ "key.client": ANNA }))).toEqual(["read", "health"]);
  expect(await list(await signIn({ "key.app": BEN }))).toEqual(["send"]);
  expect(await list(await signIn({ "key.client": ANNA, "key.app": BEN }))).toEqual(["read", "send", "health"]);
  const refused = await (await open()).submit({ "key.client": ANNA, "key.app": "wrong" });
  expect(await refused.text()).toContain("the key under “App”");
});

test("attempts are bounded across replicas, and those who are signed in go on", async () => {
  const { open, signIn, refresh, upstream } = await hostSignIn();
  const tokens = await signIn(asAnna);
  const page = await open();
  const responses = await times(70, () => page.submit({ "key.key": "a-guess" }));
  expect(countStatuses(responses, 429)).toBe(11);
  expect(upstream.requests).toHaveLength(60);
  expect(Number(responses.find(({ status }) => status === 429).headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await refresh(tokens)).status).toBe(200);
});
