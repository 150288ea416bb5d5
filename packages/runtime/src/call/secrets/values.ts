/** Finds where a value ends in text that was not parsed. A value that never ends, as in a cut reply, takes the rest. */
import { escapeRegExp, type Span } from "./spans.ts";

/** A quote as JSON, JSON inside JSON, HTML and URLs write it. */
export const QUOTE = String.raw`(?:\\{0,7}["']|&(?:quot|apos|#0*3[49]|#x2[27]);|%2[27])`;

const OPENING_QUOTE = new RegExp(QUOTE, "iy");
const LINE_END = /[\r\n]/g;
const NO_SECRET = /(?:null|true|false)(?=\s*(?:[,}\]]|$))/my;

/** What a sticky pattern matches at `position`. */
export function matchAt(text: string, position: number, pattern: RegExp): string | undefined {
  pattern.lastIndex = position;
  return pattern.exec(text)?.[0];
}

/** Where a global pattern next matches, or the end of the text. */
export function findNext(text: string, position: number, pattern: RegExp): number {
  pattern.lastIndex = position;
  return pattern.exec(text)?.index ?? text.length;
}

function countBackslashesBefore(text: string, position: number): number {
  let count = 0;
  while (text[position - count - 1] === "\\") count++;
  return count;
}

/** Inside a string that is itself quoted, each backslash of the value is doubled. */
function isEscaped(text: string, position: number, quote: string): boolean {
  if (quote.startsWith("%")) return text.slice(position - 3, position).toUpperCase() === "%5C";
  const backslashWidth = quote.startsWith("\\") ? quote.length : 1;
  return countBackslashesBefore(text, position) % (2 * backslashWidth) !== 0;
}

/** The position of the quote that closes the one at `start`. */
function findClosingQuote(text: string, start: number, quote: string): number {
  let position = text.indexOf(quote, start + quote.length);
  while (position >= 0) {
    const isDoubled = quote === "'" && text[position + 1] === "'";
    if (!isDoubled && !isEscaped(text, position, quote)) return position;
    position = text.indexOf(quote, position + (isDoubled ? 2 : 1));
  }
  return text.length;
}

function findClosingBracket(text: string, start: number): number {
  const marks = new RegExp(`[[\\]{}]|${QUOTE}`, "gi");
  let depth = 0;
  marks.lastIndex = start;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const [mark] = found;
    if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
    else marks.lastIndex = findClosingQuote(text, found.index, mark) + mark.length;
    if (depth === 0) return found.index + 1;
  }
  return text.length;
}

/** A quoted string without its quotes, or a whole list or object. `undefined` if the value is neither. */
export function readDelimited(text: string, start: number): Span | undefined {
  const quote = matchAt(text, start, OPENING_QUOTE);
  if (quote) return { start: start + quote.length, end: findClosingQuote(text, start, quote) };
  if (text[start] !== "[" && text[start] !== "{") return undefined;
  const end = findClosingBracket(text, start);
  const isEmpty = end === start + 2 && /[\]}]/.test(text.charAt(start + 1));
  return { start, end: isEmpty ? start : end };
}

/** A value after a quoted name. As in parsed JSON, `null` and booleans are no secrets. */
export function readJsonValue(text: string, start: number): Span {
  if (matchAt(text, start, NO_SECRET)) return { start, end: start };
  return readDelimited(text, start) ?? { start, end: findNext(text, start, /[,}\]\r\n]/g) };
}

/** The rest of the line and, as in YAML, the lines below that are indented further or begin a list. */
export function readBlock(text: string, start: number, indent: number): Span {
  let end = findNext(text, start, LINE_END);
  const continuation = new RegExp(String.raw`[\r\n]+(?:[ \t]{${indent + 1}}|[ \t]{${indent}}- )`, "y");
  for (let lead = matchAt(text, end, continuation); lead; lead = matchAt(text, end, continuation)) {
    end = findNext(text, end + lead.length, LINE_END);
  }
  return { start, end };
}

/** The content of an element that opens just before `start`, with its CDATA and children. */
export function readElement(text: string, start: number, tag: string): Span {
  const marks = new RegExp(String.raw`<!\[CDATA\[|(?:<|&lt;)(/?)${escapeRegExp(tag)}(?=[\s>]|&gt;)`, "gi");
  let depth = 1;
  marks.lastIndex = start;
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const [, slash] = found;
    if (slash === undefined) marks.lastIndex = findNext(text, found.index, /\]\]>/g);
    else depth += slash ? -1 : 1;
    if (depth === 0) return { start, end: found.index };
  }
  return { start, end: text.length };
}
