import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { generatorRoot, isDependency } from "../util/installation.ts";

export const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";
const RULE = `\n\n${"=".repeat(80)}\n\n`;
const HEADING = "This folder holds code from the packages below.";

/** The folder of the installed package that holds a file. */
function packageOf(file: string): string {
  const parent = dirname(file);
  const scoped = basename(parent).startsWith("@") && basename(dirname(parent)) === "node_modules";
  const unscoped = basename(parent) === "node_modules" && !basename(file).startsWith("@");
  return scoped || unscoped ? file : packageOf(parent);
}

function noticeOf(dir: string): string {
  const { name, version, license = "no licence stated" } = JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));
  const texts = readdirSync(dir, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|third.?party)/i.test(entry.name))
    .map((entry) => entry.name)
    .sort()
    .map((file) => readFileSync(join(dir, file), "utf8").trim());
  return [`${name} ${version} (${license.type ?? license})`, ...texts].join("\n\n");
}

/** The licences of the packages that these files came from, and of those bundled into the runtime before. */
export function thirdPartyNotices(bundledFiles: readonly string[]): string {
  const runtime = join(generatorRoot, "dist", "runtime");
  const packages = bundledFiles.filter((file) => isDependency(file) && !file.startsWith(runtime)).map(packageOf);
  const notices = [...new Set(packages)].filter((dir) => existsSync(join(dir, "package.json"))).map(noticeOf);
  if (bundledFiles.some((file) => file.startsWith(runtime))) {
    const inherited = readFileSync(join(runtime, NOTICES_FILE), "utf8").trimEnd().split(RULE).slice(1);
    notices.push(noticeOf(generatorRoot), ...inherited);
  }
  return `${[HEADING, ...[...new Set(notices)].sort()].join(RULE)}\n`;
}
