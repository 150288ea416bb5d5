import { expect, test } from "vitest";
import { draftOf, gives, listOf, modelOf, object, specWith, text } from "../support/models.ts";

const book = object({ id: text, title: text });
const parameters = [{ name: "bookId", in: "path", required: true, schema: text }];
const remove = { operationId: "deleteBook", summary: "Deletes a book." };

test.each([
  [
    "its own GET",
    { "/books/{bookId}": { parameters, delete: remove, get: { operationId: "getBook", ...gives(book) } } },
    { from: "getBook", name: ["title"] },
  ],
  [
    "its list",
    {
      "/books/{bookId}": { parameters, delete: remove },
      "/books": { get: { operationId: "list", ...gives(listOf(book)) } },
    },
    { from: "list", match: "bookId", by: ["id"], name: ["title"] },
  ],
])("a target is drafted from %s", (_, paths, target) => {
  const spec = specWith(paths);
  expect(draftOf(spec).operations.deleteBook).toMatchObject({ action: "Delete the book", target });
  expect(modelOf(spec).faults).toEqual([]);
});

test.each([
  ["If the book does not exist, it will be created.", true],
  ["Old pages are dropped.", undefined],
])("a write under a book that says %j has `creates: %s`", (description, creates) => {
  const spec = specWith({
    "/books/{bookId}": { parameters, get: { operationId: "getBook", ...gives(book) } },
    "/books/{bookId}/pages": { parameters, post: { operationId: "replacePages", description } },
  });
  const { target } = draftOf(spec).operations.replacePages;
  expect([target.from, target.creates]).toEqual(["getBook", creates]);
});
