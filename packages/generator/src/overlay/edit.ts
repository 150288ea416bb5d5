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

type Comment = (key: string) => string;

const inline = (value: unknown): string =>
  stringify(value, {
    collectionStyle: "flow",
    flowCollectionPadding: typeof value === "object" && !Array.isArray(value),
    lineWidth: 0,
    blockQuote: false,
    defaultStringType: isPlainSafe(value) ? "PLAIN" : "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
  }).trim();

/** Plain text is safe inside brackets only without their punctuation. */
const isPlainSafe = (value: unknown): boolean => typeof value !== "string" || !/[,[\]{}\n]/.test(value);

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
    this.#root();
    return this.#usesCrlf ? this.#text.replaceAll("\n", "\r\n") : this.#text;
  }

  /** Sets a top-level key. A new one goes after the key `after`. */
  set(key: string, value: string, after: string): void {
    const root = this.#root();
    const [old, previous] = [root.get(key, true), root.get(after, true)];
    if (isNode(old) && old.range) {
      const [start, end] = old.range;
      const lead = start === end && this.#text[start - 1] === ":" ? " " : "";
      this.#splice(start, end, lead + inline(value) + (this.#text[end - 1] === "\n" ? "\n" : ""));
    } else if (root.flow || !isNode(previous)) this.#addTo(root, { [key]: value });
    else
      this.#insertLines(this.#lineEnd(previous), this.#indentOf(root), stringify({ [key]: value }, { lineWidth: 0 }));
  }

  /** Adds entries, each under its comment, to the end of a map, or items to the end of a list. A top-level section that is missing is made. */
  append(path: Path, added: object, comment?: Comment): void {
    if (Object.keys(added).length === 0) return;
    const root = this.#root();
    const node = root.getIn(path, true);
    if ((isMap(node) || isSeq(node)) && (node.items.length > 0 || path.length > 1 || root.flow))
      this.#addTo(node, added, comment);
    else if (isNode(node) && node.range && !root.flow) {
      // An empty section: `key:`, `key: {}` or `key: []`.
      const [start, end] = node.range;
      const valueStart = this.#text.slice(0, start).trimEnd().endsWith(":")
        ? this.#text.slice(0, start).trimEnd().length
        : start;
      this.#insertLines(this.#text.indexOf("\n", end) + 1, `${this.#indentOf(root)}  `, block(added, comment));
      if (end > start) this.#splice(valueStart, end, "");
    } else if (root.flow) this.#addTo(root, { [`${path[0]}`]: added });
    else {
      const section = `${path[0]}:\n${block(added, comment).replace(/^(?=.)/gm, "  ")}`;
      this.#insertLines(this.#lineEnd(root), this.#indentOf(root), section);
    }
  }

  /** Replaces each key or text value for which `replace` gives another. */
  rewrite(replace: (text: string, path: Path, isKey: boolean) => string | undefined): void {
    const edits: [number, number, string][] = [];
    visit(this.#root(), {
      Scalar(role, { value, range }, ancestors) {
        const path = ancestors.flatMap((node) => ("key" in node && isScalar(node.key) ? [String(node.key.value)] : []));
        const next = replace(String(value), path, role === "key");
        if (next !== undefined && range) edits.push([range[0], range[1], inline(next)]);
      },
    });
    for (const edit of edits.reverse()) this.#splice(...edit);
  }

  #root(): YAMLMap {
    const { contents, errors } = parseDocument(this.#text);
    if (errors.length === 0 && isMap(contents)) return contents;
    fail({
      file: this.#file,
      line: errors[0]?.linePos?.[0].line,
      message: "cannot be edited safely, so it is left as it was",
      fix: "Make the change by hand.",
    });
  }

  #addTo(node: YAMLMap | YAMLSeq, added: object, comment?: Comment): void {
    const [start = 0] = node.range ?? [];
    if (!node.flow) {
      this.#insertLines(this.#lineEnd(node), this.#indentOf(node), block(added, comment));
      return;
    }
    const last = node.items.at(-1);
    const lastValue = isPair(last) ? (last.value ?? last.key) : last;
    const end = isNode(lastValue) ? lastValue.range?.[1] : undefined;
    const items = inline(added).slice(1, -1).trim();
    this.#splice(end ?? start + 1, end ?? start + 1, end === undefined ? items : `, ${items}`);
  }

  /** The start of the line after a node's last value, which is before any comment that belongs to what follows. */
  #lineEnd(node: Node): number {
    const last = (isMap(node) || isSeq(node)) && !node.flow ? node.items.at(-1) : undefined;
    const inner = isPair(last) ? last.value : last;
    return isNode(inner) ? this.#lineEnd(inner) : this.#text.indexOf("\n", (node.range?.[1] ?? 1) - 1) + 1;
  }

  #indentOf(node: Node): string {
    const start = node.range?.[0] ?? 0;
    return " ".repeat(start - (this.#text.slice(0, start).lastIndexOf("\n") + 1));
  }

  #insertLines(at: number, indent: string, lines: string): void {
    this.#splice(at, at, lines.replace(/^(?=.)/gm, indent));
  }

  #splice(start: number, end: number, text: string): void {
    this.#text = this.#text.slice(0, start) + text + this.#text.slice(end);
  }
}

function block(added: object, comment?: Comment): string {
  const entries = Object.entries(added).map(([key, value]) => {
    const text = stringify(Array.isArray(added) ? [value] : { [key]: value }, {
      lineWidth: 0,
      aliasDuplicateObjects: false,
    });
    return comment ? `# ${oneLine(comment(key))}\n${text}` : text;
  });
  return entries.join("");
}
