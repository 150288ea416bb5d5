import { expect, test } from "vitest";
import { findSpans, searchInLinearTime } from "../../src/contract/patterns.ts";

test("RE2 finds the spans that JavaScript finds", async () => {
  const source = "(?:[a-z]+-?)+=(\\d+)|#\\d";
  const text = "😀 api-key=123 and #4 b=5";
  const expected = [...findSpans(text, source)];
  expect(expected).toHaveLength(3);
  await searchInLinearTime(source, source);
  expect([...findSpans(text, source)]).toEqual(expected);
  expect([...findSpans(`${"a".repeat(100_000)}= `, source)]).toEqual([]);
});
