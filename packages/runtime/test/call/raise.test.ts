import { expect, test } from "vitest";
import * as z from "zod";
import { LOCAL_CALLER } from "../../src/call/scope.ts";
import { tool } from "../../src/contract/define.ts";
import { createOperationsMode } from "../../src/tool-modes/operations.ts";
import { createSearchMode } from "../../src/tool-modes/search.ts";
import { operation, serve } from "../support/api.ts";

const raise = [{ argument: "purge", danger: "destructive", warning: "It deletes them." }];
const raising = { danger: "read", raise, listed: { raise } };
const generated = operation({ ...raising, arguments: { purge: ["query", "purge_all"] } });
const input = z.object({ purge: z.boolean().optional() });
const handWritten = tool({ ...raising, name: "op", input })({
  run: async ({ purge }, { call }) => (await call(generated, { query: { purge_all: purge } })).data,
});
const KINDS = [
  ["generated", generated],
  ["hand-written", handWritten],
];

test.each(KINDS)("a %s tool asks, with the warning, only when the argument is given", async (_, code) => {
  const { call, requests } = await serve(code, { env: { API_CONFIRM: "human" } });
  const warnings = [];
  const ask = async (question) => {
    warnings.push(question.warnings);
    return warnings.length === 1 ? "no" : "yes";
  };
  const outcomes = [];
  for (const args of [{}, { purge: true }, { purge: false, confirm: true }, { purge: true, confirm: true }]) {
    outcomes.push((await call(args, { ask })).outcome);
  }
  expect(outcomes).toEqual(["ok", "preview", "declined", "ok"]);
  expect(warnings).toEqual([["It deletes them."], ["It deletes them."]]);
  expect(requests.map(({ url }) => url)).toEqual(["/items", "/items?purge_all=true"]);
});

test.each(KINDS)("a caller who may only read gets a %s tool, but not its raised calls", async (_, code) => {
  for (const [env, caller] of [
    [{ API_READ_ONLY: "true" }, LOCAL_CALLER],
    [{}, { id: "a", readOnly: true }],
  ]) {
    const { call, requests } = await serve(code, { env });
    expect((await call({ purge: true, confirm: true }, { caller })).outcome).toBe("forbidden");
    expect([(await call({}, { caller })).outcome, requests.length]).toEqual(["ok", 1]);
  }
});

test("hand-written code cannot give the argument under a milder label", async () => {
  const mild = tool({ name: "mild", danger: "write", input })({ run: handWritten.run });
  const { call, requests } = await serve(mild);
  expect((await call({ purge: true })).text).toMatch(/mild is labelled write, but it calls op, which is destructive/);
  expect([(await call({})).outcome, requests.length]).toEqual(["ok", 1]);
});

test("a raised read is not cached", async () => {
  const { call, requests } = await serve(generated, { env: { API_CACHE_TTL_SEC: "60" } });
  await call({ purge: true });
  await call({ purge: true });
  expect(requests).toHaveLength(2);
});

test("annotations hold for every call, and say which tools overwrite", async () => {
  const adds = operation({ name: "add", method: "POST" });
  const replaces = operation({ name: "replace", method: "PUT", listed: { overwrites: true } });
  const { service } = await serve([generated, adds, replaces]);
  const offered = service.tools(LOCAL_CALLER);
  const hints = createOperationsMode(service, offered).tools.map(({ annotations }) => annotations);
  expect(hints).toEqual([true, false, true].map((destructiveHint) => ({ readOnlyHint: false, destructiveHint })));
  const writer = createSearchMode(service, offered).tools.find(({ name }) => name === "call_write_tool");
  expect(writer.annotations.destructiveHint).toBe(true);
});

test("in search mode, a raised call takes the caller for its raised label", async () => {
  const { service, requests } = await serve(generated);
  const view = createSearchMode(service, service.tools(LOCAL_CALLER));
  expect(view.tools.map(({ name }) => name)).toContain("call_destructive_tool");
  const run = async (caller, args) =>
    (await view.call(caller, { name: "op", arguments: args }, { caller: LOCAL_CALLER })).outcome;
  expect([await run("call_read_tool", { purge: true }), requests]).toEqual(["forbidden", []]);
  expect([await run("call_read_tool", {}), await run("call_destructive_tool", { purge: true })]).toEqual(["ok", "ok"]);
});
