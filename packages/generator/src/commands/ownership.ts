import { lstatSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { GENERATED_MARK, MANIFEST_FILES } from "../scaffold/marks.ts";
import { readText } from "../util/package-json.ts";
import type { Problem } from "../util/problems.ts";

export const GENERATED_FOLDER = "src/generated";

/** Other generators open their files in much the same words, so the origin must be one that opmint names. */
const CODE_HEADER = /^\/\/ Generated from (the document|the overlay|[A-Z-]+ [/#]).*\. Do not edit\.\s*$/m;

/** Release 0.1 put no mark in the manifests, but it wrote this description of a setting into each. */
const MARK_IN_0_1_MANIFESTS = "`true` hides and refuses every tool that is not a read.";

/** The regular files in a folder of the package. Links are not followed, so all of them are inside it. */
export function listFiles(dir: string, folder: string): string[] {
  if (!statSync(join(dir, folder), { throwIfNoEntry: false })?.isDirectory()) return [];
  const paths: string[] = [];
  for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
    const path = `${folder}/${entry.name}`;
    if (entry.isDirectory()) paths.push(...listFiles(dir, path));
    if (entry.isFile()) paths.push(path);
  }
  return paths;
}

function isGeneratedCode(dir: string, path: string): boolean {
  return path.endsWith(".ts") && CODE_HEADER.test(readText(join(dir, path)));
}

/** The code that an earlier `gen` wrote and this one does not. */
export function listOrphans(dir: string, files: ReadonlyMap<string, string>): string[] {
  return listFiles(dir, GENERATED_FOLDER).filter((path) => !files.has(path) && isGeneratedCode(dir, path));
}

/** Whether `gen` wrote the file that is at one of the paths that it writes. */
export function wasGenerated(dir: string, path: string): boolean {
  if (path.startsWith(`${GENERATED_FOLDER}/`)) {
    if (!path.endsWith(".json")) return isGeneratedCode(dir, path);
    // JSON has no comments, so the code around it vouches for it.
    return listFiles(dir, GENERATED_FOLDER).some((other) => isGeneratedCode(dir, other));
  }
  const text = readText(join(dir, path));
  if (text.includes(GENERATED_MARK)) return true;
  return MANIFEST_FILES.includes(path) && text.includes(MARK_IN_0_1_MANIFESTS);
}

function findObstacle(dir: string, path: string, inputs: readonly string[]): Problem | undefined {
  const file = join(dir, path);
  if (!lstatSync(file, { throwIfNoEntry: false })) return undefined;

  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
    return { file, message: "is a folder or a broken link, where gen would write a file", fix: "Rename or delete it." };
  }
  if (inputs.includes(realpathSync.native(file))) {
    return {
      file,
      message: "is the overlay or its document, and gen would replace it",
      fix: "Rename it, and give the document's new name as the overlay's `spec`.",
    };
  }
  const isEmpty = readText(file).trim() === "";
  if (isEmpty || wasGenerated(dir, path)) return undefined;

  let fix = "Rename or delete it, or point the overlay's `output` to another package.";
  if (path === "README.md") fix += " The text of a NOTES.md is included in the generated README.md.";
  return { file, message: "was not generated, and gen would replace it", fix };
}

/** A problem for each of the paths at which writing would destroy one of the inputs, or someone else's work. */
export function findObstacles(dir: string, paths: readonly string[], inputFiles: readonly string[]): Problem[] {
  const inputs = inputFiles.map((file) => realpathSync.native(file));
  return paths.flatMap((path) => findObstacle(dir, path, inputs) ?? []);
}
