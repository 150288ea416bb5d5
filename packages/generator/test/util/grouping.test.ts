import { expect, it } from "vitest";
import { groupProblems } from "../../src/util/grouping.ts";

const unlisted = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    file: "api.overlay.yaml",
    place: `operations.thing${index}`,
    message: `${index % 2 ? "GET" : "POST"} /things/${index} is not listed`,
    fix: "List it.",
  }));

it("folds a hundred problems of one kind, and keeps the one that differs", () => {
  const other = { file: "api.overlay.yaml", place: "operations.gone", message: "the document has no such operation" };
  const [folded, ...rest] = groupProblems([...unlisted(100), other]);
  expect(folded?.message).toBe("POST /things/0 is not listed (the first of 100 of this kind)");
  expect(folded?.fix).toMatch(/^List it\.\nThe others: operations\.thing1, .* and 94 more\./);
  expect(rest).toEqual([other]);
});

it("leaves a few as they are", () => {
  expect(groupProblems(unlisted(10))).toEqual(unlisted(10));
});
