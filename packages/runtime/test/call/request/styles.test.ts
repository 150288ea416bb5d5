import { expect, test } from "vitest";
import { expand, joinPairs, percentEncode, serializePairs } from "../../../src/call/request/styles.ts";

const VALUES = ["oak", ["oak", "elm"], { h: 2, w: 3 }];

test.each([
  ["simple", false, ["oak", "oak,elm", "h,2,w,3"]],
  ["simple", true, ["oak", "oak,elm", "h=2,w=3"]],
  ["label", false, [".oak", ".oak,elm", ".h,2,w,3"]],
  ["label", true, [".oak", ".oak.elm", ".h=2.w=3"]],
  ["matrix", false, [";v=oak", ";v=oak,elm", ";v=h,2,w,3"]],
  ["matrix", true, [";v=oak", ";v=oak;v=elm", ";h=2;w=3"]],
])("path style %s, explode %s", (style, explode, expected) => {
  expect(VALUES.map((value) => expand("v", value, { style, explode }, percentEncode))).toEqual(expected);
});

const query = (value, encoding = {}) => joinPairs(serializePairs("v", value, encoding, percentEncode));

test.each([
  [{}, ["v=oak", "v=oak&v=elm", "h=2&w=3"]],
  [{ explode: false }, ["v=oak", "v=oak,elm", "v=h,2,w,3"]],
  [{ style: "spaceDelimited" }, ["v=oak", "v=oak%20elm", "v=h%202%20w%203"]],
  [{ style: "pipeDelimited" }, ["v=oak", "v=oak%7Celm", "v=h%7C2%7Cw%7C3"]],
  [{ style: "tabDelimited" }, ["v=oak", "v=oak%09elm", "v=h%092%09w%093"]],
  [{ style: "deepObject" }, ["v=oak", "v%5B%5D=oak&v%5B%5D=elm", "v%5Bh%5D=2&v%5Bw%5D=3"]],
])("query encoding %j", (encoding, expected) => {
  expect(VALUES.map((value) => query(value, encoding))).toEqual(expected);
});

test("falsy values are sent, and what RFC 6570 calls undefined is not", () => {
  expect([0, false, "", null, [], {}].map((value) => query(value))).toEqual(["v=0", "v=false", "v=", "", "", ""]);
  expect(query(null, { contentType: "application/json" })).toBe("v=null");
});

test("allowReserved keeps reserved characters and escapes, but not those that would end the value", () => {
  expect(query("a/b:c?d%2F 5%&e=f#g+", { allowReserved: true })).toBe("v=a/b:c?d%2F%205%25%26e%3Df%23g%2B");
});

test("deepObject nests", () => {
  const text = query({ a: { b: 1 }, c: [{ d: 2 }, { d: 3 }] }, { style: "deepObject" });
  expect(decodeURIComponent(text)).toBe("v[a][b]=1&v[c][0][d]=2&v[c][1][d]=3");
});
