import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { operation, serve } from "../support/api.ts";
import { REDIS_SERVER } from "../support/storages.ts";

const FIELDS = ["a", "b", "c", "d"];
const update = operation({
  method: "PUT",
  path: "/items/{id}",
  body: { format: "json", contentType: "application/json", required: true },
  arguments: { id: ["path", "id"], ...Object.fromEntries(FIELDS.map((field) => [field, ["body", field]])) },
  keep: { from: operation({ name: "get", path: "/items/{id}" }), fields: FIELDS },
});

/** One item, whose reads are slow enough for updates to overlap. */
function createItem() {
  const item = { held: { a: 0, b: 0, c: 0, d: 0 } };
  item.answer = async ({ method, text }) => {
    if (method === "PUT") item.held = JSON.parse(text);
    const json = item.held;
    await sleep(30);
    return { json };
  };
  return item;
}

test("parallel updates of different fields all hold, whoever makes them", async () => {
  const item = createItem();
  const { call } = await serve(update, { answer: item.answer });
  await Promise.all(FIELDS.map((field) => call({ id: 1, [field]: 1 }, { caller: { id: field } })));
  expect(item.held).toEqual({ a: 1, b: 1, c: 1, d: 1 });
});

test("an update that gives every field is not undone either", async () => {
  const item = createItem();
  const { call, requests } = await serve(update, { answer: item.answer });
  const partial = call({ id: 1, a: 1 });
  await expect.poll(() => requests.length, { interval: 1 }).toBeGreaterThan(0);
  await Promise.all([partial, call({ id: 1, a: 2, b: 2, c: 2, d: 2 })]);
  expect(item.held).toEqual({ a: 2, b: 2, c: 2, d: 2 });
});

test("an update that hangs holds up only its own target, and frees it when it fails", async () => {
  const cancel = new AbortController();
  let count = 0;
  const { call, requests } = await serve(update, { answer: () => (count++ ? { json: {} } : undefined) });
  const hanging = call({ id: 1 }, { signal: cancel.signal });
  await expect.poll(() => requests.length).toBe(1);
  expect((await call({ id: 2 })).outcome).toBe("ok");
  expect((await call({ id: 1 }, { signal: AbortSignal.timeout(100) })).text).toContain("Nothing was changed");
  cancel.abort();
  await hanging;
  expect((await call({ id: 1 })).outcome).toBe("ok");
});

describe.skipIf(REDIS_SERVER.isMissing)("with a real Redis", () => {
  test("replicas do not undo each other, and while it is down only a whole update is sent", async () => {
    const redis = await REDIS_SERVER.start();
    const item = createItem();
    const env = { API_REDIS_URL: redis.url };
    const first = await serve(update, { answer: item.answer, env });
    const second = await serve(update, { env: { ...env, API_URL: first.url } });
    onTestFinished(() => Promise.all([first.service.close(), second.service.close()]));

    await Promise.all(FIELDS.map((field, index) => [first, second][index % 2].call({ id: 1, [field]: 1 })));
    expect(item.held).toEqual({ a: 1, b: 1, c: 1, d: 1 });

    await redis.stop();
    expect((await first.call({ id: 1, a: 2 })).text).toMatch(/Nothing was changed.*store is down.*give b, c, d/);
    expect((await first.call({ id: 1, a: 3, b: 3, c: 3, d: 3 })).outcome).toBe("ok");
  });
});
