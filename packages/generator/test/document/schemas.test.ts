import { describe, expect, it } from "vitest";
import { resolve } from "../../src/document/types.ts";
import { read, readFiles, taking } from "./support.ts";

const NULL = { type: "null" };
const PET = { $ref: "#/components/schemas/Pet" };
const components = { schemas: { Pet: { type: "object" } } };

describe.each(["3.0.3", "3.1.0", "3.2.0"])("in %s", (openapi) => {
  it.each([
    [{ type: "string", nullable: true }, { type: ["string", "null"] }],
    [{ type: "string", "x-nullable": true }, { type: ["string", "null"] }],
    [{ type: "string", nullable: false }, { type: "string" }],
    [
      { type: "string", enum: ["b", "a"], nullable: true },
      { type: ["string", "null"], enum: ["a", "b", null] },
    ],
    [
      { ...PET, nullable: true, description: "d" },
      { description: "d", anyOf: [PET, NULL] },
    ],
    [
      { allOf: [PET], nullable: true, readOnly: true },
      { readOnly: true, anyOf: [{ allOf: [PET] }, NULL] },
    ],
    [{ anyOf: [PET], nullable: true }, { anyOf: [PET, NULL] }],
    [
      { minimum: 0, exclusiveMinimum: true, maximum: 5, exclusiveMaximum: false },
      { exclusiveMinimum: 0, maximum: 5 },
    ],
    [{ exclusiveMinimum: true }, {}],
    [{ type: "file" }, { type: "string", format: "binary" }],
    [
      { items: [{ type: "string" }], additionalItems: false },
      { prefixItems: [{ type: "string" }], items: { not: {} } },
    ],
    [{ type: [null, "Int"] }, { type: ["integer", "null"] }],
    [
      { type: "string", enum: [1, true] },
      { type: "string", enum: ["1", "true"] },
    ],
    [
      { type: "integer", enum: ["10", 9, 9], maximum: "99" },
      { type: "integer", enum: [9, 10], maximum: 99 },
    ],
    [{ const: null }, { const: null }],
    [{ enum: [], minLength: -1, properties: [], required: "yes", allOf: {} }, {}],
  ])("%j is %j", (schema, expected) => {
    expect(read({ ...taking(schema, components), openapi }).body).toEqual(expected);
  });
});

it("applies rules beside $ref only from 3.1 on", () => {
  const [schema, kept] = [
    { ...PET, type: "string", maxLength: 1, description: "d" },
    { ...PET, description: "d" },
  ];
  expect(["3.0.3", "3.1.0"].map((openapi) => read({ ...taking(schema, components), openapi }).body)).toEqual([
    kept,
    schema,
  ]);
});

it("takes properties and literals that look like keywords as data", async () => {
  const names = ["$ref", "nullable", "type", "__proto__", "constructor", "properties", "x-nullable"];
  const properties = Object.fromEntries(names.map((name) => [name, { type: "string", nullable: true }]));
  const literal = { $ref: "missing.yaml", nullable: true };
  const document = taking({ properties, default: literal, enum: [literal] });
  const repairs = [{ target: "$.info", update: { title: "Repaired" } }];
  const { body, warnings } = await readFiles({ "api.json": document }, { repairs });
  expect(Object.entries(body?.properties ?? {})).toEqual(
    names.sort().map((name) => [name, { type: ["string", "null"] }]),
  );
  expect(body).toMatchObject({ default: literal, enum: [literal] });
  expect(warnings).toEqual([]);
});

it.each(["json", "yaml"])("keeps integers past 2^53 exact in %s", async (extension) => {
  const text = JSON.stringify(
    taking({
      properties: {
        id: {
          type: "integer",
          minimum: "<9007199254740993>",
          maximum: "<9223372036854775807>",
          exclusiveMaximum: true,
        },
        kind: { type: "integer", enum: [1, "<9007199254740993>"] },
        rounded: { type: "integer", minimum: 1, maximum: 1e300 },
      },
    }),
  ).replace(/"<(\d+)>"/g, "$1");
  const { body } = await readFiles({ [`api.${extension}`]: extension === "yaml" ? `# YAML\n${text}` : text });
  const wide = { type: "integer", format: "int64" };
  expect(body?.properties).toEqual({
    id: { ...wide, "x-exact": { minimum: "9007199254740993", maximum: "9223372036854775806" } },
    kind: { ...wide, "x-exact": { enum: ["1", "9007199254740993"] } },
    rounded: { type: "integer", minimum: 1 },
  });
});

it("gives schemas legal names that other schemas do not affect", () => {
  const named = (...names: string[]) => {
    const schemas = Object.fromEntries(names.map((name) => [name, { title: name }]));
    const { body, document } = read(
      taking({ $ref: `#/components/schemas/${encodeURIComponent(names[0] ?? "")}` }, { schemas }),
    );
    expect(resolve(document, body ?? {}).title).toBe(names[0]);
    return body?.$ref?.split("/").at(-1);
  };
  expect(named("Page«Pet»")).toBe("Page_Pet");
  expect(named("Page«Pet»", "Page_Pet")).toMatch(/^Page_Pet_[\da-f]{6}$/);
  expect(named("宠物")).toBe(named("宠物", "商店"));
  expect(named("__proto__")).toBe("__proto__");
});

it("ends a loop of bare references, and keeps real recursion", () => {
  const to = (name: string) => ({ $ref: `#/components/schemas/${name}` });
  const { document, schemas, warnings } = read(
    taking(to("A"), { schemas: { A: to("B"), B: to("A"), Tree: { items: to("Tree") } } }),
  );
  expect(resolve(document, to("A"))).toEqual({});
  expect(schemas.Tree).toEqual({ items: to("Tree") });
  expect(warnings).toEqual([expect.stringContaining("leads nowhere")]);
});
