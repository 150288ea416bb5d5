// Writes JavaScript patterns in the syntax of RE2, which never backtracks.

import { createRequire } from "node:module";
import type { AST } from "@eslint-community/regexpp";
import { parsePattern } from "./backtracking.ts";
import type { Pattern } from "./types.ts";

// Most documents need no RE2, so it is loaded on first use.
const require = createRequire(import.meta.url);

/** A text passes if it matches all that are `required` and none that is `forbidden`. */
export interface Re2Patterns {
  required: string[];
  forbidden: string[];
  /** Otherwise a part that RE2 lacks was left out, and more texts pass than should. */
  isExact: boolean;
}

/** JavaScript's `\s` and `\S` as the inside of a class. RE2's own know only ASCII. */
const SPACE = String.raw`\t-\r\p{Z}\x{feff}`;
const NOT_SPACE = [
  String.raw`\x00-\x08\x0e-\x1f!-\x9f\xa1-\x{167f}\x{1681}-\x{1fff}\x{200b}-\x{2027}\x{202a}-\x{202e}`,
  String.raw`\x{2030}-\x{205e}\x{2060}-\x{2fff}\x{3001}-\x{fefe}\x{ff00}-\x{10ffff}`,
].join("");
const LINE_ENDS = String.raw`\n\r\x{2028}\x{2029}`;
const EVERY_CHARACTER = String.raw`\x00-\x{10ffff}`;

/** How `translatePattern` spells the anchors of other dialects. */
const ANCHORS = new Map([
  ["(?<![^])", "\\A"],
  ["(?![^])", "\\z"],
  ["(?=\\n?(?![^]))", "\\n?\\z"],
]);

function writeCharacter({ value }: AST.Character): string {
  const character = String.fromCodePoint(value);
  if (/\w/.test(character)) return character;
  return /[!-~]/.test(character) ? `\\${character}` : `\\x{${value.toString(16)}}`;
}

function writeClassMember(node: AST.CharacterClassElement): string {
  if (node.type === "Character") return writeCharacter(node);
  if (node.type === "CharacterClassRange") return `${writeCharacter(node.min)}-${writeCharacter(node.max)}`;
  if (node.type !== "CharacterSet") return node.raw;
  if (node.kind === "space") return node.negate ? NOT_SPACE : SPACE;
  if (node.kind === "property") return `\\${node.negate ? "P" : "p"}{${node.value ?? node.key}}`;
  return node.raw;
}

function writeClass({ elements, negate }: AST.CharacterClass): string {
  if (elements.length === 0) return negate ? `[${EVERY_CHARACTER}]` : `[^${EVERY_CHARACTER}]`;
  return `[${negate ? "^" : ""}${elements.map(writeClassMember).join("")}]`;
}

function writeCount({ min, max, greedy }: AST.Quantifier): string {
  const count = max === Number.POSITIVE_INFINITY ? `{${min},}` : `{${min},${max}}`;
  const short = { "{0,}": "*", "{1,}": "+", "{0,1}": "?" }[count] ?? count;
  return greedy ? short : `${short}?`;
}

class Re2Writer {
  isExact = true;
  readonly #flags: string;

  constructor(flags: string) {
    this.#flags = flags;
  }

  writeWhole(prefix: string, alternatives: readonly { elements: AST.Element[] }[]): string {
    const ignoreCase = this.#flags.includes("i") ? "(?i)" : "";
    const body = this.#writeAlternatives(alternatives);
    return ignoreCase + (prefix ? `${prefix}(?:${body})` : body);
  }

  #writeAlternatives(alternatives: readonly { elements: AST.Element[] }[]): string {
    return alternatives.map(({ elements }) => elements.map((element) => this.#write(element)).join("")).join("|");
  }

  #write(node: AST.Element): string {
    const isSet = node.type === "CharacterClass" || node.type === "CharacterSet";
    // The two engines ignore case in a negated property in opposite ways.
    if (isSet && this.#flags.includes("i") && node.raw.includes("\\P{")) {
      this.isExact = false;
      return `[${EVERY_CHARACTER}]`;
    }
    switch (node.type) {
      case "Character":
        return writeCharacter(node);
      case "CharacterClass":
        return writeClass(node);
      case "CharacterSet":
        if (node.kind !== "any") return `[${writeClassMember(node)}]`;
        return this.#flags.includes("s") ? `[${EVERY_CHARACTER}]` : `[^${LINE_ENDS}]`;
      case "Group":
        return `(?:${this.#writeAlternatives(node.alternatives)})`;
      case "CapturingGroup":
        return `(${this.#writeAlternatives(node.alternatives)})`;
      case "Quantifier":
        return this.#write(node.element) + writeCount(node);
      case "Assertion":
        return this.#writeAssertion(node);
      case "Backreference":
      case "ExpressionCharacterClass":
        this.isExact = false;
        return `(?:[${EVERY_CHARACTER}]*)`;
    }
  }

  #writeAssertion(node: AST.Assertion): string {
    if (node.kind === "word") return node.raw;
    const isMultiline = this.#flags.includes("m");
    // RE2's lines end at `\n` alone.
    if (node.kind === "start") return isMultiline ? "(?m:^)" : "^";
    if (node.kind === "end") return isMultiline ? "\\r??(?m:$)" : "$";
    const anchor = ANCHORS.get(node.raw);
    if (anchor) return anchor;
    this.isExact = false;
    return "(?:)";
  }
}

/** RE2 refuses a count above 1,000, and some of Unicode's properties. */
function compiles(source: string): boolean {
  const { RE2JS }: typeof import("re2js") = require("re2js");
  try {
    RE2JS.compile(source);
    return true;
  } catch {
    return false;
  }
}

/** Parts `^(?=A)(?!B)C` into its lookaheads and `^C`. All of them start at the same place, so each can run alone. */
function splitLookaheads(pattern: Pattern): {
  lookaheads: AST.LookaheadAssertion[];
  rest: { elements: AST.Element[] }[];
} {
  const { alternatives } = parsePattern(pattern);
  const [only, other] = alternatives;
  if (!only || other || pattern.flags.includes("m")) return { lookaheads: [], rest: alternatives };
  const end = only.elements.findIndex(({ type }) => type !== "Assertion");
  const leading = only.elements.slice(0, end < 0 ? undefined : end).filter((element) => element.type === "Assertion");
  if (!leading.some(({ kind }) => kind === "start")) return { lookaheads: [], rest: alternatives };
  const lookaheads = leading.filter((assertion) => assertion.kind === "lookahead");
  const taken = new Set<AST.Element>(lookaheads);
  return { lookaheads, rest: [{ elements: only.elements.filter((element) => !taken.has(element)) }] };
}

/** What RE2 cannot say is left out in a way that lets more texts pass, so that the API decides on them. */
export function translateToRe2(pattern: Pattern): Re2Patterns {
  const { lookaheads, rest } = splitLookaheads(pattern);
  const parts = [
    { prefix: "", alternatives: rest, negate: false },
    ...lookaheads.map(({ alternatives, negate }) => ({ prefix: "^", alternatives, negate })),
  ];
  const result: Re2Patterns = { required: [], forbidden: [], isExact: true };
  for (const { prefix, alternatives, negate } of parts) {
    const writer = new Re2Writer(pattern.flags);
    const source = writer.writeWhole(prefix, alternatives);
    // A forbidden pattern that matched too much would refuse a good value.
    const isUsable = compiles(source) && (writer.isExact || !negate);
    if (isUsable) result[negate ? "forbidden" : "required"].push(source);
    if (!isUsable || !writer.isExact) result.isExact = false;
  }
  return result;
}

/** One RE2 pattern that finds the same matches and groups as this `secretText` pattern, if there is one. */
export function translateSearchToRe2(source: string): string | undefined {
  // RE2 reads whole code points, where JavaScript without the `u` flag reads their halves.
  if (/[\ud800-\udfff]|\\ud[89a-f]/i.test(source)) return undefined;
  const writer = new Re2Writer("m");
  const translated = writer.writeWhole("", parsePattern({ source, flags: "m" }).alternatives);
  // RE2 ends no line at a lone `\r`, so it would miss a secret beside one.
  if (translated.includes("(?m:")) return undefined;
  return writer.isExact && compiles(translated) ? translated : undefined;
}
