import { expect, it } from "vitest";
import { LIMITS } from "../../src/script/limits.ts";
import { advanceClock, DEFAULT_LIMITS, findHandle, serveBooks, useSandbox } from "../support/scripts.ts";

useSandbox();

it.each([
  ["await new Promise(() => {})", /never settles/],
  ["const a = []; for (;;) a.push(new Uint8Array(1e7))", /ran out of memory/],
  ["const a = []; for (;;) a.push({ n: a.length })", /ran out of memory/],
  ["let s = 'x'; for (;;) s += s", /ran out of memory/],
  ["const f = () => f() + 1; f()", /overflowed its stack/],
  ["return JSON.parse('['.repeat(1e5))", /overflowed its stack/],
  ["let a = []; for (let i = 0; i < 1e5; i++) a = [a]; return a", /overflowed its stack/],
  ["await Promise.all(Array.from({ length: 10_001 }, () => api.get_big()))", /more than 10000 calls/],
  ["return 'x'.repeat(9 * 2 ** 20)", /more than 8 MiB/],
  [`//${"x".repeat(100_000)}`, /^\[invalid\].*code/s],
])("ends script %#, says why, and runs the next", async (code, expected) => {
  const { read, requests } = await serveBooks();
  expect((await read(code)).text).toMatch(expected);
  expect([(await read("return 1")).data, requests]).toEqual([1, []]);
});

it.each([
  "for (;;) {}",
  "for (;;) 'x'.repeat(1e6).indexOf('y')",
  "/(a+)+$/.test('a'.repeat(99) + 'b')",
  "for (;;) await null",
])("ends %j at the limit of CPU time, and keeps the record of its writes", async (code) => {
  const { call } = await serveBooks();
  LIMITS.cpuMs = 1000;
  const { text } = await call("run_script", { code: `await api.make_key(); ${code}` });
  expect(text).toMatch(/CPU time.*Writes done: 1.*minted-secret/s);
});

it("ends a busy script as soon as it is cancelled", async () => {
  const { read } = await serveBooks();
  LIMITS.cpuMs = 600_000;
  expect((await read("for (;;) {}", { signal: AbortSignal.timeout(500) })).text).toMatch(/was cancelled/);
});

it("keeps the result and the log within the budget", async () => {
  const { read } = await serveBooks({ API_MAX_RESULT_BYTES: "2000" });
  const { text } = await read("for (let i = 0; i < 5000; i++) console.log('line', i); return Array(5000).fill('abc')");
  expect(Buffer.byteLength(text)).toBeLessThanOrEqual(2000);
  expect(text).toContain("line 4999");
});

it("limits the paused scripts of each caller, and their age", async () => {
  const { call, read } = await serveBooks();
  Object.assign(LIMITS, { pauseAfterMs: 0, pausedPerCaller: 2 });
  const code = "await sleep(100); return 1";
  const [first, second] = [findHandle((await read(code)).text), findHandle((await read(code)).text)];
  expect((await read(code)).text).toMatch(/^\[rate-limit\].*2 paused scripts/);
  expect((await read(code, { caller: { id: "other" } })).text).toMatch(/^\[paused\]/);

  LIMITS.pauseAfterMs = DEFAULT_LIMITS.pauseAfterMs;
  expect((await call("run_read_script", { resume: first })).data).toBe(1);
  advanceClock(LIMITS.pausedMs + 1000);
  expect((await call("run_read_script", { resume: second })).outcome).toBe("not-found");
});
