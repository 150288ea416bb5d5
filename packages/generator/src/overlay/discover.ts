import { existsSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { fail } from "../util/problems.ts";

/** A package keeps its overlay beside its package.json, and a workspace one folder each under specs/. */
const PATTERNS = ["*.overlay.{yaml,yml}", "specs/*/*.overlay.{yaml,yml}"];

const overlaysIn = (dir: string): string[] =>
  globSync(PATTERNS, { cwd: dir, absolute: true })
    .map((file) => resolve(file))
    .sort();

function none(dir: string): never {
  fail({
    file: dir,
    message: "has no *.overlay.yaml, here or in specs/*/",
    fix: "Name the overlay, or start a package with `opmint init <spec> --name <name> --out <dir>`.",
  });
}

/** The overlays of the nearest project at or above a folder. The search ends at the repository's root. */
function overlaysAround(start: string, dir = start): string[] {
  const found = overlaysIn(dir);
  if (found.length > 0) return found;
  return existsSync(join(dir, ".git")) || dirname(dir) === dir ? none(start) : overlaysAround(start, dirname(dir));
}

/** Each path is an overlay or a folder that holds some. With none, the current project's overlays are found. */
export function findOverlays(paths: readonly string[] = []): string[] {
  if (paths.length === 0) return overlaysAround(process.cwd());
  const files = paths
    .map((path) => resolve(path))
    .flatMap((path) => {
      if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
      const found = overlaysIn(path);
      return found.length > 0 ? found : none(path);
    });
  return [...new Set(files)];
}
