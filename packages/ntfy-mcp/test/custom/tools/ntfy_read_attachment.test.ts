import { randomBytes } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { agree, decline } from "../../../../../test/support/clients.ts";
import { makeFolder, mock, NTFY, newTopic, OLD_NTFY, open, useNtfy } from "../../support/ntfy.ts";

const TOOL = "ntfy_read_attachment";
const PUBLISH = "ntfy_publish_message";
const inline = (filename, content) => ({ filename, content_base64: Buffer.from(content).toString("base64") });

for (const [release, program] of Object.entries({ current: NTFY, old: OLD_NTFY })) {
  describe.skipIf(!program)(`against the ${release} ntfy`, () => {
    const ntfy = useNtfy({ program, attachments: true });

    test("a log file is sent in one call with its message, and read back", async () => {
      const server = await open("2.x", { NTFY_BASE_URL: ntfy.url }, { elicit: decline });
      const same = { topic: newTopic(), title: "Größe & 100%", message: "a\nb 🎉", priority: 4, tags: ["x", "y"] };
      const sent = await server.call(PUBLISH, { ...same, replies: ["OK"], file: inline("läuft 1.log", "é\nend\n") });
      expect(await ntfy.history(same.topic)).toMatchObject([
        { ...same, attachment: { name: "läuft 1.log", size: 7 }, actions: [{ label: "OK", body: "OK" }] },
      ]);
      expect((await server.call(TOOL, { id: sent.json().id })).text).toBe("é\nend\n");
      expect(server.questions).toEqual([]);
    });

    test("10 MB go by path and come back the same", async () => {
      const dir = makeFolder();
      const bytes = randomBytes(10 * 2 ** 20);
      writeFileSync(join(dir, "dump.bin"), bytes);
      const server = await open("2.x", { NTFY_BASE_URL: ntfy.url, NTFY_FILES_DIR: dir });
      const sent = (await server.call(PUBLISH, { topic: newTopic(), file: { path: "dump.bin" } })).json();
      expect(sent.attachment).toMatchObject({ name: "dump.bin", size: bytes.length });
      const saved = await server.call(TOOL, { id: sent.id, _save: "in/copy.bin" });
      expect(saved.json()).toMatchObject({ path: "in/copy.bin", bytes: bytes.length });
      expect(readFileSync(join(dir, "in/copy.bin")).equals(bytes)).toBe(true);
    });
  });
}

describe.skipIf(!NTFY)("against ntfy", () => {
  const ntfy = useNtfy({ attachments: true });
  const bare = useNtfy();

  test("a long text goes on where it was cut, and a picture comes as one", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url });
    const send = async (file) => (await server.call(PUBLISH, { topic: newTopic(), file })).json().id;
    const id = await send(inline("long.log", `${"line\n".repeat(10_000)}the end`));
    const [, next] = /(\{.*\})/.exec((await server.call(TOOL, { id })).content[1].text);
    expect((await server.call(TOOL, JSON.parse(next))).text).toMatch(/the end$/);

    const png = inline("a.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
    const { content } = await server.call(TOOL, { id: await send(png) });
    expect(content).toEqual([{ type: "image", mimeType: "image/png", data: png.content_base64 }]);
  });

  test("an attachment at another address is not fetched", async () => {
    const elsewhere = await mock((_, response) => response.end("x"));
    const { id } = await ntfy.publish({ topic: newTopic(), attach: `${elsewhere.url}/a.log` });
    const { text } = await (await open("2.x", { NTFY_BASE_URL: ntfy.url })).call(TOOL, { id });
    expect([text, elsewhere.requests]).toEqual([expect.stringMatching(/^\[not-found\].*no uploaded file/s), []]);
  });

  test("beside a file, a button still asks and hides its headers", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: ntfy.url }, { elicit: agree });
    const actions = [{ action: "http", label: "Go", url: "https://door.example/", headers: { "X-Door": "door-key" } }];
    const topic = newTopic();
    const sent = await server.call(PUBLISH, { topic, actions, file: inline("a.log", "a") });
    expect(await ntfy.history(topic)).toMatchObject([{ actions }]);
    expect(server.questions).toEqual([expect.stringContaining("door.example")]);
    expect(server.questions[0] + sent.text).not.toContain("door-key");
  });

  test("a server that stores no files says so", async () => {
    const server = await open("2.x", { NTFY_BASE_URL: bare.url });
    expect((await server.call(PUBLISH, { topic: "a", file: inline("a.log", "a") })).text).toContain("stores no files");
  });
});
