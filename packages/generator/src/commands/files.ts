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

/** The only folder in which a file that the generator did not make is an orphan. */
const GENERATED = "src/generated";
const FILE_MANAGER_NOTES = new Set([".DS_Store", "Thumbs.db"]);

/** Does not follow links, so nothing outside the folder can be taken for an orphan. */
function filesUnder(dir: string, folder: string): string[] {
  if (!existsSync(join(dir, folder))) return [];
  return readdirSync(join(dir, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) return filesUnder(dir, path);
    return FILE_MANAGER_NOTES.has(entry.name) ? [] : [path];
  });
}

/** Git may check text out with CRLF, which changes the meaning of no file that is generated. */
const withLf = (text: string): string => text.replaceAll("\r\n", "\n");

export function compareFiles(dir: string, files: ReadonlyMap<string, string>): FileChanges {
  const changes: FileChanges = {
    missing: [],
    changed: [],
    orphaned: filesUnder(dir, GENERATED).filter((path) => !files.has(path)),
  };
  for (const [path, text] of files) {
    const file = join(dir, path);
    if (!existsSync(file) || !statSync(file).isFile()) changes.missing.push(path);
    else if (withLf(readFileSync(file, "utf8")) !== withLf(text)) changes.changed.push(path);
  }
  for (const paths of Object.values(changes)) paths.sort();
  return changes;
}

/** Orphans go first: where letter case is ignored, one may be the same file as a new one. */
export function applyChanges(
  dir: string,
  files: ReadonlyMap<string, string>,
  { missing, changed, orphaned }: FileChanges,
): void {
  for (const path of orphaned) {
    rmSync(join(dir, path));
    for (
      let folder = dirname(path);
      folder !== GENERATED && readdirSync(join(dir, folder)).length === 0;
      folder = dirname(folder)
    ) {
      rmdirSync(join(dir, folder));
    }
  }
  for (const path of [...missing, ...changed]) writeFile(join(dir, path), files.get(path) ?? "");
}

export function writeFile(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}

/** For a file that cannot be made again: it holds the old text or the new, whenever the process stops. */
export function replaceFile(path: string, text: string): void {
  const file = existsSync(path) ? realpathSync(path) : path;
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writeFile(draft, text);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}
