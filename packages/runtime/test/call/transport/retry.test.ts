import { expect, test, vi } from "vitest";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { send } from "../../../src/call/send.ts";
import { operation, serve } from "../../support/api.ts";

const read = operation();
const write = operation({ method: "POST" });
const env = { API_MAX_RETRIES: "2", API_TIMEOUT_MS: "1000" };
const FAULTS = {
  server: () => ({ status: 503 }),
  network: (_, response) => void response.destroy(),
  timeout: () => undefined,
};

test.each(Object.keys(FAULTS))("a read gets past a %s fault", async (fault) => {
  let count = 0;
  const { call } = await serve(read, { env, answer: (...both) => (count++ ? { json: 1 } : FAULTS[fault](...both)) });
  expect([(await call()).data, count]).toEqual([1, 2]);
});

test.each(Object.keys(FAULTS))(
  "a write that meets a %s fault is sent once, and its outcome called unknown",
  async (fault) => {
    const { call, requests } = await serve(write, { env, answer: FAULTS[fault] });
    expect(await call()).toMatchObject({ outcome: fault, text: expect.stringContaining("outcome is unknown") });
    expect(requests).toHaveLength(1);
  },
);

test("a write that was accepted is a success even if its reply breaks off", async () => {
  const answer = (_, response) =>
    void response.writeHead(201, { "content-type": "application/json" }).write('{"a', () => response.destroy());
  const { call } = await serve(write, { env, answer });
  expect(await call()).toMatchObject({ outcome: "ok", note: expect.stringContaining("do not send it again") });
});

test("Retry-After is waited for, or passed on when it is past the deadline", async () => {
  const waits = ["1", "120"];
  const { call, requests } = await serve(read, {
    env,
    answer: () => ({ status: 429, headers: { "retry-after": waits.shift() } }),
  });
  const started = performance.now();
  expect((await call()).text).toMatch(/^\[rate-limit\].*\nTry again in 120 s/);
  expect(performance.now() - started).toBeGreaterThan(950);
  expect(requests).toHaveLength(2);
});

test("cancelling a call aborts its request", async () => {
  const cancel = new AbortController();
  const closed = vi.fn();
  const answer = (_, response) => {
    response.on("close", closed);
    cancel.abort();
  };
  const { call, requests } = await serve(read, { answer, env: { API_MAX_RETRIES: "2" } });
  expect((await call({}, { signal: cancel.signal })).text).toContain("cancelled");
  await vi.waitFor(() => expect(closed).toHaveBeenCalled());
  expect(requests).toHaveLength(1);
});

test("the rate limit is each caller's own and tells the wait", async () => {
  const { call, requests } = await serve(read, { env: { API_PER_MINUTE: "2" } });
  await Promise.all([call(), call()]);
  expect((await call()).text).toMatch(/^\[rate-limit\].*API_PER_MINUTE.*Try again in \d+ s/);
  expect([(await call({}, { caller: { id: "other" } })).outcome, requests.length]).toEqual(["ok", 3]);
});

test("reads and writes do not use up each other's allowance", async () => {
  const tools = [operation({ name: "list" }), operation({ name: "add", method: "POST" })];
  const { call } = await serve(tools, { env: { API_PER_MINUTE: "1" } });
  const outcomes = [];
  for (const tool of ["list", "list", "add", "add"]) outcomes.push((await call({}, { tool })).outcome);
  expect(outcomes).toEqual(["ok", "rate-limit", "ok", "rate-limit"]);
});

/** Sends a read in a call that has only `leftMs` to go, and gives its failure. */
function failWithin(service, leftMs) {
  const scope = { ...service.scope("op", { caller: LOCAL_CALLER }), deadline: Date.now() + leftMs };
  return send(scope, { operation: read, input: {} }).catch(({ message }) => message);
}

test("a slow read is not started again when it could not finish", async () => {
  const { service, requests } = await serve(read, { env: { ...env, API_TIMEOUT_MS: "2000" }, answer: FAULTS.timeout });
  expect(await failWithin(service, 3900)).toContain("API_TIMEOUT_MS is 2000");
  expect(requests).toHaveLength(1);
});

test.each([
  ["before its reply", FAULTS.timeout],
  ["during its reply", (_, response) => void response.writeHead(200, { "content-length": 9 }).write("1")],
])("a call that meets its deadline %s does not blame the timeout setting", async (_, answer) => {
  const { service } = await serve(read, { env: { API_TIMEOUT_MS: "40000" }, answer });
  const message = await failWithin(service, 1000);
  expect(message).toContain("50 s");
  expect(message).not.toContain("TIMEOUT_MS");
});
