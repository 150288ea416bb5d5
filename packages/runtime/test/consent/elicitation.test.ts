import { afterEach, expect, test, vi } from "vitest";
import { answering, host } from "../support/hosting.ts";

const ARGS = { id: 1, confirm: true };

afterEach(() => vi.useRealTimers());

async function asked(options) {
  const server = await host(options);
  const question = await server.round("burn_book", ARGS);
  expect(question.resultType).toBe("input_required");
  return { ...server, question, sent: server.upstream.requests };
}

test("a yes runs the call once, whatever the order of the arguments", async () => {
  const { round, question, sent } = await asked();
  expect((await round("burn_book", { confirm: true, id: 1 }, answering(question))).isError).toBeUndefined();
  expect((await round("burn_book", ARGS, answering(question))).text).toMatch(/^\[declined].*already used/);
  expect(sent).toHaveLength(1);
});

test("an answer without a question only brings the question", async () => {
  const { round, sent } = await asked();
  expect((await round("burn_book", ARGS, answering({}))).resultType).toBe("input_required");
  expect(sent).toEqual([]);
});

test("other arguments run nothing", async () => {
  const { round, question, sent } = await asked();
  expect((await round("burn_book", { ...ARGS, id: 2 }, answering(question))).text).toMatch(/^\[declined]/);
  expect(sent).toEqual([]);
});

test.each([
  ["made up", () => "yes"],
  ["altered", (state) => state.replace(/^v1\.../, "v1.AA")],
])("a state that is %s runs nothing", async (_, change) => {
  const { round, question, sent } = await asked();
  const answer = answering({ requestState: change(question.requestState) });
  expect((await round("burn_book", ARGS, answer)).text).toMatch(/^\[declined]/);
  expect(sent).toEqual([]);
});

test.each(["decline", "cancel"])("after %s the same question cannot be answered with a yes", async (action) => {
  const { round, question, sent } = await asked();
  expect((await round("burn_book", ARGS, answering(question, action))).text).toMatch(/did not agree/);
  expect((await round("burn_book", ARGS, answering(question))).text).toMatch(/already used/);
  expect(sent).toEqual([]);
});

test("a question expires after ten minutes", async () => {
  const { round, question, sent } = await asked();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 602_000 });
  expect((await round("burn_book", ARGS, answering(question))).text).toMatch(/^\[declined].*expired/);
  expect(sent).toEqual([]);
});

test("a process with the same key but no shared store refuses, so a restart allows no replay", async () => {
  const env = { API_MCP_CONSENT_KEY: "k".repeat(32) };
  const { question, upstream } = await asked({ env });
  const other = await host({ env: { ...env, API_URL: upstream.url } });
  expect((await other.round("burn_book", ARGS, answering(question))).text).toMatch(/^\[declined].*restarted/);
  expect(upstream.requests).toEqual([]);
});

test("the form has one required boolean that is not ticked", async () => {
  const { question } = await asked();
  const { properties, required } = question.inputRequests.consent.params.requestedSchema;
  expect([Object.keys(properties), required]).toEqual([["approve"], ["approve"]]);
  expect(properties.approve).toMatchObject({ type: "boolean", default: false });
});

test.each([
  [{}, /without setting approve/],
  [{ approve: "true" }, /without setting approve/],
  [{ other: true }, /without setting approve/],
  [{ approve: false }, /did not agree/],
])("an accepted form with %j runs nothing and spends the question", async (content, reason) => {
  const { round, question, sent } = await asked();
  const { text } = await round("burn_book", ARGS, answering(question, "accept", content));
  expect(text).toMatch(/^\[declined]/);
  expect(text).toMatch(reason);
  expect((await round("burn_book", ARGS, answering(question))).text).toMatch(/already used/);
  expect(sent).toEqual([]);
});

test("a retry with no answer asks again, and the two questions run the call once", async () => {
  const { round, question, sent } = await asked();
  const again = await round("burn_book", ARGS, { requestState: question.requestState });
  expect([again.resultType, sent]).toEqual(["input_required", []]);
  expect((await round("burn_book", ARGS, answering(again))).isError).toBeUndefined();
  expect((await round("burn_book", ARGS, answering(question))).text).toMatch(/already used/);
  expect(sent).toHaveLength(1);
});

test("a retry with no answer and an expired state gets a question that can be answered", async () => {
  const { round, question, sent } = await asked();
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 602_000 });
  const again = await round("burn_book", ARGS, { requestState: question.requestState, inputResponses: {} });
  await round("burn_book", ARGS, answering(again));
  expect(sent).toHaveLength(1);
});
