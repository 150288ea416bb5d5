import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";

const typed = (type, body, headers) => ({ headers: { "content-type": type, ...headers }, body });
const resultOf = async (reply, route, env) =>
  (await serve(operation(route), { env, answer: typeof reply === "function" ? reply : () => reply })).call();

test.each([
  [typed("application/x-ndjson", '{"a":1}\r\n\n{"a":9007199254740993}\n'), '[{"a":1},{"a":9007199254740993}]'],
  [typed("application/json", '{"a":1}\n{"a":2}'), '[{"a":1},{"a":2}]'],
  [
    typed("application/hal+json", '{ "__proto__": { "id": 12345678901234567890 } }'),
    '{"__proto__":{"id":12345678901234567890}}',
  ],
  [typed("application/json", "OK"), "OK"],
  [typed("application/json", gzipSync("[1]"), { "content-encoding": "gzip" }), "[1]"],
  [typed("text/csv; charset=utf-16le", Buffer.from("a,é", "utf16le")), "a,é"],
  [{ body: "plain" }, "plain"],
  [{ status: 201, headers: { location: "/items/7" } }, "Done (201). Location: /items/7"],
])("reply %# is decoded", async (reply, text) => {
  expect(await resultOf(reply)).toMatchObject({ outcome: "ok", text });
});

test.each(["application/pdf", "text/plain"])("bytes labelled %s that are no text arrive intact", async (type) => {
  const { content } = await resultOf(typed(type, Buffer.from([0xff, 0, 0xfe])));
  expect(content).toEqual([{ type: "resource", resource: { uri: "result://op", mimeType: type, blob: "/wD+" } }]);
});

test("broken JSON fails a read but not a write", async () => {
  const reply = typed("application/json", '{"a":');
  expect([(await resultOf(reply)).outcome, (await resultOf(reply, { method: "POST" })).outcome]).toEqual([
    "malformed",
    "ok",
  ]);
});

const endless = (type, chunk, pauseMs) => (_, response) => {
  response.writeHead(200, { "content-type": type });
  const timer = setInterval(() => response.write(chunk), pauseMs);
  response.on("close", () => clearInterval(timer));
};

test.each([
  ["application/x-ndjson", '{"n":1}\n'.repeat(1000), 1, "size limit"],
  ["text/event-stream", "data: 1\n\n", 20, "time limit"],
  ["application/json", '{"n":1}\n', 20, "time limit"],
  ["text/plain", "line 1\n", 20, "time limit"],
])("an endless %s ends with what has arrived", async (type, chunk, pauseMs, why) => {
  const result = await resultOf(endless(type, chunk, pauseMs), {}, { API_TIMEOUT_MS: pauseMs > 1 ? "700" : "15000" });
  expect(result).toMatchObject({
    outcome: "ok",
    text: expect.stringContaining("1"),
    note: expect.stringContaining(why),
  });
});

test.each([
  ["of known length", typed("application/json", "[".padEnd(5000), { "content-length": 5000 })],
  ["without end", endless("application/json", "[1,1,1,".repeat(100), 1)],
  ["that inflates", typed("application/json", gzipSync("[".padEnd(500_000)), { "content-encoding": "gzip" })],
])("a reply %s past the cap is too large for a read, and no failure for a write", async (_, reply) => {
  const env = { API_MAX_RESPONSE_BYTES: "1000" };
  expect((await resultOf(reply, { arguments: { limit: ["query", "limit"] } }, env)).text).toMatch(
    /^\[too-large\].*less with limit/,
  );
  expect((await resultOf(reply, { method: "POST" }, env)).outcome).toBe("ok");
});

test("a write whose reply nests too deeply to process is still a success", async () => {
  const reply = typed("application/json", "[".repeat(100_000) + "]".repeat(100_000));
  expect((await resultOf(reply, { method: "POST", secrets: [["token"]] })).outcome).toBe("ok");
  expect((await resultOf(reply, { secrets: [["token"]] })).outcome).toBe("malformed");
});

test("long fields are cut by characters, with a mark", async () => {
  const { data } = await resultOf(
    { json: [{ title: "😀".repeat(5), other: "abcdef" }] },
    { truncate: [{ field: ["title"], length: 3 }] },
  );
  expect(data).toEqual([{ title: "😀😀😀… [cut: 2 more characters]", other: "abcdef" }]);
});

test("an error carries the overlay's hint for its status and text", async () => {
  const errors = [
    { status: 403, contains: "other", hint: "No." },
    { status: 403, contains: "Not Elevated", hint: "Log in." },
  ];
  const { text } = await resultOf(
    { status: 403, ...typed("text/html", "<style>p{}</style><p>session not\n elevated</p>") },
    { errors },
  );
  expect(text).toBe("[forbidden] Library answered 403: session not elevated\nLog in.");
});
