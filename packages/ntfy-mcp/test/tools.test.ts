import { getEncoding } from "js-tiktoken";
import { describe, expect, test } from "vitest";
import { agree, SDKS } from "../../../test/support/clients.ts";
import { ACCOUNT, mock, NTFY, newTopic, open, useNtfy } from "./support/ntfy.ts";

const TOKEN = { NTFY_AUTH_TOKEN: ACCOUNT.token };
const LOGIN = { NTFY_AUTH_USERNAME: ACCOUNT.username, NTFY_AUTH_PASSWORD: ACCOUNT.password };

test("the six tools take at most 2,300 tokens", async () => {
  const server = await open("2.x", { NTFY_BASE_URL: (await mock(() => {})).url });
  const tools = await server.tools();
  expect(tools.map(({ name }) => name).sort()).toEqual([
    "ntfy_fetch_messages",
    "ntfy_manage_message",
    "ntfy_publish_message",
    "ntfy_read_attachment",
    "ntfy_search_emoji_tags",
    "ntfy_wait_for_message",
  ]);
  expect(getEncoding("o200k_base").encode(JSON.stringify(tools)).length).toBeLessThanOrEqual(2300);
});

describe.skipIf(!NTFY)("against ntfy", () => {
  const anonymous = useNtfy();
  const guarded = useNtfy({ accounts: true });
  const setups = [
    ["no account", anonymous, {}],
    ["a token", guarded, TOKEN],
    ["a password", guarded, LOGIN],
  ] as const;

  describe.each(SDKS)("through SDK %s", (sdk) => {
    test.each(setups)("every tool and the resource work with %s", async (_, ntfy, credentials) => {
      const topic = newTopic();
      const env = { NTFY_BASE_URL: ntfy.url, NTFY_DEFAULT_TOPIC: topic, ...credentials };
      const server = await open(sdk, env, { elicit: agree });

      const [{ tag }] = (await server.call("ntfy_search_emoji_tags", { query: "tada" })).json().matches;
      const sent = (await server.call("ntfy_publish_message", { message: "Backup runs", tags: [tag] })).json();
      expect(sent).toMatchObject({ topic, sequence_id: sent.id, url: `${ntfy.url}/${topic}` });
      const { sequence_id } = sent;
      await server.call("ntfy_publish_message", { message: "Backup done", sequence_id });
      expect(server.questions).toEqual([]);

      for (const operation of ["clear", "delete"]) {
        const result = await server.call("ntfy_manage_message", { operation, sequence_id, confirm: true });
        expect(result.json()).toMatchObject({ topic, sequence_id, event: `message_${operation}` });
      }
      expect(server.questions).toEqual([
        expect.stringContaining(`PUT /${topic}/${sequence_id}/clear`),
        expect.stringContaining(`DELETE /${topic}/${sequence_id}`),
      ]);

      const messages = [
        { id: sequence_id, message: "Backup runs", tags: ["tada"] },
        { sequence_id, message: "Backup done" },
        { sequence_id, event: "message_clear" },
        { sequence_id, event: "message_delete" },
      ];
      expect(await ntfy.history(topic)).toMatchObject(messages);
      const fetched = (await server.call("ntfy_fetch_messages")).json();
      expect(fetched).toMatchObject({ topic, since: "10m", totalCount: 4, messages });
      const { contents } = await server.client.readResource({ uri: `ntfy://${topic}` });
      expect(JSON.parse(contents[0].text)).toMatchObject({ since: "1h", url: `${ntfy.url}/${topic}`, messages });
    });
  });

  test.each([
    ["no credential", {}, "alerts", /^\[forbidden\].*Set NTFY_AUTH_TOKEN/s],
    ["a wrong password", { ...LOGIN, NTFY_AUTH_PASSWORD: "wrong horse" }, "alerts", /^\[unauthorized\].*NTFY_AUTH_/s],
    ["another's topic", TOKEN, "payroll", /^\[forbidden\].*used NTFY_AUTH_TOKEN/s],
  ])("a refusal for %s says why", async (_, credentials, topic, reason) => {
    const server = await open("2.x", { NTFY_BASE_URL: guarded.url, ...credentials }, { elicit: agree });
    const manage = { topic, operation: "clear", sequence_id: "a", confirm: true };
    expect((await server.call("ntfy_publish_message", { topic })).text).toMatch(reason);
    expect((await server.call("ntfy_manage_message", manage)).text).toMatch(reason);
    expect((await server.call("ntfy_fetch_messages", { topic })).text).toMatch(reason);
    await expect(server.client.readResource({ uri: `ntfy://${topic}` })).rejects.toThrow(/forbidden|unauthorized/);
  });

  test("the resource holds the latest 20 messages of one topic", async () => {
    const topic = newTopic();
    for (let n = 1; n <= 23; n++) await anonymous.publish({ topic, message: `${n}` });
    const { client } = await open("1.x", { NTFY_BASE_URL: anonymous.url });
    expect((await client.listResourceTemplates()).resourceTemplates).toMatchObject([{ uriTemplate: "ntfy://{topic}" }]);
    const { messages, totalCount } = JSON.parse(
      (await client.readResource({ uri: `ntfy://${topic}` })).contents[0].text,
    );
    expect([totalCount, messages.length, messages[0].message, messages[19].message]).toEqual([23, 20, "4", "23"]);
    await expect(client.readResource({ uri: "ntfy://a%2Fb" })).rejects.toThrow("[invalid]");
  });
});

describe.skipIf(!NTFY)("against ntfy's own rate limit", () => {
  const ntfy = useNtfy({ flags: ["--visitor-request-limit-burst=1", "--visitor-request-limit-replenish=1h"] });

  test("a refused message says how long to wait", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url, NTFY_DEFAULT_TOPIC: "alerts" });
    expect((await server.call("ntfy_publish_message")).isError).toBe(false);
    expect((await server.call("ntfy_publish_message")).text).toMatch(/^\[rate-limit\].*every 5 seconds/s);
  });
});

describe.skipIf(!NTFY)("with an allowance of four requests", () => {
  const ntfy = useNtfy({ flags: ["--visitor-request-limit-burst=4", "--visitor-request-limit-replenish=1h"] });

  test("three fetches of 20 topics leave one for publishing", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url });
    const topic = Array.from({ length: 20 }, newTopic).join();
    for (let n = 0; n < 3; n++) expect((await server.call("ntfy_fetch_messages", { topic })).isError).toBe(false);
    expect((await server.call("ntfy_publish_message", { topic: "alerts" })).isError).toBe(false);
  });
});

test("a read that gets 429 is tried once more, after ntfy's five seconds", async () => {
  const times: number[] = [];
  const { url } = await mock((_, response) => {
    times.push(Date.now());
    response.writeHead(429).end();
  });
  const result = await (await open("2.x", { NTFY_BASE_URL: url })).call("ntfy_fetch_messages", { topic: "a" });
  expect(result.text).toMatch(/^\[rate-limit\].*Reason code: rate_limited$/s);
  expect(times).toHaveLength(2);
  expect(times[1] - times[0]).toBeGreaterThan(4900);
});
