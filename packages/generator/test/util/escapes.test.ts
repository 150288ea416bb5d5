import { execFileSync } from "node:child_process";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { describe, expect, it } from "vitest";
import { code, markdown, oneLine, shell } from "../../src/util/escapes.ts";

const parser = new MarkdownIt({ html: true });
const pieces = [..."\\`*_[]()<>|&~#!$-+=.:'\" \n\r\u2028\u0085a1é", "<b>", "&amp;", "```", "http://x", "---"];
const awkward = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 12 });
const settings = { seed: 1, numRuns: 3000 };

/** What a reader sees of a source that holds one piece of text, which may be nothing but text and code. */
function shown(source, blocks) {
  const tokens = parser.parse(source, {});
  expect(tokens.filter(({ nesting }) => nesting === 1).map(({ tag }) => tag)).toEqual(blocks);
  const parts = tokens.flatMap(({ children }) => children ?? []);
  expect(parts.filter(({ type }) => type !== "text" && type !== "code_inline")).toEqual([]);
  return parts.map(({ content }) => content).join("");
}

/** Code spans lose their backticks and padding. */
const letters = (text) => oneLine(text).replace(/[` ]/g, "");

describe.each([
  ["markdown", markdown],
  ["code", code],
])("%s", (_, escaped) => {
  it("keeps text as text in a paragraph and in a table cell", () => {
    const property = fc.property(awkward.filter(letters), (text) => {
      expect(letters(shown(escaped(text), ["p"]))).toBe(letters(text));
      expect(letters(shown(`| ${escaped(text)} |\n|---|`, ["table", "thead", "tr", "th"]))).toBe(letters(text));
    });
    fc.assert(property, settings);
  });
});

it("leaves names and plain code readable", () => {
  expect(markdown("Call list_notes with `page_size`.")).toBe("Call list_notes with `page_size`.");
});

it("gives a shell one word with the same text", () => {
  const texts = fc.sample(awkward, { seed: 1, numRuns: 300 }).map(oneLine);
  const printed = execFileSync("sh", ["-c", `printf '%s\\n' ${texts.map(shell).join(" ")}`], { encoding: "utf8" });
  expect(printed).toBe(`${texts.join("\n")}\n`);
});
