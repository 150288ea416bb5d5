import {
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  stringify,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { oneLine } from "../util/escapes.ts";
import { fail, type Path } from "../util/problems.ts";

/** Gives the comment that goes above the entry with this key. */
type Comment = (key: string) => string;

const INDENT = "  ";

/**
 * Edits an overlay's text in place. Writing a parsed document back would refold long lines, so every edit is a splice,
 * and the rest of the file keeps each byte.
 */
export class OverlayEditor {
  #text: string;
  readonly #file: string;
  readonly #usesCrlf: boolean;

  constructor(text: string, file: string) {
    this.#usesCrlf = text.includes("\r\n");
    this.#text = text.replaceAll("\r\n", "\n").replace(/\n?$/, "\n");
    this.#file = file;
  }

  get text(): string {
    // This throws if the edits have broken the YAML, so that a damaged file is never written.
    this.#parse();
    return this.#usesCrlf ? this.#text.replaceAll("\n", "\r\n") : this.#text;
  }

  /** Sets a top-level key. A new one goes after the key `after`. */
  set(key: string, value: string, after: string): void {
    const root = this.#parse();
    const current = root.get(key, true);
    if (isNode(current) && current.range) {
      const [start, end] = current.range;
      this.#replaceValue(start, end, value);
      return;
    }
    const previous = root.get(after, true);
    if (root.flow || !isNode(previous)) {
      this.#addToCollection(root, { [key]: value });
      return;
    }
    const lines = stringify({ [key]: value }, { lineWidth: 0 });
    this.#insertLines(this.#findNextLine(previous), this.#readIndent(root), lines);
  }

  /**
   * Adds entries to the end of a map, each under its comment, or items to the end of a list. A missing top-level
   * section is created.
   */
  append(path: Path, added: object, comment?: Comment): void {
    if (Object.keys(added).length === 0) return;
    const root = this.#parse();
    const node = root.getIn(path, true);
    if (isMap(node) || isSeq(node)) {
      const isEmptySection = node.items.length === 0 && path.length <= 1 && !root.flow;
      if (!isEmptySection) {
        this.#addToCollection(node, added, comment);
        return;
      }
    }
    if (root.flow) {
      this.#addToCollection(root, { [`${path[0]}`]: added });
      return;
    }
    const lines = writeBlock(added, comment);
    const indent = this.#readIndent(root);
    if (isNode(node) && node.range) {
      const [start, end] = node.range;
      this.#fillEmptySection(start, end, indent + INDENT, lines);
      return;
    }
    const section = `${path[0]}:\n${indentLines(lines, INDENT)}`;
    this.#insertLines(this.#findNextLine(root), indent, section);
  }

  /** Replaces each key or text value for which `replace` gives another. */
  rewrite(replace: (text: string, path: Path, isKey: boolean) => string | undefined): void {
    const edits: { start: number; end: number; text: string }[] = [];
    visit(this.#parse(), {
      Scalar(role, { value, range }, ancestors) {
        const path: string[] = [];
        for (const node of ancestors) {
          if (isPair(node) && isScalar(node.key)) path.push(String(node.key.value));
        }
        const replacement = replace(String(value), path, role === "key");
        if (replacement === undefined || !range) return;
        edits.push({ start: range[0], end: range[1], text: writeInline(replacement) });
      },
    });
    // The last edit goes first, so that no edit moves another.
    for (const { start, end, text } of edits.reverse()) this.#splice(start, end, text);
  }

  #parse(): YAMLMap {
    const { contents, errors } = parseDocument(this.#text);
    if (errors.length === 0 && isMap(contents)) return contents;
    fail({
      file: this.#file,
      line: errors[0]?.linePos?.[0].line,
      message: "cannot be edited safely, so it is left as it was",
      fix: "Make the change by hand.",
    });
  }

  #replaceValue(start: number, end: number, value: string): void {
    const touchesColon = start === end && this.#text[start - 1] === ":";
    const includesLineEnd = this.#text[end - 1] === "\n";
    let text = writeInline(value);
    if (touchesColon) text = ` ${text}`;
    if (includesLineEnd) text += "\n";
    this.#splice(start, end, text);
  }

  /** Puts lines under `key:`, `key: {}` or `key: []`. `start` and `end` enclose the empty value. */
  #fillEmptySection(start: number, end: number, indent: string, lines: string): void {
    const before = this.#text.slice(0, start).trimEnd();
    const valueStart = before.endsWith(":") ? before.length : start;
    const nextLine = this.#text.indexOf("\n", end) + 1;
    this.#insertLines(nextLine, indent, lines);
    if (end > start) this.#splice(valueStart, end, "");
  }

  #addToCollection(node: YAMLMap | YAMLSeq, added: object, comment?: Comment): void {
    if (!node.flow) {
      this.#insertLines(this.#findNextLine(node), this.#readIndent(node), writeBlock(added, comment));
      return;
    }
    const itemsWithoutBrackets = writeInline(added).slice(1, -1).trim();
    const last = node.items.at(-1);
    const lastValue = isPair(last) ? (last.value ?? last.key) : last;
    if (isNode(lastValue) && lastValue.range) {
      this.#insert(lastValue.range[1], `, ${itemsWithoutBrackets}`);
      return;
    }
    const openingBracket = node.range?.[0] ?? 0;
    this.#insert(openingBracket + 1, itemsWithoutBrackets);
  }

  /** Finds the start of the line after a node's last value. That is before any comment on what follows. */
  #findNextLine(node: Node): number {
    if ((isMap(node) || isSeq(node)) && !node.flow) {
      const last = node.items.at(-1);
      const lastValue = isPair(last) ? last.value : last;
      if (isNode(lastValue)) return this.#findNextLine(lastValue);
    }
    const end = node.range?.[1] ?? 1;
    return this.#text.indexOf("\n", end - 1) + 1;
  }

  #readIndent(node: Node): string {
    const start = node.range?.[0] ?? 0;
    const lineStart = this.#text.slice(0, start).lastIndexOf("\n") + 1;
    return " ".repeat(start - lineStart);
  }

  #insertLines(at: number, indent: string, lines: string): void {
    this.#insert(at, indentLines(lines, indent));
  }

  #insert(at: number, text: string): void {
    this.#splice(at, at, text);
  }

  #splice(start: number, end: number, text: string): void {
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(end);
  }
}

function indentLines(lines: string, indent: string): string {
  return lines.replace(/^(?=.)/gm, indent);
}

function writeInline(value: unknown): string {
  // The text may land inside brackets, where this punctuation would end it.
  const needsQuotes = typeof value === "string" && /[,[\]{}\n]/.test(value);
  return stringify(value, {
    collectionStyle: "flow",
    flowCollectionPadding: typeof value === "object" && !Array.isArray(value),
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: needsQuotes ? "QUOTE_DOUBLE" : "PLAIN",
    defaultKeyType: "PLAIN",
  }).trim();
}

function writeBlock(added: object, comment?: Comment): string {
  let lines = "";
  for (const [key, value] of Object.entries(added)) {
    if (comment) lines += `# ${oneLine(comment(key))}\n`;
    const entry = Array.isArray(added) ? [value] : { [key]: value };
    lines += stringify(entry, { lineWidth: 0, aliasDuplicateObjects: false });
  }
  return lines;
}
