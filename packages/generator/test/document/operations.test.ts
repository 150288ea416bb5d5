import fc from "fast-check";
import { dump } from "js-yaml";
import { expect, it } from "vitest";
import { openapi, read, readFiles } from "./support.ts";

const query = (name: string, type = "string") => ({ name, in: "query", schema: { type } });

it("keys operations by id, or by route where the id is missing or repeated", () => {
  const { operations } = read(
    openapi({
      "/a": { get: { operationId: "same" }, post: { operationId: "same" }, query: { operationId: "find" } },
      "/b": { get: {}, put: { operationId: "__proto__" }, additionalOperations: { COPY: { operationId: 7 } } },
      "x-internal": { get: {} },
    }),
  );
  expect(operations.map(({ key, method }) => `${key} by ${method}`)).toEqual([
    "GET /a by GET",
    "find by QUERY",
    "POST /a by POST",
    "GET /b by GET",
    "PUT /b by PUT",
    "7 by COPY",
  ]);
});

it("merges a path's parameters and servers into its operations", () => {
  const servers = [{ url: "https://{region}.example.test", variables: { region: { default: "eu" } } }];
  const item = { servers, parameters: [query("b"), query("a")], get: { parameters: [query("b", "integer")] } };
  expect(read(openapi({ "/a": item })).operations[0]).toMatchObject({
    servers: [{ url: "https://eu.example.test" }],
    parameters: [query("a"), query("b", "integer")],
  });
});

it("makes path parameters agree with the path, and says so", () => {
  const parameters = [{ name: "gone", in: "path" }, { name: "a", in: "path", type: "integer" }, { in: "query" }];
  const { operations, warnings } = read(openapi({ "{z}/{a}": { get: { parameters } } }));
  expect(operations[0]).toMatchObject({
    path: "/{z}/{a}",
    parameters: [
      { name: "z", required: true, schema: { type: "string" } },
      { name: "a", required: true, schema: { type: "integer" } },
    ],
  });
  expect(warnings).toHaveLength(4);
});

it("keeps every operation when references lead nowhere", () => {
  const gone = (kind: string) => ({ $ref: `#/components/${kind}/Gone` });
  const loop = { $ref: "#/components/parameters/Loop" };
  const post = {
    parameters: [gone("parameters"), loop, query("q")],
    requestBody: gone("requestBodies"),
    responses: { 200: gone("responses") },
  };
  const get = { parameters: [{ ...query("q"), schema: gone("schemas") }] };
  const { operations, warnings } = read(
    openapi({ "/a": { post, get, put: "nonsense" } }, { parameters: { Loop: loop } }),
  );
  expect(operations).toMatchObject([{ parameters: [{ name: "q" }] }, { parameters: [query("q")] }]);
  expect(operations[0]?.parameters[0]?.schema).toEqual({});
  expect(warnings[0]).toMatch(/leads nowhere.*#\/components\/schemas\/Gone in GET \/a.* and 2 more/);
});

const SAMPLE = openapi(
  {
    "/pets/{id}": {
      parameters: [{ name: "id", in: "path", required: true, schema: { type: "integer" } }],
      put: {
        description: "Two\nlines.\n",
        parameters: [query("b"), query("a"), { name: "a", in: "header", schema: { enum: ["x", "y", 1] } }],
        requestBody: {
          content: { "text/plain": {}, "application/json": { schema: { $ref: "#/components/schemas/Pet" } } },
        },
        responses: { 200: { description: "OK", headers: { Link: { schema: { $ref: "#/x-more/Link" } } } } },
      },
    },
    "/pets": { get: { security: [{ key: [], oauth: ["b", "a"] }] } },
  },
  {
    schemas: {
      Pet: { type: ["object", "null"], required: ["a", "b"], default: { a: 1, b: 2 }, properties: { a: {}, b: {} } },
    },
  },
);

it("reads the same document whatever its order and format", async () => {
  const reorder = (value: unknown, next: () => number, key = ""): unknown => {
    if (typeof value !== "object" || value === null) return value;
    const shuffled = <Item>(items: Item[]) =>
      items
        .map((item) => ({ item, rank: next() }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item);
    if (!Array.isArray(value))
      return Object.fromEntries(
        shuffled(Object.entries(value)).map(([name, child]) => [name, reorder(child, next, name)]),
      );
    const items = value.map((item) => reorder(item, next));
    return ["parameters", "required", "enum", "type", "oauth"].includes(key) ? shuffled(items) : items;
  };
  const expected = JSON.stringify(read(SAMPLE).document);
  const property = fc.asyncProperty(fc.infiniteStream(fc.nat()), fc.boolean(), async (ranks, asYaml) => {
    const value = reorder(SAMPLE, () => ranks.next().value);
    const text = asYaml ? `\ufeff${dump(value).replaceAll("\n", "\r\n")}` : JSON.stringify(value);
    expect(JSON.stringify((await readFiles({ api: text })).document)).toBe(expected);
  });
  await fc.assert(property, { seed: 3, numRuns: 25 });
});

it("reads a document with any value in any place", () => {
  const places = (value: unknown): [object, string][] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, child]): [object, string][] => [[value, key], ...places(child)])
      : [];
  const property = fc.property(fc.nat(), fc.jsonValue({ maxDepth: 2 }), fc.boolean(), (index, junk, asSwagger) => {
    const document = structuredClone(asSwagger ? { ...SAMPLE, swagger: "2.0" } : SAMPLE);
    const all = places(document);
    const [parent = {}, key = ""] = all[index % all.length] ?? [];
    Reflect.set(parent, key, junk);
    expect(read(document).document.openapi).toBe("3.1.0");
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
