import fc from "fast-check";
import { RE2JS } from "re2js";
import { expect, test } from "vitest";
import { translatePattern } from "../../src/schema/patterns.ts";
import { translateToRe2 } from "../../src/schema/re2.ts";
import { modelOf, object, sends, sourcesOf, specWith } from "../support/models.ts";

function compile(pattern) {
  const { required, forbidden, isExact } = translateToRe2(pattern);
  const [all, none] = [required, forbidden].map((sources) => sources.map((source) => RE2JS.compile(source)));
  return { isExact, passes: (text) => all.every((one) => one.test(text)) && !none.some((one) => one.test(text)) };
}

test("RE2 takes every text that JavaScript takes, and no other where it is exact", () => {
  const atom = fc.constantFrom(
    ...[
      "a",
      "B",
      "é",
      "😀",
      "\\.",
      ".",
      "\\s",
      "\\S",
      "\\d",
      "\\W",
      "[^a\\s]",
      "[\\S-]",
      "[\\s\\S]",
      "\\p{L}",
      "\\P{Lu}",
    ],
    ...["(a|b)", "(?:a+b?)", "(a)\\1", "\\p{Script=Latin}"],
  );
  const counted = fc.tuple(atom, fc.constantFrom("", "*", "+", "?", "{2}", "*?")).map((pair) => pair.join(""));
  const assertion = fc.constantFrom("$", "\\b", "(?=.*a)", "(?!a|b)", "(?<!a)", "(?!(a)\\1)", "|", "\\z", "\\A");
  const start = fc.constantFrom("", "^", "(?i)^", "(?s)");
  const written = fc.tuple(start, fc.array(fc.oneof(counted, assertion), { maxLength: 4 }));
  const unit = fc.constantFrom("a", "a", "b", "B", "é", "1", ".", " ", "\u00a0", "\r", "\n", "-");
  const agrees = fc.property(written, fc.array(fc.string({ unit, maxLength: 4 })), ([first, rest], texts) => {
    const pattern = translatePattern(first + rest.join(""));
    const { isExact, passes } = compile(pattern);
    for (const text of texts) {
      const isMatch = new RegExp(pattern.source, pattern.flags).test(text);
      if (isMatch || isExact) expect(passes(text), `${pattern.source} on ${JSON.stringify(text)}`).toBe(isMatch);
    }
  });
  fc.assert(agrees, { seed: 1, numRuns: 1000 });
});

test("lookaheads at the start are checked exactly", () => {
  const { isExact, passes } = compile({ source: "^(?=.{1,9}$)(?!-)([a-z-]+\\.?)+$", flags: "u" });
  expect(isExact).toBe(true);
  expect(["a.b", "-a.b", "abcde.fghij", "a_b"].map(passes)).toEqual([true, false, false, false]);
});

function generate(pattern) {
  const paths = { "/x": { post: { operationId: "go", ...sends(object({ v: { type: "string", pattern } })) } } };
  const { model, problems } = modelOf(specWith(paths));
  const code = new Map(sourcesOf(model, "out")).get("out/src/generated/operations/go.ts");
  return { code, warnings: problems.warnings.filter(({ message }) => message.includes("pattern")) };
}

test("only a pattern that could backtrack is given to RE2", () => {
  expect(generate("^[a-z]+$").code).toContain('checks.matches("^[a-z]+$"');
  expect(generate("^([a-z]+-?)+$")).toEqual({ code: expect.stringContaining("matchesInLinearTime"), warnings: [] });
});

test.each(["^(a+)+\\1$", "^(a+(?!b))+$", "^(a+){1,2000}$"])(
  "%s is never run by JavaScript, with a warning",
  (pattern) => {
    const { code, warnings } = generate(pattern);
    expect(code).not.toContain("checks.matches(");
    expect(warnings).toHaveLength(1);
  },
);
