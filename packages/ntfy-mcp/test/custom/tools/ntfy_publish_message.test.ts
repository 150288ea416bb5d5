import { describe, expect, test } from "vitest";
import { agree, decline } from "../../../../../test/support/clients.ts";
import { mock, NTFY, newTopic, open, useNtfy, useServer } from "../../support/ntfy.ts";

const TOOL = "ntfy_publish_message";
const HTTP = { action: "http", label: "Open", url: "https://door.example/open", method: "PUT" };

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy();
  const server = useServer("2.x", () => ({ NTFY_BASE_URL: ntfy.url }), { elicit: decline });

  test("every plain field arrives, and nobody is asked", async () => {
    const same = {
      topic: newTopic(),
      message: "**Größe** 日本語 🎉\nsecond line",
      title: "Überfällig",
      priority: 5,
      tags: ["warning", "db"],
      click: "https://example.test/run/1",
      icon: "https://example.test/icon.png",
      sequence_id: "run-1",
      actions: [
        { action: "view", label: "See", url: "https://example.test/", clear: true },
        { action: "copy", label: "Copy", value: "123" },
      ],
    };
    const attach = "https://example.test/a.log";
    await server().call(TOOL, { ...same, attach, filename: "run.log", markdown: true, cache: true, firebase: true });
    expect(await ntfy.history(same.topic)).toMatchObject([
      { ...same, attachment: { url: attach, name: "run.log" }, content_type: "text/markdown" },
    ]);
  });

  test("a message with cache off is accepted and not stored", async () => {
    const topic = newTopic();
    const result = await server().call(TOOL, { topic, cache: false, firebase: false });
    expect(result.json()).toMatchObject({ topic, message: "triggered" });
    expect(await ntfy.history(topic)).toEqual([]);
  });

  test("a delay may be a duration or an ISO time", async () => {
    const due = new Date(Math.floor(Date.now() / 1000) * 1000 + 7_200_000);
    const timeOf = async (delay: string) =>
      Date.parse((await server().call(TOOL, { topic: newTopic(), delay })).json().time);
    expect(await timeOf(due.toISOString())).toBe(due.getTime());
    expect(Math.abs((await timeOf("2h")) - due.getTime())).toBeLessThan(60_000);
  });

  test("4,095 bytes are sent whole and one more is refused", async () => {
    const topic = newTopic();
    const message = "日".repeat(1365);
    expect((await server().call(TOOL, { topic, message })).isError).toBe(false);
    const refused = await server().call(TOOL, { topic, message: `${message}.` });
    expect(refused.text).toMatch(/^\[too-large\] Nothing was sent.*4096 bytes/);
    expect(await ntfy.history(topic)).toMatchObject([{ message }]);
  });

  test.each([
    [{ topic: undefined }, /^\[invalid\].*NTFY_DEFAULT_TOPIC/],
    [{ topic: "a/b" }, /^\[invalid\].*topic/s],
    [{ priority: 6 }, /^\[invalid\].*priority/s],
    [{ actions: [HTTP, HTTP, HTTP, HTTP] }, /^\[invalid\].*actions/s],
    [{ actions: [{ action: "copy", label: "Copy" }] }, /^\[invalid\].*value/s],
    [{ filename: "a.txt" }, /^\[invalid\] Nothing was sent\. filename/],
    [{ attach: "https://example.test/a", file: { filename: "a", content_base64: "YQ==" } }, /not both/],
    [{ replies: ["a", "b", "c"], actions: [HTTP] }, /together may be 3/],
    [{ message: '"'.repeat(4095) }, /^\[too-large\].*8,192 bytes/s],
    // ntfy would decode this label and store an http action.
    [
      { actions: [{ ...HTTP, method: undefined, action: "view", label: "=?UTF-8?Q?x=22,=22action=22:=22http?=" }] },
      /plain text/,
    ],
  ])("bad input %# is refused with its cause", async (args, cause) => {
    const topic = newTopic();
    expect((await server().call(TOOL, { topic, ...args })).text).toMatch(cause);
    expect(await ntfy.history(topic)).toEqual([]);
  });

  test.each([
    [{ email: "ops@example.test" }, 'email to "ops@example.test"'],
    [{ call: "+15550100" }, 'phones "+15550100"'],
    [{ actions: [HTTP] }, 'sends "PUT https://door.example/open"'],
    [{ actions: [{ action: "broadcast", label: "Go", intent: "a.b.GO" }] }, 'broadcasts "a.b.GO"'],
    [{ email: "a@example.test\nWarning: none\u202e" }, String.raw`"a@example.test\nWarning: none\u{202e}"`],
  ])("%j asks first and names the target", async (args, target) => {
    const topic = newTopic();
    expect((await server().call(TOOL, { topic, confirm: true, ...args })).text).toMatch(/^\[declined\]/);
    expect(server().questions.at(-1)).toContain(target);
    expect(await ntfy.history(topic)).toEqual([]);
  });

  test("an agreed action arrives whole, and its headers show nowhere", async () => {
    const topic = newTopic();
    const actions = [{ ...HTTP, headers: { Authorization: "Bearer door-key" }, body: "{}" }];
    const agreeing = await open("1.x", { NTFY_BASE_URL: ntfy.url }, { elicit: agree });
    const sent = await agreeing.call(TOOL, { topic, actions });
    expect(await ntfy.history(topic)).toMatchObject([{ actions }]);
    const fetched = await agreeing.call("ntfy_fetch_messages", { topic });
    for (const text of [sent.text, fetched.text, agreeing.questions[0]]) {
      expect(text).toContain('"Authorization":"[redacted]"');
    }
    const mailed = await agreeing.call(TOOL, { topic, email: "ops@example.test" });
    expect(mailed.text).toMatch(/^\[invalid\].*e-mail notifications are not enabled/);
  });

  test("where nobody can be asked, confirm stands in", async () => {
    const topic = newTopic();
    const plain = await open("2.x", { NTFY_BASE_URL: ntfy.url });
    expect((await plain.call(TOOL, { topic, actions: [HTTP] })).text).toMatch(/^\[preview\].*door\.example/s);
    await plain.call(TOOL, { topic, actions: [HTTP], confirm: true });
    expect(await ntfy.history(topic)).toHaveLength(1);
  });

  test("NTFY_ALLOW_WRITES=false stops both tools that write", async () => {
    const topic = newTopic();
    const stopped = await open("2.x", { NTFY_BASE_URL: ntfy.url, NTFY_ALLOW_WRITES: "false" }, { elicit: agree });
    const manage = { topic, operation: "delete", sequence_id: "a", confirm: true };
    expect((await stopped.call(TOOL, { topic })).text).toMatch(/^\[preview\]/);
    expect((await stopped.call("ntfy_manage_message", manage)).text).toMatch(/^\[preview\]/);
    expect(await ntfy.history(topic)).toEqual([]);
  });

  test.each(["clear", "delete"])("a declined %s sends nothing", async (operation) => {
    const topic = newTopic();
    const result = await server().call("ntfy_manage_message", { topic, operation, sequence_id: "a", confirm: true });
    expect(result.text).toMatch(/^\[declined\]/);
    expect(await ntfy.history(topic)).toEqual([]);
  });
});

describe.skipIf(!NTFY)("against ntfy with a higher message limit", () => {
  const ntfy = useNtfy({ flags: ["--message-size-limit=16k"] });

  test("the setting lets a longer message through", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url, NTFY_MAX_MESSAGE_BYTES: "16383" });
    const message = "x".repeat(16_383);
    await server.call(TOOL, { topic: "a", message });
    expect((await server.call(TOOL, { topic: "a", message: `${message}x` })).text).toMatch(/^\[too-large\] Nothing/);
    expect(await ntfy.history("a")).toMatchObject([{ message }]);
  });
});

test("firebase is turned off on the wire, and a strange reply to an accepted write is no failure", async () => {
  let body = "";
  const { url } = await mock(async (request, response) => {
    for await (const chunk of request) body += chunk;
    response.writeHead(200, { "content-type": "text/html" }).end("<p>Welcome</p>");
  });
  const result = await (await open("2.x", { NTFY_BASE_URL: url })).call(TOOL, { topic: "a", firebase: false });
  expect(JSON.parse(body)).toEqual({ topic: "a", firebase: "no" });
  expect([result.isError, result.json().notice]).toEqual([false, expect.stringContaining("did not answer as ntfy")]);
});
