import { expect, test } from "vitest";
import { toDocument } from "../../src/document/load.ts";
import { draftEntries } from "../../src/draft/index.ts";
import { overlaySchema } from "../../src/overlay/schema.ts";
import { Problems } from "../../src/util/problems.ts";
import { draftOf, draftTextOf, gives, listOf, modelOf, object, ref, sends, specWith, text } from "../support/models.ts";

function entryOf(route: string, operation: object) {
  const [method = "", path = ""] = route.split(" ");
  const spec = specWith({ [path]: { [method.toLowerCase()]: operation } }, { AccessToken: object({ sha1: text }) });
  expect(modelOf(spec).faults).toEqual([]);
  return Object.values<Record<string, unknown>>(draftOf(spec).operations)[0];
}

const token = object({ token: text });

test.each<[string, string | undefined, object, string, string[]?]>([
  ["GET /books", "listBooks", gives(listOf(token)), "read"],
  ["GET /jobs/{id}/run", "getRun", {}, "read"],
  ["GET /runners/registration-token", "getRegistrationToken", {}, "credential"],
  ["GET /runners/registration-token", "getRegistrationToken", gives(token), "read"],
  ["POST /books/{id}/transfer", undefined, {}, "destructive"],
  ["GET /logout", undefined, {}, "destructive"],
  ["GET /jobs/{id}/start", undefined, {}, "write"],
  ["GET /a", "deleteBook", {}, "destructive"],
  ["POST /books", "addBook", {}, "write"],
  ["DELETE /books/{id}", "archiveBook", {}, "destructive"],
  ["POST /books/purge", undefined, {}, "destructive"],
  ["PUT /me", "updateMe", sends(object({ password: text })), "credential"],
  ["POST /me/password/reset", "resetPassword", {}, "credential"],
  ["POST /login", undefined, gives(token), "credential", ["token"]],
  ["POST /apps", "createApp", gives(object({ token: text, owner: token })), "credential", ["token"]],
  ["POST /tokens", "createToken", gives(ref("AccessToken")), "credential", ["sha1"]],
  ["PUT /apps/{id}/keys", "updateKeys", gives(object({ rotate: token })), "credential", ["rotate.token"]],
  ["PUT /apps/{id}", "updateApp", gives(token), "write"],
  ["POST /hooks", "createHook", { ...sends(object({ token: text }, ["token"])), ...gives(token) }, "write"],
])("%s %s is guessed", (route, operationId, operation, danger, reveal = undefined) => {
  const entry = entryOf(route, { operationId, ...operation });
  expect([entry?.danger, entry?.reveal]).toEqual([danger, reveal]);
});

const query = (name: string, schema: object = { type: "integer" }) => ({ name, in: "query", schema });
const items = listOf(object({ id: text }));

test.each([
  [
    [query("page_token", text), query("page_size")],
    object({ items, next_page_token: text }),
    { by: "cursor", arg: "page_token", from: "next_page_token", size: "page_size" },
  ],
  [[query("page"), query("per_page")], items, { by: "page", arg: "page", size: "per_page" }],
  [[query("page", { type: "integer", default: 0 })], items, { by: "page", arg: "page", first: 0 }],
  [
    [query("offset")],
    object({ items, meta: object({ total: { type: "integer" } }) }),
    { by: "offset", arg: "offset", total: "meta.total" },
  ],
  [[query("page")], object({ text }), undefined],
  [[query("cursor", text)], items, undefined],
])("paging is guessed from %j", (parameters, reply, paging) => {
  expect(entryOf("GET /books", { parameters, ...gives(reply) })?.paging).toEqual(paging);
});

const shelf = { get: { operationId: "listBooks", summary: "List books", tags: ["Book shelf"] } };

test("a draft pins names, takes toolsets from tags and explains itself", () => {
  const schemes = {
    key: { type: "apiKey", in: "header", name: "Authorization", description: 'Put "token" first.' },
    tls: { type: "mutualTLS" },
  };
  const spec = { ...specWith({ "/books": shelf }, {}, schemes), servers: [{ url: "https://example.test" }] };
  expect(draftOf(spec)).toMatchObject({
    settings: { specServers: true },
    toolsets: { book_shelf: "Operations on book shelf." },
    operations: { listBooks: { name: "list_books", toolset: "book_shelf", danger: "read" } },
  });
  expect(draftOf(spec).credentials).toEqual({ key: { scheme: "key", prefix: "token " } });
  expect(draftTextOf(spec)).toContain("  # GET /books: List books\n  listBooks:\n");
  expect(draftTextOf(spec)).toContain("  # API_KEY, sent in the header as Authorization\n  key:\n");
});

test("entries for new operations leave the existing names, toolsets and secrets alone", () => {
  const overlay = overlaySchema.parse(draftOf(specWith({ "/books": shelf })));
  const added = { get: { operationId: "list-books", tags: ["Book shelf"], ...gives(token) } };
  expect(draftEntries(toDocument(specWith({ "/books": shelf, "/v2/books": added }), new Problems()), overlay)).toEqual({
    operations: {
      "list-books": { name: expect.stringMatching(/^list_books_\w{4}$/), toolset: "book_shelf", danger: "read" },
    },
    toolsets: {},
    secrets: ["list-books.token"],
  });
});
