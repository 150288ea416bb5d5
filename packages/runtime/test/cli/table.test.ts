import { expect, test } from "vitest";
import { layOut } from "../../src/cli/table.ts";

test("aligns by the width on screen, and keeps a value on its own row", () => {
  const { text } = layOut(
    [
      { name: "日本", by: { id: 1n } },
      { name: "a\nb", by: { id: 2 }, gone: null },
    ],
    80,
  );
  expect(text).toBe("name  by.id\n日本  1\na\\nb  2");
});

test("keeps the telling columns when not all fit, and says what it left out", () => {
  const item = { avatar_url: "u".repeat(30), note: "n".repeat(30), title: "t".repeat(100), id: 1 };
  expect(layOut([item], 60)).toMatchObject({
    text: expect.stringMatching(/^title +id\nt+… +1$/),
    hiddenColumns: ["avatar_url", "note"],
    isCut: true,
  });
  expect(layOut([item], Number.POSITIVE_INFINITY)).toMatchObject({ hiddenColumns: [], isCut: false });
});

test("shows an object's fields whole, after its lists", () => {
  const token = "s".repeat(200);
  expect(layOut({ token, tags: ["a", "b"], none: [], items: [{ id: 1 }] }, 40).text).toBe(
    `items:\nid\n1\n\ntoken  ${token}\ntags   a, b\nnone   (none)`,
  );
});

test.each([
  [[], "(none)"],
  [{}, "{}"],
  [[{}, { a: null }], '{}\n{"a":null}'],
  [null, "null"],
  [[1, "a", [2]], "1\na\n2"],
])("lays out %j", (value, text) => {
  expect(layOut(value, 80).text).toBe(text);
});
