import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { agree, type ConnectOptions, connect, decline, SDKS, type Sdk } from "../support/clients.ts";
import { mock } from "../support/mock.ts";
import { opmint } from "../support/opmint.ts";

const FIXTURE = join(import.meta.dirname, "notes");
const KEY = "the-notes-key";
const WRITES = { NOTES_ALLOW_WRITES: "true" };
const EMPTY = { folder: "old", confirm: true };
const EMPTIED = ["GET /notes?folder=old", "DELETE /notes/1", "DELETE /notes/2"];

const dir = mkdtempSync(join(tmpdir(), "notes-mcp-"));
const bin = join(dir, "dist/main.js");

beforeAll(async () => {
  await opmint(dir, "init", join(FIXTURE, "notes.openapi.yaml"), "--name", "notes", "--out", ".", "--no-build");
  cpSync(FIXTURE, dir, { recursive: true });
  await opmint(dir, "gen");
  await opmint(dir, "build", ".", "--typecheck");
});
afterAll(() => rmSync(dir, { recursive: true }));

/** The API of the fixture. It wants its key, and leaks that and a note's token. */
async function notesApi() {
  const note = (id = "") => ({ id, text: id === "long" ? "word ".repeat(9999) : `See ${KEY}`, share_token: "s3cr3t" });
  const { url, requests } = await mock(({ method, url = "", headers }, response) => {
    if (headers["x-key"] !== KEY) return response.writeHead(401).end();
    if (method === "DELETE") return response.writeHead(204).end();
    const reply = url.startsWith("/notes/") ? note(url.split("/")[2]) : [note("1"), note("2")];
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  return { env: { NOTES_URL: url, NOTES_KEY: KEY }, sent: () => requests.map(({ method, url }) => `${method} ${url}`) };
}

async function start(env: Record<string, string> = {}, options: ConnectOptions = {}, sdk: Sdk = "2.x") {
  const api = await notesApi();
  const server = await connect(sdk, { bin, env: { ...api.env, ...env } }, options);
  onTestFinished(() => server.close());
  return { ...server, sent: api.sent };
}

const REDACTED = { id: "1", text: "See [redacted]", share_token: "[redacted]" };

describe.each(SDKS)("through SDK %s", (sdk) => {
  test("an added tool asks once, and then makes its calls with the server's key", async () => {
    const server = await start(WRITES, { elicit: agree }, sdk);
    expect((await server.call("empty_folder", EMPTY)).json()).toEqual({ deleted: 2 });
    expect(server.questions).toEqual([expect.stringContaining('{"folder":"old"}')]);
    expect(server.sent()).toEqual(EMPTIED);
  });

  test("a replaced tool, a resource and a prompt are served, redacted", async () => {
    const { client, tools, call } = await start({}, {}, sdk);
    expect((await tools()).filter(({ name }) => name === "get_note")).toMatchObject([
      { description: expect.stringContaining("number of its words") },
    ]);
    expect((await call("get_note", { id: "1" })).json()).toEqual({ ...REDACTED, words: 2 });
    const { contents } = await client.readResource({ uri: "notes://old" });
    expect(JSON.parse(contents[0].text)[0]).toEqual(REDACTED);
    const { messages } = await client.getPrompt({ name: "tidy", arguments: { folder: "old" } });
    expect(messages[0].content.text).toBe("Summarise the notes in old, then call empty_folder.");
  });
});

test.each([
  ["writes are off", {}, "empty_folder", EMPTY, "[preview]"],
  ["confirm is missing", WRITES, "empty_folder", { folder: "old" }, "[preview]"],
  ["the person declines", WRITES, "empty_folder", EMPTY, "[declined]"],
  ["an argument is wrong", WRITES, "empty_folder", { ...EMPTY, folder: "" }, "[invalid]"],
  ["a path value would retarget", WRITES, "get_note", { id: ".." }, "[invalid]"],
  ["the code goes beyond its label", { ...WRITES, NOTES_CONFIRM: "off" }, "mislabelled", {}, "[internal]"],
])("nothing is sent when %s", async (_, env, tool, args, outcome) => {
  const server = await start(env, { elicit: decline });
  expect((await server.call(tool, args)).text.split(" ")[0]).toBe(outcome);
  expect(server.sent()).toEqual([]);
});

test("read-only hides a tool and the prompt that needs it", async () => {
  const { client, tools, call } = await start({ ...WRITES, NOTES_READ_ONLY: "true" });
  expect((await tools()).map(({ name }) => name)).not.toContain("empty_folder");
  expect((await call("empty_folder", EMPTY)).text).toMatch(/^\[forbidden\]/);
  expect((await client.listPrompts()).prompts).toEqual([]);
});

test("the result budget and the rate limit hold", async () => {
  const server = await start({ NOTES_MAX_RESULT_BYTES: "2000", NOTES_PER_MINUTE: "1" });
  const { text } = await server.call("get_note", { id: "long" });
  expect(text).toContain("word word");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000);
  expect((await server.call("get_note", { id: "1" })).text).toMatch(/^\[rate-limit\]/);
  expect(server.sent()).toHaveLength(1);
});

test.each([
  ["grouped", "notes", "action"],
  ["single", "notes", "action"],
  ["search", "call_destructive_tool", "name"],
])("%s mode offers the tools behind the same gate", async (NOTES_TOOL_MODE, tool, key) => {
  const server = await start({ ...WRITES, NOTES_TOOL_MODE }, { elicit: agree });
  const offer =
    NOTES_TOOL_MODE === "search"
      ? await server.call("search_tools", { query: "empty a folder" })
      : await server.tools();
  expect(JSON.stringify(offer)).toContain("empty_folder");
  expect((await server.call(tool, { [key]: "empty_folder", folder: "old" })).text).toMatch(/^\[preview\]/);
  await server.call(tool, { [key]: "empty_folder", ...EMPTY });
  expect([server.questions.length, server.sent()]).toEqual([1, EMPTIED]);
  expect((await server.call(tool, { [key]: "get_note", id: "1" })).json()).toMatchObject({ words: 2 });
});

test("the command line runs the tools behind the same gate", async () => {
  const api = await notesApi();
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [bin, ...args], { env: { ...api.env, ...WRITES } }).catch((error) => error);
  expect((await run("tools")).stdout).toMatch(/empty.folder/);
  const preview = await run("empty-folder", "--folder", "old");
  expect(preview.stdout + preview.stderr).toContain("[preview]");
  await run("empty-folder", "--folder", "old", "--confirm");
  expect(api.sent()).toEqual(EMPTIED);
  expect(JSON.parse((await run("get-note", "--id", "1", "--json")).stdout)).toEqual({ ...REDACTED, words: 2 });
});

test("regeneration keeps the code, and a change that breaks it fails the type check", async () => {
  const copy = mkdtempSync(join(tmpdir(), "notes-next-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(dir, copy, { recursive: true });
  const spec = join(copy, "notes.openapi.yaml");
  writeFileSync(spec, readFileSync(spec, "utf8").replaceAll("text", "body").replace("name: folder", "name: dir"));
  await opmint(copy, "gen");
  for (const path of ["index.ts", "tools/empty_folder.ts", "tools/get_note.ts"]) {
    const [kept, written] = [copy, FIXTURE].map((root) => readFileSync(join(root, "src/custom", path), "utf8"));
    expect(kept).toBe(written);
  }
  const errors = await opmint(copy, "build", ".", "--typecheck").then(() => "", String);
  expect(errors).toMatch(/custom\/tools\/get_note\.ts.*'text'/);
  expect(errors).toMatch(/custom\/tools\/empty_folder\.ts.*'folder'/);
});
