import { randomBytes } from "node:crypto";
import { readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { tool } from "../../../src/contract/define.ts";
import { getToolMode } from "../../../src/tool-modes/index.ts";
import { operation } from "../../support/api.ts";
import { serveWithFolder } from "../../support/folder.ts";
import { useSandbox } from "../../support/scripts.ts";

useSandbox();

const BYTES = randomBytes(300_000);
const ZIP = { "content-type": "application/zip", "content-disposition": 'attachment; filename="../report.zip"' };
const STREAMED = { API_MAX_RESPONSE_BYTES: "1000" };
const SECRET = "configured-secret-value";
const extension = { setup: () => ({ secrets: [SECRET] }) };
const zip = () => ({ headers: ZIP, body: BYTES });

describe.each([
  ["held", {}],
  ["streamed", STREAMED],
])("a reply that is %s", (_, env) => {
  test.each([
    ["chunked", zip],
    ["of known length", () => ({ headers: { ...ZIP, "content-length": BYTES.length }, body: BYTES })],
    ["compressed", () => ({ headers: { ...ZIP, "content-encoding": "gzip" }, body: gzipSync(BYTES) })],
  ])("and %s is saved intact", async (_, answer) => {
    const { call, read, list } = await serveWithFolder(operation(), { answer, env });
    const { data } = await call({ _save: "out/a.zip" });
    expect(data).toEqual({ path: "out/a.zip", bytes: 300_000, type: "application/zip", filename: "report.zip" });
    expect([read("out/a.zip").equals(BYTES), list()]).toEqual([true, ["out", "out/a.zip"]]);
  });

  const rows = Array.from({ length: 4000 }, (_, id) => ({ id, token: `hidden-${id}`, note: `é ${SECRET} end` }));
  const csv = `id,token,note\n${rows.map((row) => `${Object.values(row)}\n`).join("")}`;
  test.each([
    ["application/json", JSON.stringify(rows)],
    ["application/x-ndjson", rows.map((row) => `${JSON.stringify(row)}\n`).join("")],
    ["text/csv", csv],
    ["application/octet-stream", csv],
  ])("as %s loses its secrets and nothing else", async (type, body) => {
    const answer = () => ({ headers: { "content-type": type }, body });
    const { call, read } = await serveWithFolder(operation(), {
      answer,
      env,
      extension,
      api: { secretFields: ["token"] },
    });
    await call({ _save: "a" });
    expect(String(read("a")) === body.replaceAll(SECRET, "[redacted]").replace(/hidden-\d+/g, "[redacted]")).toBe(true);
  });

  test("and breaks off leaves no file", async () => {
    const answer = (_, response) => {
      response.writeHead(200, ZIP).write(BYTES, () => response.destroy());
    };
    const { call, list } = await serveWithFolder(operation(), { answer, env });
    expect([(await call({ _save: "out/a.zip" })).outcome, list()]).toEqual(["network", []]);
  });

  test("and over the cap leaves no file", async () => {
    const { call, list } = await serveWithFolder(operation(), {
      answer: zip,
      env: { ...env, API_MAX_FILE_BYTES: "200000" },
    });
    expect([(await call({ _save: "a" })).text, list()]).toEqual([expect.stringContaining("API_MAX_FILE_BYTES"), []]);
  });

  test("may take longer than the timeout while it keeps arriving", async () => {
    async function answer(_, response) {
      response.writeHead(200, ZIP);
      for (let count = 0; count < 12; count++) {
        response.write(Buffer.alloc(2000));
        await sleep(60);
      }
      response.end();
    }
    const { call } = await serveWithFolder(operation(), { answer, env: { ...env, API_TIMEOUT_MS: "500" } });
    expect((await call({ _save: "a" })).data).toMatchObject({ bytes: 24_000 });
  });
});

test("nothing is overwritten or written outside, and no such request is sent", async () => {
  const { call, put, read, requests, dir, outside } = await serveWithFolder(operation({ method: "POST" }));
  put("taken", "mine");
  symlinkSync(outside, join(dir, "folder"));
  symlinkSync(join(outside, "new"), join(dir, "dangling"));
  for (const _save of [
    "taken",
    "taken/a",
    "../outside/a",
    join(outside, "a"),
    "folder/a",
    "folder/b/c",
    "dangling",
    7,
  ]) {
    expect((await call({ _save })).text).toMatch(/^\[(invalid|forbidden)\] Nothing was sent/);
  }
  expect([String(read("taken")), readdirSync(outside), requests]).toEqual(["mine", ["private.txt"], []]);
});

test("of two saves under one name, one wins", async () => {
  const { call, list } = await serveWithFolder(operation(), { answer: zip });
  const results = await Promise.all([call({ _save: "a" }), call({ _save: "a" })]);
  expect([results.map(({ outcome }) => outcome).sort(), list()]).toEqual([["invalid", "ok"], ["a"]]);
});

test("a refusal or a preview leaves no file", async () => {
  const { call, list } = await serveWithFolder([operation(), operation({ name: "post", method: "POST" })], {
    answer: () => ({ status: 404 }),
    env: { API_CONFIRM: "auto" },
  });
  expect((await call({ _save: "a" })).outcome).toBe("not-found");
  expect((await call({ _save: "a" }, { tool: "post" })).text).toContain('Reply saved to: "a"');
  expect(list()).toEqual([]);
});

test("a write whose reply cannot be saved is still a success", async () => {
  const env = { ...STREAMED, API_MAX_FILE_BYTES: "5000" };
  const { call, list } = await serveWithFolder(operation({ method: "POST" }), { answer: zip, env });
  const { outcome, note } = await call({ _save: "a" });
  expect([outcome, note, list()]).toEqual(["ok", expect.stringContaining("do not send it again"), []]);
});

test("a minted secret goes to the result and not to the file", async () => {
  const mint = operation({ method: "POST", reveal: [["token"]] });
  const { call, read } = await serveWithFolder(mint, { answer: () => ({ json: { token: "minted-secret" } }) });
  expect((await call({ _save: "a" })).note).toContain("minted-secret");
  expect(String(read("a"))).toBe('{"token":"[redacted]"}');
});

test("hosted callers do not share files", async () => {
  const { call, list } = await serveWithFolder(operation());
  const save = async (id, _save) => (await call({ _save }, { caller: { id } })).outcome;
  expect([await save("ann", "a"), await save("Ann", "a"), await save("ann", "a")]).toEqual(["ok", "ok", "invalid"]);
  expect(await save("bob", `../../${list()[1]}/b`)).toBe("forbidden");
});

test.each([
  [{}, /file of 1200000 bytes.*call again with "_save": "report.zip"/],
  [STREAMED, /call again with "_save": "report.zip"/],
  [{ API_FILES_DIR: "" }, /must set API_FILES_DIR/],
])("with %j, a large binary reply says how to save it", async (env, advice) => {
  const answer = () => ({ headers: ZIP, body: randomBytes(1_200_000) });
  const { call } = await serveWithFolder(operation(), { answer, env });
  expect(await call()).toMatchObject({ outcome: "too-large", text: expect.stringMatching(advice) });
});

test("an API's own _save is sent to it", async () => {
  const { call, requests, list } = await serveWithFolder(operation({ arguments: { _save: ["query", "_save"] } }));
  await call({ _save: "1" });
  expect([requests[0].url, list()]).toEqual(["/items?_save=1", []]);
});

const get = operation({ name: "get" });
const custom = (run) => tool({ name: "mine", danger: "read", input: z.object({}) })({ run });

test("_save takes what a hand-written tool returns", async () => {
  const mine = custom(async (_, context) => ({ ...(await context.call(get, {})).data, note: SECRET }));
  const { call, read } = await serveWithFolder(mine, { answer: () => ({ json: { n: 1 } }), extension });
  expect((await call({ _save: "a.json" })).data).toEqual({ path: "a.json", bytes: 27, type: "application/json" });
  expect(String(read("a.json"))).toBe('{"n":1,"note":"[redacted]"}');
});

test("a script that runs ahead saves each file once", async () => {
  const remove = operation({ name: "remove", method: "DELETE", danger: "destructive" });
  const tools = [custom((_, context) => context.save(get, {}, "b.zip")), get, remove];
  const env = { ...STREAMED, API_CONFIRM: "auto", API_SCRIPTS: "true" };
  const answer = ({ method }) => (method === "GET" ? zip() : { status: 204 });
  const { service, read } = await serveWithFolder(tools, { answer, env });
  const mode = await getToolMode(service, LOCAL_CALLER);
  const code = 'await api.remove(); return [(await api.get({ _save: "a.zip" })).path, (await api.mine()).path];';
  const { data } = await mode.call(
    "run_script",
    { code, confirm: true },
    { caller: LOCAL_CALLER, ask: async () => "yes" },
  );
  expect([data, read("b.zip").equals(BYTES)]).toEqual([["a.zip", "b.zip"], true]);
});
