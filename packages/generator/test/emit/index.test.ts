import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { typecheckPackage } from "../../src/bundle/typescript.ts";
import { emit } from "../../src/emit/index.ts";
import { folderWith } from "../support/folders.ts";
import { draftOf, gives, listOf, modelOf, object, ref, sends, sourcesOf, specWith, text } from "../support/models.ts";

const id = { name: "id", in: "path", required: true, schema: { type: "integer" } };

test("an operation is one small file", async () => {
  const paths = { "/books/{id}": { put: { operationId: "putBook", parameters: [id], ...sends(ref("Book")) } } };
  const schemas = {
    Book: object({ title: { type: "string", maxLength: 9 }, author: ref("Author") }, ["title"]),
    Author: object({ name: text }),
  };
  const files = await emit(modelOf(specWith(paths, schemas)).model);
  expect(files.get("src/generated/operations/put_book.ts")).toMatchInlineSnapshot(`
    "// Generated from PUT /books/{id}. Do not edit.
    import { integer } from "opmint/runtime";
    import * as z from "zod";
    import { type Body, operation, type Path, type Same } from "../api.ts";
    import * as schemas from "../schemas.ts";

    const path = z.object({
      id: integer(),
    });
    true satisfies Same<typeof path, Path<"put_book">>;

    const body = z.object({
      author: schemas.AuthorInput.optional(),
      title: z.string().max(9),
    });
    true satisfies Same<typeof body, Body<"put_book">>;

    export default operation({
      name: "put_book",
      method: "PUT",
      path: "/books/{id}",
      danger: "write",
      arguments: {
        id: ["path", "id"],
        author: ["body", "author"],
        title: ["body", "title"],
      },
      body: { format: "json", contentType: "application/json", required: true },
      input: z.object({ path, body }),
      send: (api, { path, body }) => api.PUT("/books/{id}", { params: { path }, body }),
    });
    "
  `);
});

test("the proofs fail on every change of shape between the schemas and the types", () => {
  const book = {
    title: text,
    year: { type: "number" },
    cover: { enum: ["hard", "soft"] },
    topic: ref("Topic"),
    scan: listOf(text),
  };
  const topic = { name: text, children: listOf(ref("Topic")), mark: { oneOf: [text, object({ a: text })] } };
  const variant = (changes: { book?: object; topic?: object; required?: string[]; parameters?: object[] }) => {
    const { required = ["title"], parameters = [id] } = changes;
    const schemas = {
      Book: object({ ...book, ...changes.book }, required),
      Topic: object({ ...topic, ...changes.topic }),
    };
    return modelOf(
      specWith({ "/books/{id}": { put: { operationId: "put", parameters, ...sends(ref("Book")) } } }, schemas),
    ).model;
  };
  const changes = {
    none: {},
    added: { book: { note: text } },
    removed: { book: { year: undefined } },
    required: { required: ["title", "year"] },
    optional: { required: [] },
    retyped: { book: { year: text } },
    nullable: { book: { title: { type: ["string", "null"] } } },
    widened: { book: { cover: { enum: ["hard", "soft", "none"] } } },
    narrowed: { book: { cover: { enum: ["hard"] } } },
    item: { book: { scan: listOf({ type: "boolean" }) } },
    recursive: { topic: { extra: text } },
    branch: { topic: { mark: { oneOf: [text, object({ a: text, b: text })] } } },
    parameter: { parameters: [{ ...id, schema: text }] },
  };
  // Each folder has the first version's schemas and a changed version's types.
  const files = Object.entries(changes).flatMap(([name, change]) => [
    ...sourcesOf(variant({}), `src/${name}`),
    ...sourcesOf(variant(change), `src/${name}`).filter(([path]) => path.endsWith("/types.ts")),
  ]);
  let errors = "";
  try {
    typecheckPackage(folderWith(Object.fromEntries(files)));
  } catch (error) {
    errors = String(error);
  }
  const caught = [...errors.matchAll(/src\/(\w+)\/\S+: error TS1360: Type 'true'/g)].map(([, name]) => name);
  expect(new Set(caught)).toEqual(new Set(Object.keys(changes).slice(1)));
  expect(errors).not.toContain("src/none/");
}, 180_000);

const MARK = "breakout";
const hostile = fc
  .array(
    fc.constantFrom(
      ...[
        '"',
        "'",
        "`",
        "\\",
        "${",
        "}",
        "*/",
        "/*",
        "//",
        "\n",
        "\r",
        "\u2028",
        "\u2029",
        "\u0000",
        "\u0085",
        "\ud800",
        "\u202e",
      ],
      ...["../", "/", ")", "]", ";", ",", ": ", " #", " ", ".", "__proto__", "%", "~", "本", `;${MARK}();`],
    ),
    { minLength: 1, maxLength: 5 },
  )
  .map((pieces) => `${pieces.join("")};${MARK}();`);

function specHolding([a, b, c]: [string, string, string]) {
  const value = { type: "string", description: a, title: b, default: c, format: a, pattern: b };
  const record = object({ [a]: value, [`${b} token`]: text, [c]: { enum: [a, b] }, fixed: { const: c } }, [a]);
  const named = {
    $ref: `#/components/schemas/${encodeURIComponent(a.toWellFormed().replaceAll("~", "~0").replaceAll("/", "~1"))}`,
  };
  const operation = {
    ...{ operationId: a, summary: b, description: c, tags: [a], servers: [{ url: `https://example.test/${b}` }] },
    parameters: ["query", "header", "cookie"].map((place) => ({ name: b, in: place, description: c, schema: value })),
    ...sends(object({ [c]: named, inline: record }), `application/json; x=${a}`),
    ...gives(listOf(named)),
  };
  return {
    ...specWith(
      { [`/${b}/{${c}}`]: { post: operation }, [`/${a}`]: { get: { ...gives(record) }, put: sends(record) } },
      { [a.toWellFormed()]: record },
      { [c]: { type: "apiKey", in: "query", name: a, description: b } },
    ),
    info: { title: a, version: b, description: c },
    servers: [{ url: `https://example.test/${c}` }],
    tags: [{ name: a, description: b }],
  };
}

/** What the compiler takes for code: the planted call, and what it cannot parse. */
function escapesIn(path: string, content: string): string[] {
  if (path.endsWith(".json")) return JSON.parse(content) === undefined ? [path] : [];
  const source = ts.createSourceFile(path, content, ts.ScriptTarget.Latest);
  const found = source.parseDiagnostics.map(({ messageText }) => `${path}: ${messageText}`);
  const visit = (node: ts.Node): void => {
    const isCall = ts.isCallExpression(node) || ts.isMethodSignature(node) || ts.isMethodDeclaration(node);
    if (isCall && node.getText(source).startsWith(`${MARK}(`)) found.push(`${path}: ${MARK} is code`);
    node.forEachChild(visit);
  };
  visit(source);
  return found;
}

test("the check for escaped text can fail", () => {
  expect(escapesIn("a.ts", `// a\u2028;${MARK}();`)).toEqual([`a.ts: ${MARK} is code`]);
});

test("no text of a document escapes its literal, its comment or its folder", () => {
  fc.assert(
    fc.property(fc.tuple(hostile, hostile, hostile), (texts) => {
      const spec = specHolding(texts);
      const draft = draftOf(spec);
      expect(Object.keys(draft.operations)).toHaveLength(3);
      const { model, faults } = modelOf(spec, draft);
      expect(faults).toEqual([]);
      for (const [path, content] of sourcesOf(model, "out")) {
        expect(path).toMatch(/^out\/(package\.json|src\/generated\/(operations\/\w+\.ts|[a-z.-]+))$/);
        expect(escapesIn(path, content)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 80 },
  );
});

test("such text is still inert after formatting, and keeps its value", async () => {
  for (const texts of fc.sample(fc.tuple(hostile, hostile, hostile), { seed: 2, numRuns: 4 })) {
    const files = await emit(modelOf(specHolding(texts)).model);
    expect([...files].flatMap(([path, content]) => escapesIn(path, content))).toEqual([]);
    const strings: string[] = [];
    const visit = (node: ts.Node): void =>
      ts.isStringLiteral(node) ? void strings.push(node.text) : node.forEachChild(visit);
    visit(ts.createSourceFile("a.ts", files.get("src/generated/schemas.ts") ?? "", ts.ScriptTarget.Latest));
    expect(strings).toEqual(expect.arrayContaining([texts[0], texts[2]]));
  }
});
