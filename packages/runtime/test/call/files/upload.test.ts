import { randomBytes } from "node:crypto";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { measureFile } from "../../../src/call/request/files.ts";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { tool } from "../../../src/contract/define.ts";
import { file } from "../../../src/contract/schemas.ts";
import { getToolMode } from "../../../src/tool-modes/index.ts";
import { operation, serve } from "../../support/api.ts";
import { serveWithFolder } from "../../support/folder.ts";
import { useSandbox } from "../../support/scripts.ts";

useSandbox();

const MULTIPART = { format: "multipart", contentType: "multipart/form-data" };
const BYTES = randomBytes(200_000);
const ASKING = { API_CONFIRM: "auto", API_SCRIPTS: "true" };

const sending = (body, schema, rest) =>
  operation({ method: "POST", body, arguments: { body: ["body"] }, input: z.object({ body: schema }), ...rest });
const raw = (rest, limits) => sending({ format: "bytes", contentType: "*/*" }, file(limits), rest);
const readForm = ({ body, headers }) => new Response(body, { headers }).formData();

test("a raw body is the file's bytes, with its length and type", async () => {
  const { call, put, requests, dir } = await serveWithFolder(raw());
  put("a.png", BYTES);
  const spellings = [{ path: "a.png" }, { path: join(dir, "a.png") }, '{"path":"./a.png"}'];
  for (const body of [...spellings, { path: "a.png", filename: "", content_base64: null }]) await call({ body });
  expect(requests.map(({ body }) => body.equals(BYTES))).toEqual([true, true, true, true]);
  expect(requests[0].headers).toMatchObject({ "content-length": "200000", "content-type": "image/png" });
});

test("paths, inline files and fields share one multipart body", async () => {
  const withoutFiles = { contentType: "application/json", fields: ["title", "files"] };
  const schema = z.object({ title: z.string(), files: z.array(file()) });
  const { call, put, requests } = await serveWithFolder(sending({ ...MULTIPART, withoutFiles }, schema));
  put("a.bin", BYTES);
  put("empty", "");
  const files = [{ path: "a.bin", filename: "é.bin" }, { path: "empty" }, { filename: "c", content_base64: "aGk=" }];
  await call({ body: { title: "T", files } });
  const form = await readForm(requests[0]);
  const sent = form.getAll("files");
  expect([form.get("title"), ...sent.map(({ name, size }) => `${name} ${size}`)]).toEqual([
    "T",
    "é.bin 200000",
    "empty 0",
    "c 2",
  ]);
  expect(BYTES.equals(await sent[0].bytes())).toBe(true);
});

test("a multipart body that the document leaves open takes paths too", async () => {
  const { call, put, requests } = await serveWithFolder(sending(MULTIPART, z.record(z.string(), z.unknown())));
  put("a.txt", "hello");
  await call({ body: { upload: { path: "a.txt" }, meta: { path: "/docs", mode: "add" } } });
  const form = await readForm(requests[0]);
  expect([await form.get("upload").text(), form.get("meta")]).toEqual(["hello", '{"path":"/docs","mode":"add"}']);
});

test("nothing outside the folder is read", async () => {
  const { call, requests, dir, outside } = await serveWithFolder(raw());
  symlinkSync(outside, join(dir, "folder"));
  symlinkSync(join(outside, "private.txt"), join(dir, "link"));
  for (const path of ["../outside/private.txt", join(outside, "private.txt"), "folder/private.txt", "link", "../no"]) {
    expect((await call({ body: { path } })).text).toMatch(/^\[forbidden\] Nothing was sent.*outside the folder/);
  }
  expect(requests).toEqual([]);
});

test.each([
  [{ path: "none" }, {}, /"none" does not exist/],
  [{ path: "." }, {}, /names a folder/],
  [{ path: "a" }, { API_MAX_FILE_BYTES: "4" }, /API_MAX_FILE_BYTES/],
  [{ path: "a" }, {}, /more than 5 bytes/],
  [{ path: "a", filename: "a", content_base64: "aGk=" }, {}, /give one of the two/],
  [{ path: "a" }, { API_FILES_DIR: "" }, /sets API_FILES_DIR/],
])("%j is refused with %j", async (body, env, message) => {
  const { call, put, requests } = await serveWithFolder(raw({}, { maxBytes: 5 }), { env });
  put("a", "123456");
  expect([(await call({ body })).text, requests]).toEqual([expect.stringMatching(message), []]);
});

test("the question shows path and size, and its answer holds for no other content", async () => {
  const { call, put, requests } = await serveWithFolder(raw({ danger: "destructive" }), { env: ASKING });
  put("a.txt", "one");
  const shown = 'Body: {"path":"a.txt","filename":"a.txt","bytes":3}';
  expect((await call({ body: { path: "a.txt" } })).text).toContain(shown);
  const ask = vi.fn(async () => {
    put("a.txt", "other");
    return "yes";
  });
  const { text } = await call({ body: { path: "a.txt" }, confirm: true }, { ask });
  expect(ask.mock.calls[0][0].request).toContain(shown);
  expect([text, requests]).toEqual([expect.stringMatching(/Nothing was sent.*changed/), []]);
});

test("a script asks again about a file that was replaced after the approval", async () => {
  const tools = [raw({ danger: "destructive" }), operation({ name: "get" })];
  const { service, put, requests } = await serveWithFolder(tools, { env: ASKING });
  const ask = vi.fn(async () => "no");
  ask.mockImplementationOnce(async () => {
    put("a.txt", "other");
    return "yes";
  });
  const mode = await getToolMode(service, LOCAL_CALLER);
  const code = 'await files.write("a.txt", "one"); await api.op({ body: { path: "a.txt" } });';
  await mode.call("run_script", { code, confirm: true }, { caller: LOCAL_CALLER, ask });
  expect(ask.mock.calls.map(([{ request }]) => /"bytes":(\d)/.exec(request.join())[1])).toEqual(["3", "5"]);
  expect(requests).toEqual([]);
});

test("hand-written code can read a small file, and pass on a large one", async () => {
  const upload = raw();
  const mine = tool({ name: "mine", danger: "write", input: z.object({ file: file(), look: z.boolean().optional() }) })(
    {
      async run({ file: given, look }, context) {
        if (look) return atob(given.content_base64);
        await context.call(upload, { body: given });
        return measureFile(given);
      },
    },
  );
  const { call, put, requests } = await serveWithFolder(mine, { env: { API_MAX_RESPONSE_BYTES: "1000" } });
  put("small", "hello");
  put("large", BYTES);
  expect((await call({ file: { path: "small" }, look: true })).text).toBe("hello");
  expect((await call({ file: { path: "large" }, look: true })).outcome).toBe("too-large");
  expect((await call({ file: { path: "large" } })).data).toBe(200_000);
  expect(requests[0].body.equals(BYTES)).toBe(true);
});

test("tools list path and _save only where there is a folder", async () => {
  const body = { type: "object", properties: { filename: {}, content_base64: {} }, required: ["filename"] };
  const listed = raw({ listed: { inputSchema: { type: "object", properties: { body } } } });
  const readSchema = ({ service }) => service.tools(LOCAL_CALLER)[0].inputSchema.properties;
  expect(readSchema(await serve(listed))).toEqual({ body });
  const offered = readSchema(await serveWithFolder(listed));
  expect(offered).toMatchObject({ body: { properties: { path: { type: "string" } } }, _save: { type: "string" } });
  expect(offered.body.required).toBeUndefined();
});
