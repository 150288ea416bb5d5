import { expect, test } from "vitest";
import { startInbox } from "../../../support/approval.ts";
import { startFault } from "../../../support/hosting.ts";
import { ANNA, BEN, hostSignIn, SITE } from "../../../support/signin.ts";

const asAnna = { "key.key": ANNA };

test.each([
  [`${SITE}/mcp`, SITE, "/.well-known/oauth-authorization-server"],
  [SITE, SITE, "/.well-known/oauth-authorization-server"],
  [`${SITE}/books/mcp`, `${SITE}/books`, "/.well-known/oauth-authorization-server/books"],
])("a client finds its way from a 401 at %s", async (url, issuer, path) => {
  const { ask, send, signIn, call } = await hostSignIn({ url, env: { API_MCP_PATH: new URL(url).pathname } });
  const challenge = (await ask({ access_token: "unknown" })).headers.get("www-authenticate");
  const resource = await (await send(/resource_metadata="(.*?)"/.exec(challenge)[1])).json();
  expect(resource).toMatchObject({ resource: url, authorization_servers: [issuer] });
  expect(await (await send(path)).json()).toMatchObject({
    issuer,
    authorization_endpoint: `${issuer}/oauth/authorize`,
    revocation_endpoint: `${issuer}/oauth/token`,
    code_challenge_methods_supported: ["S256"],
    client_id_metadata_document_supported: true,
  });
  expect(await call(await signIn(asAnna, { resource: new URL(url).href }), "get_book", { id: 1 })).toContain("anna");
});

test("each person acts with their own key, after a restart too, and no key shows anywhere", async () => {
  const { signIn, call, restart, upstream, state, logged } = await hostSignIn({ env: { API_CACHE_TTL_SEC: "60" } });
  const people = [await signIn(asAnna), await signIn({ "key.key": ` ${BEN}\r\n` })];
  const read = () => Promise.all(people.map((tokens) => call(tokens, "get_book", { id: 1 })));
  const expected = ["anna", "ben"].map((owner) => JSON.stringify({ owner, echo: "[redacted]" }));
  expect(await read()).toEqual(expected);
  await restart();
  expect(await read()).toEqual(expected);

  expect(new Set(upstream.requests.map(({ headers }) => headers["x-key"]))).toEqual(new Set([ANNA, BEN]));
  expect(logged.filter(({ event }) => event === "signed-in")).toMatchObject([{ client: "Notes" }, { client: "Notes" }]);
  expect(JSON.stringify([people, state.written, logged])).not.toContain("own-key");
  for (const token of [people[0].access_token, people[0].refresh_token]) {
    expect(JSON.stringify([state.written, logged, upstream.requests])).not.toContain(token);
  }
});

test.each([
  ["another public URL", { API_MCP_URL: `${SITE}/other` }],
  ["another API", { API_URL: "http://127.0.0.1:9" }],
])("a token is no good at a server with %s, even on the same store", async (_, changes) => {
  const { signIn, ask, restart } = await hostSignIn();
  const tokens = await signIn(asAnna);
  await restart(changes);
  expect((await ask(tokens)).status).toBe(401);
});

test("neither the API's own key nor a refresh token is an access token", async () => {
  const { signIn, ask } = await hostSignIn();
  const { refresh_token } = await signIn(asAnna);
  for (const access_token of [ANNA, refresh_token]) expect((await ask({ access_token })).status).toBe(401);
});

test("a store that is down lets nobody in, and signs nobody out", async () => {
  const { signIn, ask, refresh, open, register, state } = await hostSignIn();
  const tokens = await signIn(asAnna);
  state.isDown = true;
  const responses = [await ask(tokens), await refresh(tokens), (await open()).response, await register()];
  expect(responses.map(({ status }) => status)).toEqual([503, 503, 503, 503]);
  state.isDown = false;
  expect([(await ask(tokens)).status, (await refresh(tokens)).status]).toEqual([200, 200]);
});

test("the approval page decides one person's call, which then runs with their key", async () => {
  const inbox = await startInbox();
  const env = { API_APPROVAL_VIA: inbox.url, API_APPROVAL_WAIT_SEC: "0", API_MCP_CONSENT_KEY: "k".repeat(32) };
  const { signIn, call, send, upstream } = await hostSignIn({ env });
  const [anna, ben] = [await signIn(asAnna), await signIn({ "key.key": BEN })];
  const burn = (tokens) => call(tokens, "burn_book", { id: 1, confirm: true });
  expect(await burn(anna)).toMatch(/^\[pending]/);
  const { url } = await inbox.next();
  expect((await send(url, { method: "POST", body: "approve=true" })).status).toBe(200);
  expect(await burn(ben)).toMatch(/^\[pending]/);
  expect(await burn(anna)).toContain("anna");
  expect(upstream.requests.filter(({ method }) => method === "DELETE")).toMatchObject([{ headers: { "x-key": ANNA } }]);
});

test("with no public URL, only loopback names are served", async () => {
  const { signIn, call, send } = await hostSignIn({ url: "http://localhost:3000/mcp", env: { API_MCP_URL: "" } });
  expect(await call(await signIn(asAnna), "get_book", { id: 1 })).toContain("anna");
  const refused = await send(`${SITE}/.well-known/oauth-authorization-server`);
  expect([refused.status, await refused.text()]).toEqual([403, expect.stringContaining("API_MCP_URL")]);
});

test.each([
  [{ API_MCP_URL: "http://mcp.example.test/mcp" }, {}, "API_MCP_URL must be an https:// URL"],
  [{ API_MCP_HOST: "0.0.0.0" }, {}, "API_MCP_URL must be set"],
  [{}, { credentials: {} }, "only if the overlay has a credential"],
])("%j with %j does not start", async (env, api, message) => {
  expect(await startFault({ API_MCP_AUTH: "signin", ...env }, api)).toContain(message);
});
