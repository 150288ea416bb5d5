import {
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  isSeq,
  type Node,
  parseDocument,
  type Range,
  stringify,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";
import { LINE_END } from "../document/lines.ts";
import { fail, type Path } from "../util/problems.ts";
import { type Comment, indentLines, writeBlock, writeInline } from "./fragments.ts";

interface Member {
  parent: YAMLMap | YAMLSeq;
  key: Node;
  node: Node;
}

const INDENT = "  ";

/**
 * Edits an overlay's text in place. Writing a parsed document back would refold long lines, so every edit is a splice,
 * and the rest of the file keeps each byte. Only mixed line ends change, to the first line's.
 */
export class OverlayEditor {
  #text: string;
  readonly #file: string;
  readonly #lineEnd: string;

  constructor(text: string, file: string) {
    this.#lineEnd = LINE_END.exec(text)?.[0] ?? "\n";
    this.#text = text.split(LINE_END).join("\n").replace(/\n?$/, "\n");
    this.#file = file;
  }

  get text(): string {
    // This throws if the edits have broken the YAML, so that a damaged file is never written.
    this.#parse();
    return this.#text.replaceAll("\n", this.#lineEnd);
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

  /** Whether `append` writes to this top-level section inside brackets, where it leaves comments out. */
  isInline(section: string): boolean {
    const root = this.#parse();
    if (root.flow) return true;
    const node = root.get(section, true);
    return isCollection(node) && node.flow === true && node.items.length > 0;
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

  /** Adds a top-level section after another, with an empty line between them. */
  addSection(key: string, value: object, { after, comment }: { after: string; comment?: string }): void {
    const root = this.#parse();
    const previous = root.get(after, true);
    const lines = writeBlock({ [key]: value }, comment === undefined ? undefined : () => comment);
    this.#insertLines(this.#findNextLine(isNode(previous) ? previous : root), this.#readIndent(root), `\n${lines}`);
  }

  /** Replaces the value at a path with a scalar, or a map of one. */
  replace(path: Path, value: unknown): void {
    const { key, node } = this.#findMember(path) ?? this.#refuse();
    const isBlock = isCollection(node) && !node.flow;
    if (!isBlock) {
      this.#replaceValue(this.#readRange(node)[0], this.#readRange(node)[1], value);
      return;
    }
    const start = this.#findLineStart(this.#readRange(node)[0]);
    if (start <= this.#readRange(key)[0]) this.#refuse();
    this.#splice(start, this.#findNextLine(node), `${this.#readIndent(node)}${stringify(value, { lineWidth: 0 })}`);
  }

  /** Removes an entry of a map or an item of a list, if it is there. Comments on other lines stay. */
  remove(path: Path): void {
    const member = this.#findMember(path);
    if (!member) return;
    const { parent, key, node } = member;
    if (parent.flow) {
      this.#removeFromFlow(this.#readRange(key)[0], this.#readRange(node)[1]);
      return;
    }
    const keyStart = this.#readRange(key)[0];
    const lineStart = this.#findLineStart(keyStart);
    const end = this.#findNextLine(node);
    const sharesLineWithDash = isMap(parent) && this.#text.slice(lineStart, keyStart).trim() !== "";
    if (sharesLineWithDash) {
      this.#splice(keyStart, end + this.#text.slice(end).search(/\S/), "");
      return;
    }
    this.#splice(lineStart, end, "");
    // A key with nothing under it would be null.
    if (parent.items.length === 1) this.#markEmpty(path.slice(0, -1), isMap(parent) ? "{}" : "[]");
  }

  /** Rewrites the comment on the line above an entry or item. An empty text removes the line. */
  rewriteComment(path: Path, rewrite: (comment: string) => string): void {
    const member = this.#findMember(path);
    if (!member) return;
    const end = this.#findLineStart(this.#readRange(member.key)[0]);
    const start = this.#findLineStart(end - 1);
    const [, opening, comment] = /^(\s*# )(.*)\n$/.exec(this.#text.slice(start, end)) ?? [];
    if (!comment) return;
    const rewritten = rewrite(comment);
    this.#splice(start, end, rewritten && `${opening}${rewritten}\n`);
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
    this.#refuse(errors[0]?.linePos?.[0].line);
  }

  #refuse(line?: number): never {
    fail({
      file: this.#file,
      line,
      message: "cannot be edited safely, so it is left as it was",
      fix: "Make the change by hand.",
    });
  }

  /** For an item of a list, `key` is the item itself. What an alias or a merge brings in is shared, and so is refused. */
  #findMember(path: Path): Member | undefined {
    let member: Member | undefined;
    let parent: unknown = this.#parse();
    for (const step of path) {
      if (isAlias(parent)) this.#refuse();
      if (!isCollection(parent)) return undefined;
      const pair = isMap(parent) ? parent.items.find(({ key }) => String(key) === String(step)) : undefined;
      if (!pair && parent.has("<<")) this.#refuse();
      const node: unknown = isMap(parent) ? pair?.value : parent.get(step, true);
      if (!isNode(node)) return undefined;
      member = { parent, key: isNode(pair?.key) ? pair.key : node, node };
      parent = node;
    }
    return member;
  }

  #readRange({ range }: Node): Range {
    return range ?? this.#refuse();
  }

  #findLineStart(position: number): number {
    return this.#text.slice(0, Math.max(position, 0)).lastIndexOf("\n") + 1;
  }

  /** Takes one comma along: the one that follows, or else the one before. */
  #removeFromFlow(start: number, end: number): void {
    const following = /^\s*,\s*/.exec(this.#text.slice(end))?.[0];
    const before = this.#text.slice(0, start).trimEnd();
    if (following) this.#splice(start, end + following.length, "");
    else this.#splice(before.endsWith(",") ? before.length - 1 : start, end, "");
  }

  #markEmpty(path: Path, brackets: string): void {
    const { key } = this.#findMember(path) ?? this.#refuse();
    this.#insert(this.#text.indexOf(":", this.#readRange(key)[1]) + 1, ` ${brackets}`);
  }

  #replaceValue(start: number, end: number, value: unknown): void {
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
    return " ".repeat(start - this.#findLineStart(start));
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
