import { expect, test } from "vitest";
import { answering, bearer, host, rpc, startFault, toolCall } from "../../support/hosting.ts";
import { library } from "../../support/library.ts";

const [ANNA, BEN] = ["annas-own-key", "bens-own-key"];
const BASIC = { authorization: `Basic ${btoa("anna:pass:word")}` };
const { probes } = library.credentials.key;

function answer({ url, headers }) {
  const seen = `${url} ${headers["x-key"]} ${headers.authorization}`;
  const isKnown = [ANNA, BEN, BASIC.authorization].some((key) => seen.includes(key));
  return isKnown ? { json: { seen } } : { status: 401 };
}

async function hostForward({ env, ...options } = {}) {
  const settings = { API_MCP_AUTH: "forward", API_KEY: "the-operators-key", API_LOG_LEVEL: "debug", ...env };
  const server = await host({ answer, env: settings, ...options });
  const sent = (path) => server.upstream.requests.filter(({ url }) => url.startsWith(path));
  return { ...server, sent };
}

test("one key is one caller however it arrives, is probed once, and shows nowhere", async () => {
  const { post, sent, logged } = await hostForward();
  const ways = [[bearer(ANNA)], [{ "x-key": ANNA }], [{}, { query: `?token=${ANNA}` }]];
  const replies = await Promise.all(ways.map(async (way) => (await post(toolCall("add_book"), ...way)).text()));
  expect(sent("/books").map(({ headers }) => headers["x-key"])).toEqual([ANNA, ANNA, ANNA]);
  expect(sent("/me")).toHaveLength(1);
  expect(new Set(logged("write").map(({ caller }) => caller)).size).toBe(1);
  expect(replies[0]).toContain("[redacted]");
  expect(JSON.stringify([replies, logged()])).not.toContain(ANNA);
});

test.each([
  [{ in: "query", name: "api_key" }, {}, `?api_key=${ANNA}`, { url: `/books/1?api_key=${ANNA}` }],
  [
    { in: "header", name: "Authorization", prefix: "token " },
    { authorization: `Token ${ANNA}` },
    "",
    { headers: { authorization: `token ${ANNA}` } },
  ],
  [{ type: "basic", username: "U", password: "P" }, BASIC, "", { headers: BASIC }],
])("the credential %j arrives in its own place", async (credential, headers, query, expected) => {
  const api = { credentials: { key: { type: "key", env: [], probes, ...credential } } };
  const { post, sent } = await hostForward({ api });
  await post(toolCall("get_book", { id: 1 }), headers, { query });
  expect(sent("/books")).toMatchObject([expected]);
});

test.each([
  ["no key", {}, "", 401],
  ["an unknown key", bearer("unknown"), "", 401],
  ["a key that no header could carry", {}, `?token=${ANNA}%0Ax`, 401],
  ["basic authentication", BASIC, "", 403],
])("%s is turned away", async (_, headers, query, status) => {
  const { post, sent } = await hostForward();
  expect((await post(toolCall("add_book"), headers, { query })).status).toBe(status);
  expect(sent("/books")).toEqual([]);
});

test.each([500, 429, 404, 302])("a probe that gets %i gives 503 and is not remembered", async (status) => {
  const answers = [{ status }, { json: {} }];
  const { post } = await hostForward({ answer: () => answers.shift() });
  expect((await post(rpc("ping"), bearer(ANNA))).status).toBe(503);
  expect((await post(rpc("ping"), bearer(ANNA))).status).toBe(200);
});

test("an API that is down gives 503", async () => {
  const { post, upstream, logged } = await hostForward();
  upstream.close();
  expect((await post(rpc("ping"), bearer(ANNA))).status).toBe(503);
  expect(logged("probe-failed")[0].detail).toContain("ECONNREFUSED");
});

test("a key that can do more than the probes allow is refused", async () => {
  const key = { ...library.credentials.key, probes: [...probes, { method: "GET", path: "/admin", status: [401] }] };
  const { post } = await hostForward({ api: { credentials: { key } } });
  expect((await post(rpc("ping"), bearer(ANNA))).status).toBe(401);
});

test("callers get only the overlay's tools", async () => {
  const { connect } = await hostForward({ api: { forward: { credential: "key", tools: ["add_book"] } } });
  const client = await connect("2.x", { headers: bearer(ANNA) });
  expect((await client.tools()).map(({ name }) => name)).toEqual(["add_book"]);
  expect((await client.call("get_book", { id: 1 })).text).toMatch(/^\[forbidden]/);
});

test("callers share no cache entry, limit or consent", async () => {
  const { call, round, sent } = await hostForward({
    answer: () => ({ json: {} }),
    env: { API_CACHE_TTL_SEC: "60", API_PER_MINUTE: "1" },
  });
  const read = (key, id) => call("get_book", { id }, bearer(key));
  expect([await read(ANNA, 1), await read(ANNA, 1), await read(BEN, 1)]).toEqual(["{}", "{}", "{}"]);
  expect(sent("/books").map(({ headers }) => headers["x-key"])).toEqual([ANNA, BEN]);
  expect(await read(ANNA, 2)).toMatch(/^\[rate-limit]/);

  const args = { id: 1, confirm: true };
  const yes = answering(await round("burn_book", args, {}, bearer(ANNA)));
  expect((await round("burn_book", args, yes, bearer("a-third-key"))).text).toMatch(/^\[declined]/);
});

test("with several credentials, the overlay must choose", async () => {
  const credentials = { ...library.credentials, other: library.credentials.key };
  expect(await startFault({ API_MCP_AUTH: "forward" }, { credentials })).toContain(
    "API_MCP_AUTH can be forward only if",
  );
});
