import fc from "fast-check";
import { expect, test } from "vitest";
import { toDocument } from "../../src/document/load.ts";
import { listOperations } from "../../src/document/types.ts";
import { nameArguments, nameTools, snakeCase } from "../../src/model/names.ts";
import { Problems } from "../../src/util/problems.ts";
import { draftOf, specWith } from "../support/models.ts";

function namesOf(ids: Record<string, string | undefined>) {
  const paths = Object.entries(ids).map(([path, operationId]) => [path, { get: { operationId } }]);
  const operations = listOperations(toDocument(specWith(Object.fromEntries(paths)), new Problems()));
  return Object.fromEntries([...nameTools(operations)].map(([{ path }, name]) => [path, name]));
}

test.each([
  ["listBooks", "list_books"],
  ["getHTTPStatus", "get_http_status"],
  ["listUserIDs", "list_user_ids"],
  ["repos/get-content", "repos_get_content"],
  ["oauth2Token", "oauth2_token"],
])("%s is %s", (id, name) => expect(snakeCase(id)).toBe(name));

test("a name for a missing, long or foreign id stays put when a near twin appears", () => {
  const long = "word".repeat(30);
  const before = {
    "/books-id": undefined,
    "/books/{id}": undefined,
    "/a": `${long}One`,
    "/b": "本を探す",
    "/c": "größe",
  };
  const twins = { "/books/id": undefined, "/d": `${long}Two`, "/e": "本を返す", "/f": "grøße" };
  expect(namesOf({ ...before, ...twins })).toMatchObject(namesOf(before));
  expect(namesOf(before)["/books/{id}"]).toBe("get_books_by_id");
});

test("a repeated id's names do not depend on how many share it", () => {
  const two = { "/b": "list", "/c": "list" };
  expect(namesOf({ "/a": "list", ...two })).toMatchObject(namesOf(two));
});

const nearTwins = fc.string({
  unit: fc.constantFrom("a", "B", "_", "-", "2", "<", "é", "本", "a".repeat(31)),
  maxLength: 5,
});

test("tool names are always legal and distinct", () => {
  fc.assert(
    fc.property(fc.array(nearTwins, { maxLength: 12 }), (ids) => {
      const names = Object.values(namesOf(Object.fromEntries(ids.map((id, at) => [`/p${at}`, id]))));
      expect(new Set(names).size).toBe(ids.length);
      for (const name of names) expect(name).toMatch(/^[a-z][a-z0-9_]{0,63}$/);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("argument names are always legal, distinct and not built in", () => {
  const name = fc.oneof(
    nearTwins,
    fc.constantFrom("confirm", "query_confirm", "__proto__", "id", "path_id", "$_fields"),
  );
  const input = fc.record({ in: fc.constantFrom("path", "query", "body"), name });
  fc.assert(
    fc.property(fc.uniqueArray(input, { selector: (one) => `${one.in} ${one.name}` }), (inputs) => {
      const names = [...nameArguments(inputs).values()];
      expect(new Set(names).size).toBe(inputs.length);
      for (const one of names) expect(one).toMatch(/^(?!(confirm|_fields|_skip|__proto__)$)[\w.-]{1,64}$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("filters that differ by an operator say so", () => {
  const inputs = ["Due", "Due<", "Due>="].map((name) => ({ in: "query", name }));
  expect([...nameArguments(inputs).values()]).toEqual(["Due", "Due_lt", "Due_gte"]);
});

function draftedNames(ids: Record<string, string>) {
  const paths = Object.entries(ids).map(([path, operationId]) => [path, { get: { operationId } }]);
  return Object.values<{ name: string }>(draftOf(specWith(Object.fromEntries(paths))).operations).map(
    ({ name }) => name,
  );
}

test("a drafted name drops a repeated route, and a default name keeps it", () => {
  const ids = { "/": "root__get", "/items": "list_items_get", "/items/{id}": "read_item_api_v1_items__id__get" };
  expect(draftedNames(ids)).toEqual(["root", "list_items_get", "read_item"]);
  expect(namesOf(ids)["/items/{id}"]).toBe("read_item_api_v1_items_id_get");
});

test("functions that share a name keep their routes", () => {
  expect(draftedNames({ "/a": "read_all_a_get", "/b": "read_all_b_get" })).toEqual([
    "read_all_a_get",
    "read_all_b_get",
  ]);
});

test("a drafted name leaves room for a client's prefix, and a default name is as long as before", () => {
  const ids = { "/a": `get${"Shelf".repeat(10)}` };
  expect(`mcp__api__${draftedNames(ids)[0]}`.length).toBeLessThanOrEqual(64);
  expect(namesOf(ids)["/a"]).toBe(`get${"_shelf".repeat(10)}`);
});
