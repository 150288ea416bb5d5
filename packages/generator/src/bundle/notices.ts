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

function renderNotice(dir: string): string {
  const { name, version, license = "no licence stated" } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const texts = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third.?party)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort()
    .map((file) => readFileSync(join(dir, file), "utf8").trim());
  return [`${name} ${version} (${license.type ?? license})`, ...texts].join("\n\n");
}

/** The licences of the packages that these files came from, and of those bundled into the runtime before. */
export function renderNotices(bundledFiles: readonly string[]): string {
  const runtime = join(generatorRoot, "dist", "runtime");
  const packages = bundledFiles
    .filter((file) => isDependency(file) && !file.startsWith(runtime))
    .map(findPackageFolder);
  const notices = [...new Set(packages)].filter((dir) => existsSync(join(dir, "package.json"))).map(renderNotice);
  if (bundledFiles.some((file) => file.startsWith(runtime))) {
    const inherited = readFileSync(join(runtime, NOTICES_FILE), "utf8").trimEnd().split(RULE).slice(1);
    notices.push(renderNotice(generatorRoot), ...inherited);
  }
  return `${[HEADING, ...sortedSet(notices)].join(RULE)}\n`;
}
