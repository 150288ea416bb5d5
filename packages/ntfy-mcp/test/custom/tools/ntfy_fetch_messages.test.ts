import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import type { Connection } from "../../../../../test/support/clients.ts";
import { mock, NDJSON, NTFY, newTopic, open, useNtfy, useServer } from "../../support/ntfy.ts";

const TOOL = "ntfy_fetch_messages";
const textsOf = ({ messages }) => messages.map(({ message, event }) => message ?? event);
const line = (n: number, more = {}) =>
  `${JSON.stringify({ id: `m${n}`, time: 1_700_000_000 + n, event: "message", topic: "a", message: `${n}`, ...more })}\n`;

/** Follows the cursor to its end, and gives the results. */
async function allPages(server: Connection, args: object, between = async () => {}) {
  const pages = [await server.call(TOOL, { ...args })];
  for (let cursor = pages[0].json().nextCursor; cursor; cursor = pages[0].json().nextCursor) {
    await between();
    pages.unshift(await server.call(TOOL, { ...args, cursor }));
  }
  return pages;
}

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy();
  const server = useServer("2.x", () => ({ NTFY_BASE_URL: ntfy.url }));
  const fetched = async (args: Record<string, unknown>) => (await server().call(TOOL, args)).json();

  test("each filter narrows, is echoed, and keeps events out", async () => {
    const topic = newTopic();
    const { id } = await ntfy.publish({ topic, message: "a & b", title: "Disk 100%", priority: 5, tags: ["x", "y"] });
    await ntfy.publish({ topic, message: "b", priority: 4, tags: ["x"] });
    await ntfy.publish({ topic, message: "c" });
    await fetch(`${ntfy.url}/${topic}/${id}`, { method: "DELETE" });
    await ntfy.publish({ topic, message: "later", delay: "1h" });
    for (const [filters, texts] of [
      [{}, ["a & b", "b", "c", "message_delete"]],
      [{ priority: [4, 5] }, ["a & b", "b"]],
      [{ priority: [3] }, ["c"]],
      [{ tags: ["x", "y"] }, ["a & b"]],
      [{ title: "Disk 100%" }, ["a & b"]],
      [{ message: "b" }, ["b"]],
      [{ id }, ["a & b"]],
      [{ title: "Disk" }, []],
      [{ text: "DISK" }, ["a & b"]],
      [{ text: "b" }, ["a & b", "b"]],
      [{ text: "b", priority: [4] }, ["b"]],
      [{ pending: true }, ["later"]],
      [{ scheduled: true }, ["a & b", "b", "c", "message_delete", "later"]],
    ]) {
      const page = await fetched({ topic, ...filters });
      expect(textsOf(page)).toEqual(texts);
      expect(page).toMatchObject({ topic, filters, totalCount: texts.length });
    }
  });

  test("ntfy takes every form of since", async () => {
    const topic = newTopic();
    const { id, time } = await ntfy.publish({ topic, message: "a" });
    await ntfy.publish({ topic, message: "b" });
    const iso = (seconds: number) => new Date(seconds * 1000).toISOString();
    for (const since of ["all", "2d", "1h30m", "2020-01-01", iso(time), time]) {
      expect(textsOf(await fetched({ topic, since }))).toEqual(["a", "b"]);
    }
    for (const since of ["latest", id]) expect(textsOf(await fetched({ topic, since }))).toEqual(["b"]);
    expect(await fetched({ topic, since: iso(time + 600) })).toMatchObject({ since: `${time + 600}`, messages: [] });
  });

  test("text is cut at 500 characters, and its id gives all of it", async () => {
    const topic = newTopic();
    const { id } = await ntfy.publish({ topic, message: "🎉".repeat(700) });
    const page = await fetched({ topic });
    expect(page.messages).toMatchObject([{ message: "🎉".repeat(500), messageTruncated: 200 }]);
    expect(page.notice).toContain("fetch that id");
    expect(await fetched({ topic, id })).toMatchObject({ since: "all", messages: [{ message: "🎉".repeat(700) }] });
  });

  test("the cursor visits each message of several topics once, in order, while more arrive", async () => {
    const topics = [newTopic(), newTopic()];
    const sent = Array.from({ length: 60 }, (_, n) => `${n}`);
    for (const message of sent) {
      await ntfy.publish({ topic: topics[+message % 2], message });
      if (message === "30") await sleep(1000);
    }
    const args = { topic: ` ${topics[1]}, ${topics.join()}`, limit: 7 };
    const pages = await allPages(server(), args, () => ntfy.publish({ topic: topics[0], message: "new" }));
    const texts = pages.flatMap((page) => textsOf(page.json()));
    const ids = pages.flatMap((page) => page.json().messages.map(({ id }) => id));
    expect(new Set(ids).size).toBe(ids.length);
    // One that arrives within the cursor's own second may sort before it, and then shows too.
    expect(texts.filter((text) => text !== "new")).toHaveLength(60);
    for (const rest of [0, 1]) {
      expect(texts.filter((text) => text % 2 === rest)).toEqual(sent.filter((text) => +text % 2 === rest));
    }
    expect(pages.at(-1).json()).toMatchObject({ totalCount: 60, truncated: true });
  });

  test("the cursor visits each message of many busy topics once", async () => {
    const topics = Array.from({ length: 6 }, newTopic);
    const sent = await Promise.all(Array.from({ length: 48 }, (_, n) => ntfy.publish({ topic: topics[n % 6] })));
    const pages = await allPages(server(), { topic: topics.join(), limit: 5 });
    const ids = pages.flatMap((page) => page.json().messages.map(({ id }) => id));
    expect(ids.sort()).toEqual(sent.map(({ id }) => id).sort());
  });

  test("a search shows its hit, however deep in the text", async () => {
    const topic = newTopic();
    await ntfy.publish({ topic, message: `${"🎉".repeat(600)} Größe überschritten ${"x".repeat(900)}` });
    const { messages, since } = await fetched({ topic, text: "ÜBERSCHRITTEN" });
    expect([since, messages[0].message]).toEqual(["all", expect.stringMatching(/^….*Größe überschritten x/)]);
  });

  test("a page that must shrink to fit stays the newest, and the cursor skips nothing", async () => {
    const topic = newTopic();
    const sent = Array.from({ length: 30 }, (_, n) => `${n} ${"é".repeat(300)}`);
    for (const message of sent) await ntfy.publish({ topic, message });
    const small = await open("2.x", { NTFY_BASE_URL: ntfy.url, NTFY_MAX_RESULT_BYTES: "4000" });
    const pages = await allPages(small, { topic, limit: 100 });
    expect(pages.flatMap((page) => textsOf(page.json()))).toEqual(sent);
    expect(Math.max(...pages.map(({ text }) => Buffer.byteLength(text)))).toBeLessThanOrEqual(4000);
  });

  test.each([
    { topic: "a/b" },
    { topic: "," },
    { since: "yesterday" },
    { cursor: "x" },
    { limit: 101 },
    { base_url: "ftp://a" },
  ])("%j is refused", async (args) => {
    const { text } = await server().call(TOOL, { topic: "a", ...args });
    expect(text).toMatch(new RegExp(`^\\[invalid\\].*${Object.keys(args)[0]}`, "s"));
  });
});

describe("against what ntfy does not send", () => {
  test.each([
    ["a web page", "text/html", "<!doctype html>\n<p>Sign in</p>"],
    ["an empty page", "text/html", ""],
    ["other JSON", "application/json", '{"ok":true}'],
    ["a broken line", NDJSON["content-type"], `${line(1)}{"id":`],
  ])("%s is malformed", async (_, type, body) => {
    const { url } = await mock((_request, response) => response.writeHead(200, { "content-type": type }).end(body));
    const server = await open("2.x", { NTFY_BASE_URL: url });
    expect((await server.call(TOOL, { topic: "a" })).text).toMatch(/^\[malformed\]/);
  });

  test("the server's own truncation is reported", async () => {
    const { url } = await mock((_, response) =>
      response.writeHead(200, { ...NDJSON, "x-messages-truncated": "1" }).end(line(1)),
    );
    const server = await open("2.x", { NTFY_BASE_URL: url });
    expect((await server.call(TOOL, { topic: "a" })).json()).toMatchObject({ upstreamTruncated: true, totalCount: 1 });
  });

  test("a history of 200 MB passes through a heap of 48 MB", async () => {
    const { url } = await mock(async (_, response) => {
      response.writeHead(200, NDJSON);
      for (let n = 1; n <= 50_000; n++) {
        if (!response.write(line(n, { message: "x".repeat(4000) }))) await once(response, "drain");
      }
      response.end();
    });
    const env = { NTFY_BASE_URL: url, NTFY_REQUEST_TIMEOUT_MS: "45000", NODE_OPTIONS: "--max-old-space-size=48" };
    const page = (await (await open("2.x", env)).call(TOOL, { topic: "a", since: "all" })).json();
    expect([page.totalCount, page.messages.length, page.messages.at(-1).id]).toEqual([50_000, 20, "m50000"]);
  });
});
