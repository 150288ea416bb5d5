import { expect, test } from "vitest";
import { draftOf, gives, listOf, modelOf, object, sends, specWith, text } from "../support/models.ts";

function guess(route: string, operationId: string | undefined, operation: object) {
  const [method = "", path = ""] = route.split(" ");
  const spec = specWith({ [path]: { [method.toLowerCase()]: { operationId, ...operation } } });
  expect(modelOf(spec).faults).toEqual([]);
  return Object.values<{ danger: string; review?: string }>(draftOf(spec).operations)[0];
}

const says = (summary: string) => ({ summary });
const action = (name: string) => ({ parameters: [{ name: "Action", in: "query", schema: { enum: [name] } }] });
const status = (code: number) => ({ responses: { [code]: { description: "OK" } } });
const books = gives(listOf(object({ title: text })));

test.each<[string, string | undefined, object, string]>([
  ["POST /books/search", undefined, {}, "read"],
  ["POST /books/filter", "read_books_books_filter_post", books, "read"],
  ["POST /books/total", undefined, says("Counts the books"), "read"],
  ["POST /v1/{shelf}:getIamPolicy", "library.shelves.getIamPolicy", {}, "read"],
  ["POST /v1/{shelf}:testIamPermissions", "library.shelves.testIamPermissions", {}, "read"],
  ["POST /restores/all", "RestorePoints_ListByShelf", books, "read"],
  ["POST /", undefined, action("ListDeleteMarkers"), "read"],
  ["POST /", undefined, action("GetPasswordPolicy"), "read"],
  ["GET /", "GET_DescribeBooks", action("DescribeBooks"), "read"],
  ["GET /add-ons", "listAddOns", {}, "read"],
  ["GET /sync", "syncStatus", says("Show how far the sync is"), "read"],
  ["GET /stop-words", undefined, {}, "read"],
  ["GET /report", "generateReport", says("Generate a report"), "read"],
  ["POST /", undefined, { ...action("Scan"), description: "The Scan operation returns all books." }, "read"],
  ["POST /", undefined, { ...action("IsLent"), description: "Returns whether it is lent." }, "read"],
  ["POST /books/find", undefined, { description: "Triggers a lookup." }, "read"],
  ["POST /shelves/{id}/a", "Shelves_EvaluateAutoScale", {}, "read"],
  ["POST /", undefined, { ...action("Scan"), description: "Starts a virus scan." }, "write"],
  ["POST /checks/{id}/redo", "redoCheck", says("Redo a check"), "write"],
  ["POST /", undefined, action("ShuffleWishList"), "write"],
  ["POST /a", "lowerCopyCount", { description: "Lowers the count of copies." }, "write"],
  ["POST /simulations/loans", "simulateLoan", {}, "write"],
  ["POST /machines", "createMachine", sends(object({ role: text })), "write"],
  ["PUT /users/{id}", "updateUser", sends(object({ role: text })), "credential"],
  ["POST /portal", "getPortal", gives(object({ url: text, token: text })), "credential"],
  ["POST /databases/test", "testConnection", {}, "read"],
  ["POST /smtp/test", "testConnection", {}, "write"],
  ["GET /shelves/{id}/prune", "previewPrune", {}, "read"],
  ["POST /filter", "postFilter", { description: "Saves the filter." }, "write"],
  ["POST /webhooks/{id}/ping", undefined, {}, "write"],
  ["POST /books/{id}/unflag", undefined, { description: "Removes the flag." }, "write"],
  ["PUT /thumbnails", "regenerateThumbnails", {}, "write"],
  ["PATCH /books/{id}", "patchBook", sends(listOf(object({ op: { enum: ["remove"] }, path: text }))), "write"],
  ["GET /", undefined, action("BundleBooks"), "write"],
  ["POST /searches", "createSearch", {}, "write"],
  ["POST /list/items", "listAddItem", {}, "write"],
  ["POST /books/lookup", "getOrCreateBook", {}, "write"],
  ["POST /messages/{id}/read", undefined, {}, "write"],
  ["POST /orders/{id}/return", undefined, says("Returns an order"), "write"],
  ["POST /books/{id}/analyze", undefined, status(202), "write"],
  ["POST /query", "query", sends(object({ sql: text })), "write"],
  ["POST /disks/{id}/grow", "compute.disks.grow", {}, "write"],
  ["PUT /backup/policies/{id}", "updatePolicy", {}, "write"],
  ["PUT /tables/{id}/foreign-keys", undefined, {}, "write"],
  ["GET /", undefined, action("DeleteBook"), "destructive"],
  ["POST /machines/{id}/stop", "compute.machines.stop", {}, "destructive"],
  ["POST /machines/{id}/off", "Machines_PowerOff", {}, "destructive"],
  ["POST /v1/{name}:restore", undefined, {}, "destructive"],
  ["POST /a", undefined, says("This endpoint will permanently delete the shelf."), "destructive"],
  ["POST /teams/{id}/members", undefined, {}, "credential"],
  ["PUT /users/{id}/groups/{group}", undefined, {}, "credential"],
  ["POST /v1/{shelf}:setIamPolicy", undefined, {}, "credential"],
  ["POST /accounts/{id}/listKeys", "Accounts_ListKeys", {}, "credential"],
  ["POST /", undefined, action("GetSessionToken"), "credential"],
  ["POST /mfa/validate", undefined, {}, "credential"],
])("%s %s %j is %s", (route, operationId, operation, danger) => {
  expect(guess(route, operationId, operation).danger).toBe(danger);
});

test.each<[string, string | undefined, object, string, RegExp]>([
  ["GET /books/{id}/x", "getX", says("Deletes the book"), "destructive", /GET.*summary says "delete"/],
  ["POST /books/search", "searchBooks", says("Removes the books found"), "destructive", /"remove".*"search"/],
  ["PUT /books/search", "searchBooks", {}, "write", /"search"/],
  ["POST /books/{id}/frobnicate", undefined, {}, "write", /nothing says/],
  ["POST /books/check", undefined, {}, "read", /only its path/],
  ["PUT /policies/{id}", undefined, {}, "credential", /"policies"/],
  ["PUT /books", "saveBooks", { description: "Saves them. This cannot be undone." }, "destructive", /undone/],
  ["POST /jobs", "addJob", sends(object({ action: { enum: ["copy", "purge"] } })), "destructive", /"purge"/],
  ["PUT /files/{path}", undefined, says("Save a file"), "destructive", /overwrite/],
  ["POST /copies", "addCopy", sends(object({ overwrite: { type: "boolean" } })), "destructive", /"overwrite"/],
  ["POST /import", undefined, says("Import a full backup"), "destructive", /overwrite data/],
  ["POST /servers/{id}/pause", undefined, {}, "destructive", /stop a service/],
  ["GET /ws/shell", undefined, {}, "destructive", /shell/],
])("%s %s %j is %s, in doubt", (route, operationId, operation, danger, reason) => {
  expect(guess(route, operationId, operation)).toMatchObject({ danger, review: expect.stringMatching(reason) });
});

test.each([
  ["GET /books", "listBooks"],
  ["POST /books/search", "searchBooks"],
  ["POST /books", "createBook"],
  ["POST /books/purge", "purgeBooks"],
  ["PUT /roles/{id}", "updateRole"],
])("%s %s leaves no doubt", (route, operationId) => {
  expect(guess(route, operationId, {}).review).toBeUndefined();
});

test("a path's description describes and labels an operation that has none", () => {
  const spec = specWith({ "/a": { description: "Wipes the shelf.", post: { operationId: "a" } } });
  expect(draftOf(spec).operations.a.danger).toBe("destructive");
  expect(JSON.stringify(modelOf(spec).tools.get("a"))).toContain("Wipes the shelf.");
});

test("a description that several operations share gives their subject and not their verb", () => {
  const item = { description: "Delete, change or read a role.", get: { operationId: "a" }, put: { operationId: "b" } };
  expect(draftOf(specWith({ "/a": item })).operations).toMatchObject({
    a: { danger: "read" },
    b: { danger: "credential" },
  });
});
