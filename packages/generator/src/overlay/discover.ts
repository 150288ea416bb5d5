import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { fail } from "../util/problems.ts";

/** A package keeps its overlay beside its package.json. A workspace keeps each in its own folder under specs/. */
const PATTERNS = ["*.overlay.{yaml,yml}", "specs/*/*.overlay.{yaml,yml}"];

/** Each path is an overlay or a folder that holds some. With no path, the current project's overlays are found. */
export function findOverlays(paths: readonly string[] = []): string[] {
  if (paths.length === 0) return findProjectOverlays(process.cwd());
  const files = paths.flatMap((path) => expandPath(resolve(path)));
  return [...new Set(files)];
}

function expandPath(path: string): string[] {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  if (!isFolder) return [path];
  const found = listOverlays(path);
  if (found.length === 0) failWithoutOverlay(path);
  return found;
}

/** Finds the overlays of the nearest project at or above a folder. The search ends at the repository's root. */
function findProjectOverlays(start: string): string[] {
  for (let dir = start; ; dir = dirname(dir)) {
    const found = listOverlays(dir);
    if (found.length > 0) return found;
    const isRoot = existsSync(join(dir, ".git")) || dirname(dir) === dir;
    if (isRoot) failWithoutOverlay(start);
  }
}

function listOverlays(dir: string): string[] {
  const files = globSync(PATTERNS, { cwd: dir, absolute: true });
  return files.map((file) => resolve(file)).sort();
}

function failWithoutOverlay(dir: string): never {
  fail({
    file: dir,
    message: "has no *.overlay.yaml, here or in specs/*/",
    fix: "Name the overlay, or start a package with `opmint init <spec> --name <name> --out <dir>`.",
  });
}
