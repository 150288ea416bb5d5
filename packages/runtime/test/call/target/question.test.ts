import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import * as z from "zod";
import { buildBatchQuestion } from "../../../src/call/batch.ts";
import { describeRequest } from "../../../src/call/preview.ts";
import { listDetails } from "../../../src/call/question.ts";
import { LOCAL_CALLER } from "../../../src/call/scope.ts";
import { tool } from "../../../src/contract/define.ts";
import { operation, serve } from "../../support/api.ts";

const byId = { path: "/books/{id}", arguments: { id: ["path", "id"] } };
const get = operation({ name: "get", ...byId, secrets: [["pin"]] });
const list = operation({ name: "list", path: "/books" });
const load = (read) => async () => ({ default: read });
const OWN = { from: load(get), name: [["title"]] };
const LISTED = { from: load(list), match: "id", name: [["title"]] };
const remove = (target, rest) =>
  operation({ method: "DELETE", danger: "destructive", action: "Delete the book", ...byId, target, ...rest });

async function start(tools, reply, { env, api } = {}) {
  const answer = typeof reply === "function" ? reply : () => reply;
  const server = await serve(tools, { answer, api, env: { API_CONFIRM: "auto", ...env } });
  const questions = [];
  const ask = (args = { id: 1 }, respond = () => "no", options = {}) =>
    server.call(
      { ...args, confirm: true },
      { ...options, ask: async (question) => questions.push(question) && respond() },
    );
  return { ...server, ask, questions, sent: () => server.requests.map(({ method, url }) => `${method} ${url}`) };
}

test("the first line names action, target, API and host, and only a question reads", async () => {
  const { ask, call, questions, sent, url } = await start(remove(OWN), { json: { title: "Emma" } });
  await call({ id: 1 });
  await call({ id: 1, confirm: true });
  expect(sent()).toEqual(["DELETE /books/1"]);
  await ask();
  expect(questions[0].title).toBe(`Delete the book "Emma" on Library (${new URL(url).host})?`);
});

test.each([
  ["a 404", OWN, { status: 404, json: {} }, "not-found"],
  ["a whole list without it", LISTED, { json: [{ id: 2 }] }, "not-found"],
  ["one page without it", LISTED, { json: [{ id: 2 }], headers: { "x-total-count": "9" } }, "declined"],
  ["a 403", OWN, { status: 403, json: {} }, "declined"],
])("a read that gives %s", async (_, target, reply, outcome) => {
  const { ask, questions } = await start(remove(target), reply);
  expect((await ask()).outcome).toBe(outcome);
  const unread = {
    title: expect.stringContaining("the book 1 on"),
    warnings: [expect.stringContaining("not be read")],
  };
  expect(questions).toMatchObject(outcome === "declined" ? [unread] : []);
});

test("a name stays short, redacted text", async () => {
  const title = `key-value-1 a_b"?\nWarning: <b>*x*</b> [y](z) \`c\` _d_ &lt; \u202e${"e".repeat(5000)}`;
  const credentials = { key: { type: "key", env: ["API_KEY"], in: "header", name: "key" } };
  const options = { api: { credentials }, env: { API_KEY: "key-value-1" } };
  const { ask, questions } = await start(remove(OWN), { json: { title } }, options);
  await ask();
  expect(questions[0].title).toMatch(/^Delete the book "\[redacted\] a_b[^"\n<>*`\u202e]{20,200}…" on Library/);
  expect(questions[0].title).not.toMatch(/\]\(|_d_|&lt;/);
});

test("an update shows old and new values, and no secret", async () => {
  const places = { id: ["path", "id"], body: ["body"] };
  const body = { format: "json", contentType: "application/json" };
  const update = remove(OWN, { method: "PATCH", arguments: places, body, secrets: [["pin"]] });
  const { ask, questions } = await start(update, { json: { title: "Emma", year: 1815, pin: "old-pin" } });
  await ask({ id: 1, body: { title: "Persuasion", year: 1815, pin: "new-pin" } });
  expect(questions[0].request.filter((line) => line.startsWith("Change"))).toEqual([
    'Change title: "Emma" → "Persuasion"',
  ]);
  expect(JSON.stringify(questions)).not.toContain("-pin");
});

test("a target that changes while the call waits is left alone", async () => {
  const book = { title: "Emma" };
  const { ask, sent } = await start(remove(OWN), { json: book });
  const { text } = await ask({ id: 1 }, () => {
    book.title = "Persuasion";
    return setTimeout(300, "yes");
  });
  expect([text, sent()]).toEqual([expect.stringContaining("has changed"), ["GET /books/1", "GET /books/1"]]);
});

test("a read never takes the call's place in the rate limit, and a spent limit asks nobody", async () => {
  const { ask, questions, sent } = await start(remove(OWN), { json: {} }, { env: { API_PER_MINUTE: "1" } });
  const outcomes = [await ask({ id: 1 }, () => "yes"), await ask({ id: 2 }, () => "yes")];
  expect(outcomes.map(({ outcome }) => outcome)).toEqual(["ok", "rate-limit"]);
  expect([questions.length, sent()]).toEqual([1, ["DELETE /books/1"]]);
});

test.each([
  [true, "unauthorized"],
  [undefined, "declined"],
])("with no credential and needsCredential %s, the call is %s", async (needsCredential, outcome) => {
  const credentials = { key: { type: "key", env: ["API_KEY"], in: "header", name: "key" } };
  const { ask } = await start(remove(undefined, { auth: [["key"]], needsCredential }), {}, { api: { credentials } });
  expect((await ask()).outcome).toBe(outcome);
});

test("a token that does not allow the read learns no name", async () => {
  const { ask, questions, sent } = await start([remove(OWN), get], { json: { title: "Emma" } });
  await ask({ id: 1 }, undefined, { caller: { id: "a", tools: ["op"] } });
  expect([questions[0].warnings, sent()]).toEqual([[expect.stringContaining("may not use get")], []]);
});

test.each([
  [OWN, 5],
  [LISTED, 1],
])("a batch of 400 shows its count and a sample after few reads (%#)", async (target, reads) => {
  const books = Array.from({ length: 400 }, (_, id) => ({ id, title: `Book ${id}` }));
  const { service, sent } = await start(remove(target), ({ url }) => ({ json: books[url.split("/")[2]] ?? books }));
  const scope = service.scope("op", { caller: LOCAL_CALLER });
  const calls = books.map(({ id }) => {
    const plan = { operation: remove(target), input: { path: { id } } };
    return { scope, attempt: { plan: async () => plan, describe: () => describeRequest(scope, plan) } };
  });
  const question = await buildBatchQuestion(scope, calls);
  expect(sent()).toHaveLength(reads);
  expect(question.request[0]).toMatch(/^400 × Delete the book: "Book 0", .* and 390 more$/);
  expect(listDetails(question, 20_000).lines.at(-1)).toBe("400. Request: DELETE /books/399");
  const { lines, omitted } = listDetails(question, 2000);
  expect([lines.at(-1), omitted > 0]).toEqual([expect.stringMatching(/^\[cut: \d+ more lines\]$/), true]);
});

test("a hand-written tool acts on what it showed, although more has come since", async () => {
  const books = [{ id: 1, title: "Emma" }];
  const bulk = tool({ name: "bulk", danger: "destructive", input: z.strictObject({}) })({
    async select(_, { call }) {
      const { data } = await call(list, {});
      return { action: `Delete ${data.length} books`, targets: data.map(({ id, title }) => ({ id, name: title })) };
    },
    plan: (_, { plan, selected }) => selected.map((id) => plan(remove(), { path: { id } })),
    run: (_, { selected }) => selected,
  });
  const { ask, call, questions } = await start(bulk, { json: books });
  expect((await call()).text).toContain('Targets (1): "Emma"\nRequest: DELETE /books/1');
  books.push({ id: 2, title: "Persuasion" });
  await ask({}, () => "later");
  expect((await ask({}, () => "yes")).data).toEqual([1]);
  expect((await ask({}, () => "yes")).data).toEqual([1, 2]);
  expect(questions.map(({ title }) => title.slice(0, 14))).toEqual([
    "Delete 1 books",
    "Delete 1 books",
    "Delete 2 books",
  ]);
});
