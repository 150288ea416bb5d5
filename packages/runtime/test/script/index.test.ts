import { afterEach, beforeAll, expect, it, vi } from "vitest";
import { packWorker } from "../../../generator/scripts/pack-worker.mjs";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { LIMITS } from "../../src/script/limits.ts";
import { getToolMode } from "../../src/tool-modes/index.ts";
import { operation, serve } from "../support/api.ts";

const DEFAULT_LIMITS = { ...LIMITS };
beforeAll(async () => vi.stubGlobal("PACKED_WORKER", JSON.stringify((await packWorker()).packed)));
afterEach(() => Object.assign(LIMITS, DEFAULT_LIMITS));

const TOOLS = [
  operation({
    name: "list_books",
    path: "/books",
    arguments: { offset: ["query", "offset"], limit: ["query", "limit"] },
    paging: { by: "offset", arg: "offset", size: "limit" },
  }),
  operation({ name: "get_big", path: "/big" }),
  operation({ name: "make_key", method: "POST", path: "/keys", danger: "routine", reveal: [["token"]] }),
  operation({
    name: "delete_book",
    method: "DELETE",
    path: "/books/{id}",
    danger: "destructive",
    arguments: { id: ["path", "id"] },
  }),
];
const DELETE_ALL = "for await (const { id } of api.list_books.items()) await api.delete_book({ id });";

/** 25 books, in pages of at most 10. */
async function start(env = {}) {
  let books = Array.from({ length: 25 }, (_, index) => ({ id: index + 1 }));
  function answer({ method, url }) {
    const { pathname, searchParams } = new URL(url, "http://api.invalid");
    if (pathname === "/big") return { headers: { "content-type": "application/json" }, body: '{"n":9007199254740993}' };
    if (pathname === "/keys") return { json: { token: "minted-secret" } };
    if (pathname === "/books/500") return { status: 500 };
    if (method === "GET") return { json: books.slice(Number(searchParams.get("offset"))).slice(0, 10) };
    books = books.filter(({ id }) => pathname !== `/books/${id}`);
    return { status: 204 };
  }
  const { service, requests } = await serve(TOOLS, {
    answer,
    env: { API_SCRIPTS: "true", API_CONFIRM: "auto", ...env },
  });
  const mode = await getToolMode(service, LOCAL_CALLER);
  async function call(name, args, options) {
    const result = await mode.call(name, args, { caller: LOCAL_CALLER, ...options });
    return { ...result, text: result.content.map(({ text }) => text).join("\n") };
  }
  return { call, count: (method) => requests.filter((request) => request.method === method).length };
}

it("runs TypeScript over every page, and keeps an int64", async () => {
  const { call } = await start();
  const code = "let sum: number = 0; for await (const b of api.list_books.items()) sum += b.id;";
  const { text } = await call("run_read_script", { code: `${code} return [sum, (await api.get_big()).n];` });
  expect(text).toBe("[325,9007199254740993]");
});

it("gives a reply's status and headers", async () => {
  const { call } = await start();
  const { data } = await call("run_read_script", { code: "return api.list_books.response({ offset: 24 })" });
  expect(data).toMatchObject({ status: 200, headers: { "content-type": "application/json" }, data: [{ id: 25 }] });
});

it.each([
  ["\nawait api.list_book();", /line 2.*Did you mean api.list_books/s],
  ["\n\nnull.x", /line 3.*TypeError/s],
  ["\nconst = 1", /line 2.*SyntaxError/s],
  ["await api.make_key()", /\[forbidden\].*needs run_script/s],
  ["return fetch", /fetch is not defined/],
  ["await new Promise(() => {})", /never settles/],
  ["const a = []; for (;;) a.push(new Uint8Array(1e7))", /out of memory/],
  ["const f = () => f() + 1; f()", /stack/],
])("explains %j", async (code, expected) => {
  const { call, count } = await start();
  expect((await call("run_read_script", { code })).text).toMatch(expected);
  expect(count("POST")).toBe(0);
});

it("ends an endless loop, and runs the next script", async () => {
  const { call } = await start();
  LIMITS.cpuMs = 300;
  expect((await call("run_read_script", { code: "for (;;) 'x'.repeat(1e6).indexOf('y')" })).text).toMatch(/CPU time/);
  LIMITS.cpuMs = DEFAULT_LIMITS.cpuMs;
  expect((await call("run_read_script", { code: "return 1" })).data).toBe(1);
});

it("previews a whole loop without confirm", async () => {
  const { call, count } = await start();
  expect((await call("run_script", { code: DELETE_ALL })).text).toMatch(/^\[preview\].*25 × delete_book/s);
  expect(count("DELETE")).toBe(0);
});

it("asks once for a loop, past the rate limit, and sends no write twice", async () => {
  const { call, count } = await start({ API_PER_MINUTE: "8" });
  const args = { code: `await api.make_key(); ${DELETE_ALL}`, confirm: true };
  const later = vi.fn(async () => "later");
  await call("run_script", args, { ask: later });
  expect(later.mock.calls[0][0].title).toMatch(/25 changes/);
  expect(count("DELETE")).toBe(0);

  const yes = vi.fn(async () => "yes");
  const { text } = await call("run_script", args, { ask: yes, isRetry: true });
  expect(text).toContain("DELETE /books/{1-25}");
  expect(text).toContain("minted-secret");
  expect(yes).toHaveBeenCalledOnce();
  expect((await call("run_script", args, { ask: yes, isRetry: true })).outcome).toBe("declined");
  expect([count("POST"), count("DELETE")]).toEqual([1, 25]);
});

it("asks again for a write that depends on a reply, and reports a refusal", async () => {
  const { call, count } = await start();
  const code = "const r = await api.delete_book({ id: 1 }); if (r === null) await api.delete_book({ id: 2 });";
  const ask = vi.fn().mockResolvedValueOnce("yes").mockResolvedValueOnce("no");
  const { text } = await call("run_script", { code, confirm: true }, { ask });
  expect(text).toMatch(/^\[declined\].*Writes done: 1 × delete_book: DELETE \/books\/1\./s);
  expect(count("DELETE")).toBe(1);
});

it("names a write whose outcome is unknown", async () => {
  const { call } = await start();
  const { text } = await call("run_script", { code: "await api.delete_book({ id: 500 })", confirm: true });
  expect(text).toMatch(/unknown outcome.*DELETE \/books\/500/);
});

it("pauses with a handle that works once, for its caller", async () => {
  const { call, count } = await start();
  LIMITS.pauseAfterMs = 1500;
  const { text } = await call("run_script", { code: "await api.make_key(); await sleep(2500); return 7" });
  const resume = /"resume":"(\w+)"/.exec(text)[1];
  LIMITS.pauseAfterMs = DEFAULT_LIMITS.pauseAfterMs;
  expect((await call("run_script", { resume }, { caller: { id: "other" } })).outcome).toBe("not-found");
  expect((await call("run_script", { resume })).data).toBe(7);
  expect((await call("run_script", { resume })).outcome).toBe("not-found");
  expect(count("POST")).toBe(1);
});
