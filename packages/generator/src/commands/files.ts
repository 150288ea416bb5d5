import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import type { FileChanges } from "../changes/report.ts";
import { GENERATED_FOLDER, listOrphans } from "./ownership.ts";

/** Git may check text out with CRLF, which changes the meaning of no file that is generated. */
function isSameText(a: string, b: string): boolean {
  return a.replaceAll("\r\n", "\n") === b.replaceAll("\r\n", "\n");
}

export function compareFiles(dir: string, files: ReadonlyMap<string, string>): FileChanges {
  const missing: string[] = [];
  const changed: string[] = [];
  for (const [path, text] of files) {
    const file = join(dir, path);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) missing.push(path);
    else if (!isSameText(readFileSync(file, "utf8"), text)) changed.push(path);
  }
  return { missing: missing.sort(), changed: changed.sort(), orphaned: listOrphans(dir, files).sort() };
}

/** Orphans go first: where letter case is ignored, one may be the same file as a new one. */
export function applyChanges(dir: string, files: ReadonlyMap<string, string>, changes: FileChanges): void {
  for (const path of changes.orphaned) removeFile(join(dir, path), join(dir, GENERATED_FOLDER));
  for (const path of [...changes.missing, ...changes.changed]) writeFile(join(dir, path), files.get(path) ?? "");
}

/** Removes a file, and each folder below `root` that this leaves empty. */
export function removeFile(file: string, root: string): void {
  rmSync(file, { force: true });
  for (let folder = dirname(file); folder !== root; folder = dirname(folder)) {
    if (!existsSync(folder)) continue;
    if (readdirSync(folder).length > 0) return;
    rmdirSync(folder);
  }
}

export function writeFile(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** For a file that cannot be made again: it holds the old text or the new, whenever the process stops. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const file = existsSync(path) ? realpathSync(path) : path;
  const temporary = `${file}.${process.pid}.tmp`;
  try {
    writeFile(temporary, content);
    renameSync(temporary, file);
  } finally {
    rmSync(temporary, { force: true });
  }
}

/** Reading an overlay drops its byte order mark, so saving puts it back, with the encoding that it stands for. */
export function saveOverlay(file: string, text: string): void {
  const start = readFileSync(file).toString("hex", 0, 3);
  const marked = `\ufeff${text}`;
  if (start.startsWith("fffe")) replaceFile(file, Buffer.from(marked, "utf16le"));
  else if (start.startsWith("feff")) replaceFile(file, Buffer.from(marked, "utf16le").swap16());
  else replaceFile(file, start === "efbbbf" ? marked : text);
}
