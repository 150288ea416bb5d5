import { readFileSync } from "node:fs";
import MarkdownIt from "markdown-it";

const markdown = new MarkdownIt({ html: true });

export function parsePage(file: string) {
  return markdown.parse(readFileSync(file, "utf8"), {});
}
