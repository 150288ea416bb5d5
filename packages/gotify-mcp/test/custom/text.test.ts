import { expect, test } from "vitest";
import { excerpt, findTerms, parseTextQuery } from "../../src/custom/messages/text.ts";

const message = { title: "Café NAS", message: 'The disk is full: {"status":"ok"} a|b' };

test.each([
  ["full DISK", true],
  ["CAFE\u0301 disk", true],
  ["disk memory", false],
  ["memory OR disk full", true],
  ["memory|disk", true],
  ["memory or disk", false],
  ["memory OR", false],
  ['"disk is full"', true],
  ['"disk full"', false],
  ['"status":"ok"', true],
  ["|", true],
  ["OR", false],
  ["", true],
])("%s matches: %s", (text, isFound) => {
  expect(findTerms(parseTextQuery(text), message) !== undefined).toBe(isFound);
});

test("an excerpt shows each hit in a long text, with no half of a character", () => {
  const filler = "İ😀".repeat(2000);
  const long = { message: `${filler} ERROR (42) ${filler} disk${filler}` };
  const shown = excerpt(parseTextQuery("disk (42) error"), long);
  expect(shown).toMatch(/^….+ ERROR \(42\) .+… ….+ disk.+…$/u);
  expect(shown.length).toBeLessThan(450);
  expect(shown.isWellFormed()).toBe(true);
  expect(excerpt(parseTextQuery(""), long)).toBeUndefined();
  expect(excerpt(parseTextQuery("disk"), message)).toBeUndefined();
});
