import fc from "fast-check";
import { expect, test } from "vitest";
import { operation, serve } from "../../support/api.ts";

const TRICKS = [
  "",
  ".",
  "..",
  "/",
  "\\",
  "%2e",
  "%2F",
  "?",
  "#",
  "{b}",
  "$&",
  ";",
  "\t",
  "\n",
  " ",
  "@",
  "me",
  "\ud800",
  "．",
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...TRICKS), fc.string({ unit: "binary", maxLength: 2 })), { maxLength: 3 })
  .map((parts) => parts.join(""));
const value = fc.oneof(
  text,
  fc.array(text, { maxLength: 2 }),
  fc.dictionary(text, text, { maxKeys: 2 }),
  fc.constant(null),
);

test.each(["simple", "label", "matrix"])("no %s argument changes which operation is reached", async (style) => {
  const { call, requests } = await serve(
    operation({
      method: "DELETE",
      path: "/repos/{a}/branches/{b}",
      shadowedBy: ["/repos/{a}/branches/@me"],
      arguments: { a: ["path", "a"], b: ["path", "b"], q: ["query", "q"] },
      encoding: {
        path: { a: { style, explode: true }, b: { style } },
        query: { q: { allowReserved: true, explode: false } },
      },
    }),
  );
  await fc.assert(
    fc.asyncProperty(fc.record({ a: value, b: value, q: value }), async (args) => {
      const before = requests.length;
      const { outcome } = await call(args);
      expect(outcome).toBe(requests.length > before ? "ok" : "invalid");
      if (outcome !== "ok") return;
      const url = new URL(requests.at(-1).url, "http://api.test");
      expect(url.pathname + url.search).toBe(requests.at(-1).url);
      expect(url.pathname).toMatch(/^\/repos\/[^/]+\/branches\/[^/]+$/);
      expect(decodeURIComponent(url.pathname.split("/")[4])).not.toBe("@me");
      expect(["", "q"]).toContain([...url.searchParams.keys()].join());
    }),
    { seed: 7, numRuns: 400, examples: [[{ a: "x", b: "@me", q: "" }], [{ a: ["."], b: [".."], q: "" }]] },
  );
  expect(requests.length).toBeGreaterThan(50);
});

test("values that only together make a dot segment are refused", async () => {
  const { call } = await serve(operation({ path: "/files/{a}{b}", arguments: { a: ["path", "a"], b: ["path", "b"] } }));
  expect((await call({ a: ["."], b: ["."] })).outcome).toBe("invalid");
});

test("a query or fragment in the document's path is handled, and so is a method that openapi-fetch lacks", async () => {
  const shared = { arguments: { q: ["query", "q"] } };
  const { call, requests } = await serve([
    operation({ name: "a", path: "/items?kind=a", ...shared }),
    operation({ name: "b", path: "/items#b", ...shared }),
    operation({ name: "c", method: "TRACE", send: undefined, ...shared }),
  ]);
  for (const tool of ["a", "b", "c"]) await call({ q: 1 }, { tool });
  expect(requests.map(({ method, url }) => `${method} ${url}`)).toEqual([
    "GET /items?kind=a&q=1",
    "GET /items?q=1",
    "TRACE /items?q=1",
  ]);
});

test.each([
  ["a.b.c.x", "invalid"],
  ["a..c.x", "ok"],
  ["a.b..x", "ok"],
  ["a.".repeat(5000), "ok"],
])("a path is matched against another with several variables in one pass (%#)", async (name, outcome) => {
  const route = { path: "/{name}", shadowedBy: ["/{a}.{b}.{c}.x"], arguments: { name: ["path", "name"] } };
  expect((await (await serve(operation(route))).call({ name })).outcome).toBe(outcome);
});

test.each([false, true])("no spanning value leaves its operation (allowReserved: %s)", async (allowReserved) => {
  const { call, requests } = await serve(
    operation({
      path: "/files/{a}",
      shadowedBy: ["/files", "/files/{a+}/me", "/files/{a+}?purge=me"],
      arguments: { a: ["path", "a"], purge: ["query", "purge"] },
      encoding: { path: { a: { slashes: true, empty: true, allowReserved } } },
      cache: false,
    }),
  );
  const a = fc.array(text, { maxLength: 3 }).map((segments) => segments.join("/"));
  const examples = ["x/me", "x/me/", "x/../y", "x/%2e%2e", ""].map((path) => [{ a: path, purge: "no" }]);
  await fc.assert(
    fc.asyncProperty(fc.record({ a, purge: fc.constantFrom("me", "no", "never") }), async (args) => {
      if ((await call(args)).outcome !== "ok") return;
      const url = new URL(requests.at(-1).url, "http://api.test");
      expect(url.pathname + url.search).toBe(requests.at(-1).url);
      expect(url.pathname).toMatch(/^\/files(\/[^/]+)+\/?$/);
      expect(url.pathname).not.toMatch(/^\/files\/.+\/me\/?$/);
      expect(url.search).toMatch(/^\?purge=(no|never)$/);
    }),
    { seed: 7, numRuns: 300, examples },
  );
  expect(requests.length).toBeGreaterThan(30);
});
