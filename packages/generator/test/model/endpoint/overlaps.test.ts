import { expect, test } from "vitest";
import { createOverlapFinder } from "../../../src/model/endpoint/overlaps.ts";

const paths = ["/a/{x}", "/a/me", "/a/{x}.json", "/a/{y}/b", "/{z}/me", "/a/", "/c/{x}.json", "/c/list.xml"];
const shadowsOf = createOverlapFinder([
  ...paths.map((path) => ({ method: "GET", path })),
  { method: "PUT", path: "/a/you" },
]);

test.each([
  ["/a/{x}", ["/a/me", "/a/{x}.json", "/{z}/me"]],
  ["/{z}/me", ["/a/me", "/a/{x}"]],
  ["/a/me", []],
  ["/a/{y}/b", []],
  ["/c/{x}.json", []],
])("GET %s is shadowed by %j", (path, others) => expect(shadowsOf({ method: "GET", path })).toEqual(others));
