import { expect, it, vi } from "vitest";
import * as z from "zod";
import { tool } from "../../src/contract/define.ts";
import { LIMITS } from "../../src/script/limits.ts";
import { operation } from "../support/api.ts";
import {
  advanceClock,
  BIG_REPLY,
  DEFAULT_LIMITS,
  DELETE_ALL,
  findHandle,
  serveBooks,
  useSandbox,
} from "../support/scripts.ts";

useSandbox();

it("runs TypeScript over every page, and keeps an int64", async () => {
  const { call } = await serveBooks();
  const code = "let sum: number = 0; for await (const b of api.list_books.items()) sum += b.id;";
  const { text } = await call("run_read_script", { code: `${code} return [sum, (await api.get_big()).n];` });
  expect(text).toBe("[325,9007199254740993]");
});

it("keeps a decimal's digits until the script changes it", async () => {
  const { call } = await serveBooks();
  const code =
    "const a = await api.get_big(), b = await api.get_big(); b.d = Math.ceil(b.d); return [a, b, typeof a.d];";
  expect((await call("run_read_script", { code })).text).toBe(
    `[${BIG_REPLY.body},{"n":9007199254740993,"d":1},"number"]`,
  );
});

it("gives no header that is named like a secret", async () => {
  const { call } = await serveBooks();
  const { data } = await call("run_read_script", { code: "return (await api.get_big.response()).headers" });
  expect(data["x-next-token"]).toBe("t");
  expect(data).not.toHaveProperty("x-auth-token");
});

it("gives a reply's status and headers", async () => {
  const { call } = await serveBooks();
  const { data } = await call("run_read_script", { code: "return api.list_books.response({ offset: 24 })" });
  expect(data).toMatchObject({ status: 200, headers: { "content-type": "application/json" }, data: [{ id: 25 }] });
});

it("previews a whole loop without confirm", async () => {
  const { call, count } = await serveBooks();
  expect((await call("run_script", { code: DELETE_ALL })).text).toMatch(/^\[preview\].*25 × delete_book/s);
  expect(count("DELETE")).toBe(0);
});

it("asks once for a loop, past the rate limit, and sends no write twice", async () => {
  const { call, count } = await serveBooks({ API_PER_MINUTE: "8" });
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
  const { call, count } = await serveBooks();
  const code = "const r = await api.delete_book({ id: 1 }); if (r === null) await api.delete_book({ id: 2 });";
  const ask = vi.fn().mockResolvedValueOnce("yes").mockResolvedValueOnce("no");
  const { text } = await call("run_script", { code, confirm: true }, { ask });
  expect(text).toMatch(/^\[declined\].*Writes done: 1 × delete_book: DELETE \/books\/1\./s);
  expect(count("DELETE")).toBe(1);
});

it("names a write whose outcome is unknown", async () => {
  const { call } = await serveBooks();
  const { text } = await call("run_script", { code: "await api.delete_book({ id: 500 })", confirm: true });
  expect(text).toMatch(/unknown outcome.*DELETE \/books\/500/);
});

it("pauses with a handle that works once, for its caller", async () => {
  const { call, count } = await serveBooks();
  LIMITS.pauseAfterMs = 1500;
  const { text } = await call("run_script", { code: "await api.make_key(); await sleep(2500); return 7" });
  const resume = findHandle(text);
  LIMITS.pauseAfterMs = DEFAULT_LIMITS.pauseAfterMs;
  expect((await call("run_script", { resume }, { caller: { id: "other" } })).outcome).toBe("not-found");
  expect((await call("run_script", { resume })).data).toBe(7);
  expect((await call("run_script", { resume })).outcome).toBe("not-found");
  expect(count("POST")).toBe(1);
});

const byId = { path: "/books/{id}", arguments: { id: ["path", "id"] } };
const getBook = operation({ name: "get_book", ...byId });
const burnBook = operation({
  name: "burn_book",
  method: "DELETE",
  danger: "destructive",
  target: { from: async () => ({ default: getBook }), name: [["title"]] },
  ...byId,
});

it("lets a script catch a missing target, about which nobody is asked", async () => {
  const { call, count } = await serveBooks({}, [burnBook]);
  const ask = vi.fn(async () => "yes");
  const code =
    "try { await api.burn_book({ id: 404 }) } catch (e) { await api.delete_book({ id: 1 }); return e.reason }";
  expect((await call("run_script", { code, confirm: true }, { ask })).data).toBe("not-found");
  expect([ask.mock.calls.length, count("DELETE")]).toEqual([1, 1]);
  const { text } = await call("run_script", { code: "\nawait api.burn_book({ id: 404 })", confirm: true }, { ask });
  expect(text).toMatch(/^\[not-found\].*line 2.*No write was done/s);
});

it("asks once for hand-written tools, which act on what was shown", async () => {
  const burnUpTo = tool({ name: "burn_up_to", danger: "destructive", input: z.object({ last: z.number() }) })({
    select: async ({ last }) => ({ action: "Burn books", targets: [{ id: last - 1 }, { id: last }] }),
    async run(_, { call, selected }) {
      for (const id of selected) await call(burnBook, { path: { id } });
      return { burnt: selected };
    },
  });
  const { call, count } = await serveBooks({ API_PER_MINUTE: "1" }, [burnUpTo]);
  const ask = vi.fn(async () => "yes");
  const code =
    "const all = []; for (const last of [2, 4, 500]) all.push(await api.burn_up_to({ last }).catch((e) => e.reason)); return all";
  const { data, text } = await call("run_script", { code, confirm: true }, { ask });
  expect(data).toEqual([{ burnt: [1, 2] }, { burnt: [3, 4] }, "server"]);
  expect(text).toMatch(/Writes done: 2 × burn_up_to.*unknown outcome.*failed after 1 accepted/s);
  expect([ask.mock.calls.length, count("DELETE")]).toEqual([1, 6]);
});

it("waits for the rate limit, and pauses rather than fail", async () => {
  const { call, count } = await serveBooks({ API_PER_MINUTE: "2" });
  LIMITS.pauseAfterMs = 1500;
  const { text } = await call("run_script", { code: "for (let i = 0; i < 3; i++) await api.make_key(); return 3" });
  expect(text).toMatch(/^\[paused\].*Writes done: 2 × make_key/s);
  expect(text).not.toMatch(/unknown|failed/);

  LIMITS.pauseAfterMs = DEFAULT_LIMITS.pauseAfterMs;
  advanceClock(60_000);
  expect((await call("run_script", { resume: findHandle(text) })).data).toBe(3);
  expect(count("POST")).toBe(3);
});

it("tells a cancelled call its writes, and its repeat too, which sends none again", async () => {
  const { call, count } = await serveBooks();
  const cancel = new AbortController();
  const args = { code: "await api.make_key(); await sleep(1500); return 1" };
  const cancelled = call("run_script", args, { signal: cancel.signal });
  await vi.waitFor(() => expect(count("POST")).toBe(1), { timeout: 20_000 });
  cancel.abort();
  expect((await cancelled).text).toMatch(/cancelled.*Writes done: 1 × make_key/s);
  expect((await call("run_script", args)).text).toMatch(/cancelled earlier.*Writes done: 1.*minted-secret/s);
  expect(count("POST")).toBe(1);
  expect((await call("run_script", args)).data).toBe(1);
});
