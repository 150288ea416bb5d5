import { describe, expect, test } from "vitest";
import { agree } from "../../../../../test/support/clients.ts";
import { ACCOUNT, mock, NDJSON, NTFY, newTopic, open, useNtfy } from "../../support/ntfy.ts";

const FETCH = "ntfy_fetch_messages";
const empty = () => mock((_, response) => response.writeHead(200, NDJSON).end());

test("credentials go to their own server and to no other", async () => {
  const [one, two, stranger] = [await empty(), await empty(), await empty()];
  const servers = [
    { baseUrl: one.url, authToken: "first-token" },
    { baseUrl: `${two.url}/ntfy/`, authUsername: "bot", authPassword: "second-password" },
  ];
  const server = await open("2.x", { NTFY_SERVERS: JSON.stringify(servers), NTFY_AUTH_TOKEN: "unused-token" });
  for (const [base_url, reached, authorization] of [
    [undefined, one, "Bearer first-token"],
    [` ${one.url.toUpperCase()}/ `, one, "Bearer first-token"],
    [`${two.url}/ntfy`, two, `Basic ${btoa("bot:second-password")}`],
    [two.url, two, undefined],
    [`${two.url}/ntfy/more`, two, undefined],
    [`${one.url}/other`, one, undefined],
    [stranger.url, stranger, undefined],
  ] as const) {
    await server.call(FETCH, { topic: "a", base_url });
    await server.call("ntfy_publish_message", { topic: "a", base_url });
    await server.call("ntfy_manage_message", {
      topic: "a",
      base_url,
      operation: "clear",
      sequence_id: "a",
      confirm: true,
    });
    const sent = reached.requests.splice(0).map(({ headers }) => headers.authorization);
    expect(sent).toEqual([authorization, authorization, authorization]);
  }
});

test("the single server's token stays with NTFY_BASE_URL", async () => {
  const [own, stranger] = [await empty(), await empty()];
  const server = await open("2.x", { NTFY_BASE_URL: `${own.url}/`, NTFY_AUTH_TOKEN: "only-token" });
  for (const { url } of [own, stranger]) await server.call(FETCH, { topic: "a", base_url: url });
  const sent = [own, stranger].map(({ requests }) => requests[0].headers.authorization);
  expect(sent).toEqual(["Bearer only-token", undefined]);
});

test("with NTFY_BLOCK_PRIVATE_HOSTS, only registered servers may be private", async () => {
  const [one, two, stranger] = [await empty(), await empty(), await empty()];
  const NTFY_SERVERS = JSON.stringify([{ baseUrl: one.url }, { baseUrl: two.url }]);
  const server = await open("2.x", { NTFY_SERVERS, NTFY_BLOCK_PRIVATE_HOSTS: "true" });
  for (const { url } of [one, two]) {
    expect((await server.call(FETCH, { topic: "a", base_url: url })).json().totalCount).toBe(0);
  }
  for (const host of ["127.0.0.1", "localhost", "0x7f.1", "[::ffff:127.0.0.1]"]) {
    for (const tool of [FETCH, "ntfy_publish_message"]) {
      const { text } = await server.call(tool, { topic: "a", base_url: `http://${host}:${stranger.port}` });
      expect(text).toMatch(/^\[forbidden\].*NTFY_BLOCK_PRIVATE_HOSTS/);
    }
  }
  expect(stranger.requests).toEqual([]);
});

describe.skipIf(!NTFY)("against two ntfy servers", () => {
  const first = useNtfy();
  const second = useNtfy({ accounts: true });

  test("each is reached with its own login, which no result shows", async () => {
    const topic = newTopic();
    const { username: authUsername, password: authPassword } = ACCOUNT;
    const servers = [{ baseUrl: first.url }, { baseUrl: second.url, authUsername, authPassword }];
    const server = await open("1.x", { NTFY_SERVERS: JSON.stringify(servers) }, { elicit: agree });
    await server.call("ntfy_publish_message", { topic, message: "two", base_url: second.url });
    expect(await second.history(topic)).toMatchObject([{ message: "two" }]);

    await first.publish({ topic, message: `It is ${authPassword}.` });
    expect((await server.call(FETCH, { topic })).json().messages).toMatchObject([{ message: "It is [redacted]." }]);
    const denied = await server.call(FETCH, { topic: "payroll", base_url: second.url });
    expect(denied.text).toMatch(/^\[forbidden\].*NTFY_SERVERS/s);
  });
});
