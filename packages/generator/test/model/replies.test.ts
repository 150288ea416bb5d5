import { expect, test } from "vitest";
import { draftOf, gives, listOf, modelOf, object, ref, sends, specWith, text } from "../support/models.ts";

const number = { type: "integer" };
const flag = { type: "boolean" };
const rows = listOf(object({ id: text }));
const query = (schemas) => Object.entries(schemas).map(([name, schema]) => ({ name, in: "query", schema }));
const specOf = (operation, method = "get", schemas = {}) =>
  specWith({ "/things": { [method]: { operationId: "searchThings", ...operation } } }, schemas);
const routeOf = (spec) => modelOf(spec).tools.get("search_things").route;
const withHeaders = (...names) => ({
  responses: { 200: { ...gives(rows).responses[200], headers: Object.fromEntries(names.map((name) => [name, {}])) } },
});

test.for([
  [{ page: number, offset: number, limit: number }, gives(rows), { by: "offset", arg: "offset", size: "limit" }],
  [{ page: number, limit: number, per_page: number }, gives(rows), { by: "page", arg: "page", size: "per_page" }],
  [{ skip: number }, gives(object({ rows, nextLink: text })), { by: "link", from: "nextLink" }],
  [{ cursor: text }, gives(object({ rows, next: text })), { by: "cursor", arg: "cursor", from: "next" }],
  [{ cursor: text }, withHeaders("X-Next-Cursor"), { by: "cursor", arg: "cursor", header: "x-next-cursor" }],
  [{ after: text }, withHeaders("Retry-After", "X-After"), { by: "cursor", arg: "after", header: "x-after" }],
])("paging is guessed from %j", ([parameters, reply, paging]) => {
  const spec = specOf({ parameters: query(parameters), ...reply });
  expect(draftOf(spec).operations.searchThings.paging).toEqual(paging);
  expect(modelOf(spec).faults).toEqual([]);
});

test("paging is found in an object of a POST's body", () => {
  const body = sends(object({ pagination: object({ offset: number, limit: number }) }));
  const { paging } = routeOf(specOf({ ...body, ...gives(rows) }, "post"));
  expect(paging).toEqual({ by: "offset", within: "pagination", arg: "offset", size: "limit" });
});

test("noise and secrets are left out of the declared headers", () => {
  const reply = withHeaders("X-Request-Id", "Date", "X-Auth-Token", "Lock-Token", "Upload-Offset", "X-Catalog-Id");
  expect(routeOf(specOf(reply)).replyHeaders).toEqual(["lock-token", "upload-offset", "x-catalog-id"]);
});

test.for([
  [{ success: { const: true } }, { field: ["success"], is: [false] }],
  [
    { ok: flag, error: text },
    { field: ["ok"], is: [false] },
  ],
  [
    { success: flag, message: text, data: rows },
    { field: ["success"], is: [false] },
  ],
  [
    { status: { enum: ["success", "error"] }, data: rows },
    { field: ["status"], is: ["error"] },
  ],
  [{ status: { enum: ["success", "failed", "pending"] }, message: text }, undefined],
  [{ success: flag, duration: number }, undefined],
  [{ ok: flag }, undefined],
  [{ id: text, success: flag, error: text }, undefined],
  [{ deleted: { const: true } }, undefined],
])("the flag of %j is %j", ([properties, failsWhen]) => {
  expect(routeOf(specOf(gives(object(properties)))).failsWhen).toEqual(failsWhen);
});

test("a missing file stops only a document whose calls depend on it", () => {
  const gone = { $ref: "gone.yaml#/Thing" };
  const responses = { 200: { description: "OK", headers: { Hint: gone } }, 404: { $ref: "gone.yaml#/Failure" } };
  const { problems, faults } = modelOf(specOf({ responses }, "get", { Unused: object({ gone }) }));
  expect(faults).toEqual([]);
  expect(problems.warnings.flatMap(({ subjects }) => subjects)).toHaveLength(3);
  expect(() => modelOf(specOf(gives(ref("Used")), "get", { Used: object({ gone }) }))).toThrow("cannot follow $ref");
});
