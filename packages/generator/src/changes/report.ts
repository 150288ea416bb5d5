import type { Problem, Warning } from "../util/problems.ts";
import type { Change, Step } from "./rules.ts";

/** Paths in the package. After `gen` they say what it did, and after `check` what `gen` would do. */
export interface FileChanges {
  missing: string[];
  changed: string[];
  orphaned: string[];
}

/** What one command found for one overlay. `--format json` prints a list of these. */
export interface Report {
  ok: boolean;
  /** The overlay's file. */
  overlay: string;
  /** One line on the outcome. */
  summary: string;
  changes: Change[];
  step: Step;
  files: FileChanges;
  problems: Problem[];
  warnings: Warning[];
}
