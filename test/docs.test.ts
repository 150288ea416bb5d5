// What can be checked in the manual without running it. test/slow/guides.slow.ts runs its commands.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { root } from "../scripts/workspace.mjs";
import { parsePage } from "./support/markdown.ts";

const findFiles = (pattern, options = {}) => globSync(pattern, { cwd: root, absolute: true, ...options });
const PAGES = findFiles("**/*.md", { ignore: ["**/node_modules", "**/dist", "**/fixtures"] });

const listInline = (file) => parsePage(file).flatMap((token) => [token, ...(token.children ?? [])]);

function listLinks(file: string): string[] {
  return listInline(file).flatMap((token) => {
    if (token.type === "link_open") return [token.attrGet("href")];
    if (token.type === "image") return [token.attrGet("src")];
    if (!token.type.startsWith("html_")) return [];
    return Array.from(token.content.matchAll(/\b(?:href|src)="([^"]+)"/g), ([, link]) => link);
  });
}

/** The anchors that GitHub gives a page's headings. A repeated one gets a number. */
function listAnchors(file: string): string[] {
  const tokens = parsePage(file);
  const headings = tokens.filter((_, index) => tokens[index - 1]?.type === "heading_open");
  const slugs = headings.map(({ children }) => {
    const text = children.map(({ content }) => content).join("");
    return text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
  });
  return slugs.map((slug, index) => {
    const repeats = slugs.slice(0, index).filter((earlier) => earlier === slug).length;
    return repeats ? `${slug}-${repeats}` : slug;
  });
}

function isBroken(page: string, link: string): boolean {
  // The tests use no network, so a link to another site is not followed.
  if (URL.canParse(link)) return false;
  const [path, anchor] = link.split("#").map(decodeURIComponent);
  const target = path ? join(dirname(page), path) : page;
  if (!existsSync(target)) return true;
  if (anchor === undefined) return false;
  return !listAnchors(target.endsWith(".md") ? target : join(target, "README.md")).includes(anchor);
}

test("every link leads to a file, and every anchor to a heading", () => {
  const links = PAGES.flatMap((page) => listLinks(page).map((link) => ({ page, link })));
  expect(links.length).toBeGreaterThan(100);
  const broken = links.filter(({ page, link }) => isBroken(page, link));
  expect(broken.map(({ page, link }) => `${relative(root, page)}: ${link}`)).toEqual([]);
});

test.each(["docs/missing.md", "docs/hosting.md#missing", "#missing"])("the check finds %s broken", (link) => {
  expect(isBroken(join(root, "README.md"), link)).toBe(true);
});

test("the README links to every page of the manual", () => {
  const linked = listLinks(join(root, "README.md"));
  const pages = readdirSync(join(root, "docs")).filter((name) => name.endsWith(".md"));
  expect(pages.filter((name) => !linked.includes(`docs/${name}`))).toEqual([]);
});

test("each message on the troubleshooting page is in the source", () => {
  const files = findFiles("packages/{generator,runtime}/src/**/*.ts");
  const source = files.map((file) => readFileSync(file, "utf8")).join("\n");
  const page = readFileSync(join(root, "docs/troubleshooting.md"), "utf8");
  const messages = Array.from(page.matchAll(/^\| `(.+?)` \|/gm), ([, message]) => message);
  expect(messages.length).toBeGreaterThan(20);
  const fixedParts = messages.flatMap((message) => message.split("…"));
  expect(fixedParts.filter((part) => !source.includes(part.trim()))).toEqual([]);
});
