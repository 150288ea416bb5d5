import { expect, test } from "vitest";
import { translatePattern } from "../../src/schema/patterns.ts";

test.each([
  ["(?i)^abc$", "ABC", "abd"],
  ["^(?P<year>[0-9]{4})$", "1901", "19"],
  ["\\A[a-z]+\\z", "abc", "abc\n"],
  ["^[0-9]++$", "123", "12a"],
  ["^(?>a|b){2}+$", "ab", "abb"],
  ["^a+?$", "aa", "b"],
  ["^\\p{Alpha}+$", "abc", "a1"],
  ["^\\p{L}+$", "é本", "1"],
  ["^[[:digit:]_]+$", "1_", "d"],
  ["^[\\w-.]+\\:\\_$", "a-b.c:_", "a/b:_"],
  ["^[a\\-z]$", "-", "b"],
  ["^[]a]$", "]", "b"],
  ["^\\x{1F600}$", "😀", "x"],
  ["^{id}]$", "{id}]", "id"],
  ["/^[a-z]+$/i", "Abc", "/abc/"],
])("%s takes %j and refuses %j", (written, good, bad) => {
  const { source, flags } = translatePattern(written) ?? { source: "(?!)" };
  expect([good, bad].map((value) => new RegExp(source, flags).test(value))).toEqual([true, false]);
});

test.each(["^\\h+$", "\\Qa.b\\E", "[a-z&&[^b]]", "(?x) a b", "(?i:a)b", "(", "\\p{IsLatin}"])(
  "%s is dropped",
  (written) => {
    expect(translatePattern(written)).toBeUndefined();
  },
);
