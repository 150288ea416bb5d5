import { expect, test } from "vitest";
import { MAX_QUESTION_BYTES, renderQuestion } from "../../src/consent/render.ts";
import { operation, serve } from "../support/api.ts";

const FILE = { filename: "a.txt", content_base64: "aGVsbG8=" };

/** The question and the preview for a destructive call with this body. */
async function show(body, { format = "json", env } = {}) {
  const replace = operation({
    method: "POST",
    danger: "destructive",
    warning: "It cannot be undone.",
    arguments: { body: ["body"], mode: ["query", "mode"] },
    body: { format, contentType: "application/x-test" },
  });
  const { call } = await serve(replace, { env: { API_CONFIRM: "human", ...env } });
  let question = "";
  const ask = async (asked) => {
    question = renderQuestion(asked);
    return "later";
  };
  const { text: preview } = await call({ body, mode: "all", confirm: true }, { ask });
  const [, shown] = /^Body: (.*)$/m.exec(question);
  return { question, preview, shown };
}

test("a long body is shown to its end", async () => {
  const body = { lines: Array.from({ length: 500 }, (_, index) => `line ${index}`), text: `${"x".repeat(9000)}end` };
  const { question, shown } = await show(body);
  expect(JSON.parse(shown)).toEqual(body);
  expect(question.split("\n")[0]).toMatch(/^Allow op on Library \(127[\d.:]+\)\?$/);
});

test.each(["x", "😀"])("past the limit, the first line counts what is left out of %s…", async (character) => {
  const body = { text: character.repeat(50_000) };
  const { question, preview, shown } = await show(body, { env: { API_MAX_RESULT_BYTES: "2000" } });
  const [, start, omitted] = /^(.*) \[cut: (\d+) characters]$/.exec(shown);
  expect(start.length + Number(omitted)).toBe(JSON.stringify(body).length);
  expect(question.split("\n")[0]).toContain(`)? ${omitted} characters of the request are not shown.`);
  expect(Buffer.byteLength(question)).toBeLessThan(MAX_QUESTION_BYTES + 100);
  expect(Buffer.byteLength(preview)).toBeLessThanOrEqual(2000);
  for (const text of [question, preview]) {
    expect(text).toContain('Query: {"mode":"all"}');
    expect(text).toContain("Warning: It cannot be undone.");
  }
});

test("invisible characters are escaped, in keys too, and the JSON keeps its value", async () => {
  const hidden = "\u200b\u{e0041}\u009b\u007f\u00ad\u202e\u2028\ufe0f\u3164\u00a0\u2800\ue000";
  const body = { [`a${hidden}`]: `b ${hidden}` };
  const { question, preview, shown } = await show(body);
  expect(question + preview).toMatch(/^[ -~\n]*$/);
  expect(JSON.parse(shown)).toEqual(body);
});

test("visible text in any script stays as it is", async () => {
  expect((await show({ text: "Grüße 你好 😀" })).shown).toBe('{"text":"Grüße 你好 😀"}');
});

test.each([
  ["bytes", FILE, { filename: "a.txt", bytes: 5 }],
  ["multipart", { files: [FILE], note: "n" }, { files: [{ filename: "a.txt", bytes: 5 }], note: "n" }],
  ["multipart", { meta: { inner: FILE } }, { meta: { inner: FILE } }],
  ["json", { ...FILE, url: "elsewhere" }, { ...FILE, url: "elsewhere" }],
])("in a %s body, only what is sent as a file is shown as name and size: %j", async (format, body, expected) => {
  expect(JSON.parse((await show(body, { format })).shown)).toEqual(expected);
});
