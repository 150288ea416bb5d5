import { expect, test } from "vitest";
import * as z from "zod";
import { invoke } from "../../src/call/invoke.ts";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { tool } from "../../src/contract/define.ts";
import { readPage } from "../../src/present/paging.ts";
import { operation, serve } from "../support/api.ts";

const run = (service, name, args = {}, caller = LOCAL_CALLER) =>
  invoke(service.scope(name, { caller }), args, () => Infinity);

test("invoke and readPage walk every page, and nothing is cut", async () => {
  const all = [1, 2, 3].map((id) => ({ id, text: "x".repeat(5000) }));
  const list = operation({
    arguments: { after: ["query", "after"] },
    paging: { by: "cursor", arg: "after", itemCursor: ["id"] },
    truncate: [{ field: ["text"], length: 10 }],
  });
  const answer = ({ url }) => ({ json: { rows: all.slice(Number(url.split("=")[1] ?? 0)).slice(0, 2) } });
  const { service } = await serve(list, { answer, env: { API_MAX_RESULT_BYTES: "500" } });
  const found = [];
  for (let args = {}; args !== "end"; ) {
    const { items, next } = readPage(await run(service, "op", args));
    found.push(...items);
    args = next;
  }
  expect(found).toEqual(all);
});

test("invoke applies the offer rules and the gate", async () => {
  const { service, requests } = await serve(operation({ method: "POST" }), { env: { API_CONFIRM: "auto" } });
  await expect(run(service, "op", {}, { id: "a", readOnly: true })).rejects.toMatchObject({ reason: "forbidden" });
  expect(await run(service, "op")).toMatchObject({ kind: "preview" });
  expect(requests).toEqual([]);
});

test("a hand-written tool's offer covers the operations that it calls", async () => {
  const inner = operation();
  const mine = tool({ name: "mine", danger: "read", input: z.strictObject({}) })({
    run: async (_, context) => (await context.call(inner, {})).status,
  });
  const { service } = await serve([mine, inner]);
  const caller = { id: "a", tools: ["mine"] };
  expect((await run(service, "mine", {}, caller)).reply.payload.value).toBe(200);
  await expect(run(service, "op", {}, caller)).rejects.toMatchObject({ reason: "forbidden" });
});
