// Scripts as a model writes them on first sight of the tool. Each works, or says what to change.
import { expect, it } from "vitest";
import { serveBooks, useSandbox } from "../support/scripts.ts";

useSandbox();

const COUNT = "(await api.list_books()).length";

it.each([
  [`async function main(): Promise<number> {\n  return ${COUNT};\n}\n\nmain();`, 10],
  [`const main = async () => ${COUNT};\r\nawait main(); // run it\r\n`, 10],
  [`return main();\nasync function main() {\n  return ${COUNT};\n}`, 10],
  [`async () => {\n  return ${COUNT};\n}`, 10],
  [`(async () => {\n  return ${COUNT};\n})();`, 10],
  [`\`\`\`ts\nexport default async function () {\n  return ${COUNT};\n}\n\`\`\``, 10],
  ["interface Book { id: number }\nconst all = (await api.list_books.items()) as Book[];\nall.at(-1)!.id", 25],
  ["return (await api.list_books.items({}).toArray()).length", 25],
  ["return (await Array.fromAsync(api.list_books.items())).length", 25],
  [
    "const pages = await Promise.all([0, 20].map((offset) => api.list_books({ offset })));\nreturn pages.flat().length",
    15,
  ],
  ["try { await api.list_book() } catch (e: any) { return e.reason }", "not-found"],
  ["const n = 1\n+ 2\nreturn n", 3],
  ["return `a\nb`", "a\nb"],
  ["let n = 0\nif (n)\nn++\nn", 0],
])("runs %j", async (code, expected) => {
  const { read } = await serveBooks();
  expect((await read(code)).data).toBe(expected);
});

it.each([
  ["\nawait api.listBooks();", /line 2.*Did you mean api.list_books/s],
  ["await list_books()", /Did you mean api.list_books/],
  ["await api.books.list()", /Did you mean api.list_books/],
  ["\n\nnull.x", /line 3.*TypeError/s],
  ["\nconst = 1", /line 2.*SyntaxError/s],
  ["await api.make_key()", /\[forbidden\].*needs run_script/s],
  ["return fetch", /fetch is not defined\nA script has only/],
  ["import fs from 'fs'", /no module/],
  ["await new Promise((resolve) => setTimeout(resolve, 1))", /await sleep\(ms\)/],
  ["for (const book of api.list_books.items()) {}", /Use for await/],
  ["return api.list_books.items().length", /await it to get an array/],
  ["for await (const book of api.list_books().items()) {}", /api.<tool>.items\(arguments\)/],
  ["return { books: api.list_books.items() }", /Add await/],
  ["return (await api.get_big()).n + 1", /convert with BigInt/],
  ["[1].forEach(async () => {\n  await api.nothing();\n});", /not awaited, at line 2: .*no tool named/],
  ["const books = await api.list_books();", /end it with return/],
])("explains %j", async (code, expected) => {
  const { read, count } = await serveBooks();
  expect((await read(code)).text).toMatch(expected);
  expect(count("POST")).toBe(0);
});

it.each([
  "await Promise.all([1, 2].map((id) => api.delete_book({ id })));",
  "[1, 2].map((id) => api.delete_book({ id }));",
])("does not return the replies of %j", async (code) => {
  const { call } = await serveBooks();
  expect((await call("run_script", { code, confirm: true })).text).toMatch(/^Done.\nWrites done: 2 /);
});
