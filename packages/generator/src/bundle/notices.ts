import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { generatorRoot, isDependency } from "../util/installation.ts";
import { sortedSet } from "../util/json.ts";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";
const RULE = `\n\n${"=".repeat(80)}\n\n`;
const HEADING = "This folder holds code from the packages below.";

/** The folder of the installed package that holds a file. */
function findPackageFolder(path: string): string {
  const parent = dirname(path);
  const isScoped = basename(parent).startsWith("@") && basename(dirname(parent)) === "node_modules";
  const isUnscoped = basename(parent) === "node_modules" && !basename(path).startsWith("@");
  if (isScoped || isUnscoped) return path;
  return findPackageFolder(parent);
}

/** Every build writes its notices, so they show that the folder is one that opmint builds into. */
export function hasNotices(outdir: string): boolean {
  const file = join(outdir, NOTICES_FILE);
  return existsSync(file) && readFileSync(file, "utf8").startsWith(HEADING);
}

/** A licence's text, and the packages that it is for. */
interface Notice {
  packages: string[];
  text: string;
}

function readPackageNotice(dir: string): Notice {
  const { name, version, license = "no licence stated" } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const texts = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third.?party)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort()
    .map((file) => readFileSync(join(dir, file), "utf8").trim());
  return { packages: [`${name} ${version} (${license.type ?? license})`], text: texts.join("\n\n") };
}

/** Reads back what `renderNotices` wrote. */
function readNoticesFile(path: string): Notice[] {
  const [, ...sections] = readFileSync(path, "utf8").trimEnd().split(RULE);
  return sections.map((section) => {
    const [names = "", ...paragraphs] = section.split("\n\n");
    return { packages: names.split("\n"), text: paragraphs.join("\n\n") };
  });
}

/** Packages with the very same text share one copy of it. */
function renderSections(notices: Notice[]): string[] {
  const packagesByText = new Map<string, string[]>();
  for (const { packages, text } of notices) {
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), ...packages]);
  }
  return [...packagesByText].map(([text, packages]) => `${sortedSet(packages).join("\n")}\n\n${text}`.trimEnd());
}

/** The licences of the packages that these files came from, and of those bundled into the runtime before. */
export function renderNotices(bundledFiles: readonly string[]): string {
  const runtime = join(generatorRoot, "dist", "runtime");
  const packages = bundledFiles
    .filter((file) => isDependency(file) && !file.startsWith(runtime))
    .map(findPackageFolder);
  const notices = [...new Set(packages)].filter((dir) => existsSync(join(dir, "package.json"))).map(readPackageNotice);
  if (bundledFiles.some((file) => file.startsWith(runtime))) {
    notices.push(readPackageNotice(generatorRoot), ...readNoticesFile(join(runtime, NOTICES_FILE)));
  }
  return `${[HEADING, ...sortedSet(renderSections(notices))].join(RULE)}\n`;
}
