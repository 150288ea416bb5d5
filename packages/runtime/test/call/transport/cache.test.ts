import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";

const env = { API_CACHE_TTL_SEC: "60" };
const tools = [operation(), operation({ name: "write", method: "POST" })];

test("a hit costs no rate, is not shared between callers, and a write clears it", async () => {
  let count = 0;
  const { call } = await serve(tools, { env: { ...env, API_PER_MINUTE: "3" }, answer: () => ({ json: ++count }) });
  const seen = [];
  for (const options of [{}, {}, {}, { caller: { id: "other" } }, { tool: "write" }, {}, {}])
    seen.push((await call({}, options)).data);
  expect(seen).toEqual([1, 1, 1, 2, 3, 4, 4]);
});

test("a read that a write overtook is not served later", async () => {
  let release = () => {};
  const held = new Promise((resolve) => (release = resolve));
  let count = 0;
  const answer = async () => {
    const json = ++count;
    if (json === 1) await held;
    return { json };
  };
  const { call, requests } = await serve(tools, { env, answer });
  const slow = call();
  await expect.poll(() => requests.length).toBe(1);
  await call({}, { tool: "write" });
  release();
  expect([(await slow).data, (await call()).data]).toEqual([1, 3]);
});

test.each([
  ["is marked so", { cache: false }, { json: {} }],
  ["holds a secret", { secrets: [["token"]] }, { json: { token: "t" } }],
  ["failed", {}, { status: 404 }],
])("a read that %s is not cached", async (_, route, reply) => {
  const { call, requests } = await serve(operation(route), { env, answer: () => reply });
  await call();
  await call();
  expect(requests).toHaveLength(2);
});
