import { getChild, isObject } from "../util/json.ts";
import type { Path, Source } from "../util/problems.ts";
import { loadYaml } from "./parse.ts";

/** As YAML counts them. */
export const LINE_END = /\r\n?|\n/;

interface Node {
  firstLine: number;
  lastLine: number;
  value: unknown;
  children: Node[];
}

/** The parsed text, and for each of its maps and lists the line of every key or item. */
function indexLines(text: string): { root: unknown; lines: Map<unknown, Map<string, number>> } {
  const lines = new Map<unknown, Map<string, number>>();
  const open: Node[] = [];
  const [root] = loadYaml(text, {
    json: true,
    listener(event, { line, result }) {
      const node = event === "close" && open.pop();
      if (!node) {
        open.push({ firstLine: line + 1, lastLine: 0, value: undefined, children: [] });
        return;
      }
      const { children, firstLine } = node;
      open.at(-1)?.children.push({ firstLine, lastLine: line + 1, value: result, children: [] });
      // An alias, and the parser's attempt to read a value as a key, close on a value that is already indexed.
      if (lines.has(result)) return;
      if (Array.isArray(result)) {
        lines.set(result, new Map(children.map((item, index) => [`${index}`, item.firstLine])));
      }
      if (isObject(result)) {
        const keys = children.filter((key, index) => index % 2 === 0 && typeof key.value !== "object");
        lines.set(result, new Map(keys.map((key) => [`${key.value}`, key.lastLine])));
      }
    },
  });
  return { root, lines };
}

/** Finds lines in JSON or YAML text. The text is indexed on first use, since most runs have no problem to place. */
export function createSource(file: string, text: string): Source {
  let index: ReturnType<typeof indexLines> | undefined;
  return {
    file,
    lineOf(path: Path): number {
      index ??= indexLines(text);
      let value = index.root;
      let line = 1;
      for (const key of path) {
        line = index.lines.get(value)?.get(String(key)) ?? line;
        value = getChild(value, key);
      }
      return line;
    },
  };
}
