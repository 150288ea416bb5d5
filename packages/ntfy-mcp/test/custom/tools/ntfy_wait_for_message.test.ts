import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { decline } from "../../../../../test/support/clients.ts";
import { mock, NDJSON, NTFY, newTopic, OLD_NTFY, open, tap, useNtfy, useServer } from "../../support/ntfy.ts";

const TOOL = "ntfy_wait_for_message";
const listTexts = ({ messages }) => messages.map(({ message }) => message);

for (const [release, program] of Object.entries({ current: NTFY, old: OLD_NTFY })) {
  describe.skipIf(!program).concurrent(`against the ${release} ntfy`, () => {
    const ntfy = useNtfy({ program });
    // The timeout of an attempt is shorter than a wait, and must not end it.
    const env = () => ({ NTFY_BASE_URL: ntfy.url, NTFY_REQUEST_TIMEOUT_MS: "1500" });
    const server = useServer("2.x", env, { elicit: decline });
    const wait = async (args) => (await server().call(TOOL, { timeout_seconds: 0, ...args })).json();
    const ask = async (args) => (await server().call("ntfy_publish_message", args)).json();

    test("a question by push takes two calls and asks nobody at the desk", async () => {
      const topic = newTopic();
      await ntfy.publish({ topic, message: "Yes" });
      const { nextSince } = await ask({ topic, message: "Deploy?", replies: ["Yes", "Später"] });
      const waiting = wait({ topic, since: nextSince, timeout_seconds: 20 });
      await sleep(1700);
      await tap((await ntfy.history(topic))[1].actions[1]);
      expect(await waiting).toMatchObject({ timedOut: false, messages: [{ title: "Re: Deploy?", message: "Später" }] });
      expect(server().questions).toEqual([]);
    });

    test.each([
      ["its nextSince", ({ nextSince }) => nextSince],
      ["its id", ({ id }) => id],
      ["nothing", () => undefined],
    ])("an answer that came before the wait is found, given %s", async (_, pickSince) => {
      const topic = newTopic();
      const question = await ask({ topic, message: "Go?", replies: ["Yes"], cache: false });
      await tap(question.actions[0]);
      expect(listTexts(await wait({ topic, since: pickSince(question) }))).toEqual(["Yes"]);
    });

    test("a first wait leaves out the past, and what comes between two waits is kept", async () => {
      const topic = newTopic();
      await ntfy.publish({ topic, message: "old" });
      const first = await wait({ topic, timeout_seconds: 1 });
      expect(first).toMatchObject({ timedOut: true, messages: [] });
      await ntfy.publish({ topic, message: "between" });
      const second = await wait({ topic, since: first.nextSince });
      expect(listTexts(second)).toEqual(["between"]);
      expect((await wait({ topic, since: second.nextSince, timeout_seconds: 1 })).messages).toEqual([]);
    });

    test.each([1, 3])("a chain of waits on %i topics gives each of 60 messages once", async (count) => {
      const topics = Array.from({ length: count }, newTopic);
      const sent = Array.from({ length: 60 }, (_, n) => `${n}`);
      const publishing = (async () => {
        for (const message of sent) {
          await ntfy.publish({ topic: topics[+message % count], message });
          if (+message > 30) await sleep(30);
        }
      })();
      const received: string[] = [];
      for (let since = "all"; received.length < sent.length; ) {
        const result = await wait({ topic: topics.join(), since, timeout_seconds: 5 });
        expect(result.timedOut).toBe(false);
        received.push(...listTexts(result));
        since = result.nextSince;
      }
      await publishing;
      expect(count === 1 ? received : received.toSorted((a, b) => +a - +b)).toEqual(sent);
    });

    test("an id of this or another topic is a start, and an unknown one replays nothing", async () => {
      const topic = newTopic();
      const { id } = await ntfy.publish({ topic, message: "a" });
      const elsewhere = await ntfy.publish({ topic: newTopic() });
      const quiet = await wait({ topic, since: elsewhere.id, timeout_seconds: 1 });
      expect([quiet.messages, (await wait({ topic, since: id, timeout_seconds: 1 })).messages]).toEqual([[], []]);
      await ntfy.publish({ topic, message: "b" });
      for (const since of [id, quiet.nextSince]) expect(listTexts(await wait({ topic, since }))).toEqual(["b"]);
      expect((await server().call(TOOL, { topic, since: "abcdefABCDEF" })).text).toMatch(/^\[not-found\]/);
    });
  });
}

test("a connection that drops ends the wait with the place to go on from", async () => {
  const { url } = await mock((_, response) => {
    const opening = JSON.stringify({ id: "a", time: 1_700_000_000, event: "open", topic: "a" });
    response.writeHead(200, NDJSON).write(`${opening}\n`, () => response.destroy());
  });
  const result = await (await open("2.x", { NTFY_BASE_URL: url })).call(TOOL, { topic: "a" });
  expect(result.json()).toMatchObject({ nextSince: "1700000000", notice: expect.stringContaining("ended early") });
});
