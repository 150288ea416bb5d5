import { expect, test, vi } from "vitest";
import * as z from "zod";
import { renderQuestion } from "../../src/consent/render.ts";
import { tool } from "../../src/contract/define.ts";
import { operation, serve } from "../support/api.ts";

const custom = (danger, code) => tool({ name: "mine", danger, input: z.strictObject({ n: z.int().optional() }) })(code);
const remove = operation({ name: "remove", method: "DELETE", danger: "destructive" });

test("hand-written code does not start before the gate, and its preview shows the planned request", async () => {
  const run = vi.fn((_, context) => context.call(remove, {}).then(() => "gone"));
  const { call } = await serve(custom("destructive", { run, plan: (_, context) => context.plan(remove, {}) }), {
    env: { API_CONFIRM: "auto" },
  });
  expect((await call()).text).toContain("Request: DELETE /items");
  expect(run).not.toHaveBeenCalled();
  expect((await call({ confirm: true })).text).toBe("gone");
});

test("a tool cannot call what is more dangerous than its own label", async () => {
  const { call, requests } = await serve(custom("write", { run: (_, context) => context.call(remove, {}) }));
  expect([(await call()).outcome, requests]).toEqual(["internal", []]);
});

test("a routine tool asks only when its code has a reason", async () => {
  const code = { run: () => "sent", ask: ({ n }) => (n ? "It phones someone." : undefined) };
  const { call } = await serve(custom("routine", code), { env: { API_CONFIRM: "auto", API_ALLOW_WRITES: "" } });
  const ask = vi.fn(async () => "no");
  const outcomes = [
    await call({}, { ask }),
    await call({ n: 1, confirm: true }, { ask: (question) => ask(renderQuestion(question)) }),
    await call({ n: 1 }),
    await call({ n: 1, confirm: true }),
  ];
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(["ok", "declined", "preview", "ok"]);
  expect(ask.mock.calls).toEqual([[expect.stringContaining("It phones someone.")]]);
});

test("its result is redacted, and its crash shows no detail", async () => {
  const run = ({ n }) => {
    if (n) throw new Error("ENOENT /srv/app/main.js");
    return { text: "extension-secret" };
  };
  const { call } = await serve(custom("read", { run }), {
    extension: { setup: () => ({ secrets: ["extension-secret"] }) },
  });
  expect((await call()).data).toEqual({ text: "[redacted]" });
  expect((await call({ n: "1" })).text).toMatch(/^\[internal\] [^/]*$/);
});

test("code that ignores its signal still ends at the deadline", async () => {
  const { call } = await serve(custom("read", { run: () => new Promise(() => {}) }));
  vi.useFakeTimers();
  const result = call();
  await vi.advanceTimersByTimeAsync(50_000).finally(vi.useRealTimers);
  expect((await result).outcome).toBe("timeout");
});

test("JSON lines stream past the size cap, across chunk borders", async () => {
  const run = async (_, context) => {
    let count = 0;
    await context.call(operation(), {}, { onItem: ({ text }) => (count += text === "é".repeat(20) ? 1 : 0) });
    return count;
  };
  const body = `${JSON.stringify({ text: "é".repeat(20) })}\n`.repeat(20_000);
  const { call } = await serve(custom("read", { run }), {
    answer: () => ({ body }),
    env: { API_MAX_RESPONSE_BYTES: "1000" },
  });
  expect((await call()).data).toBe(20_000);
});

test("a returned Blob is a file", async () => {
  const run = () => new Blob([Buffer.from([0, 255, 0])], { type: "image/png" });
  const { call } = await serve(custom("read", { run }));
  expect((await call()).content).toEqual([{ type: "image", mimeType: "image/png", data: "AP8A" }]);
});
