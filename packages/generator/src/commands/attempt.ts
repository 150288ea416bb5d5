import type { Report } from "../changes/report.ts";
import { findRequiredStep } from "../changes/rules.ts";
import { BuildError } from "../util/build-error.ts";
import { type Problem, Problems, ProblemsError } from "../util/problems.ts";
import { distinct } from "../util/values.ts";

export function count(number: number, noun: string): string {
  return number === 1 ? `1 ${noun}` : `${number} ${noun}s`;
}

/** Runs one overlay's work, which fills in its report. Whatever stops the work becomes the report's problems. */
export async function attempt(
  overlay: string,
  work: (report: Report, problems: Problems) => Promise<void>,
): Promise<Report> {
  const problems = new Problems();
  const files = { missing: [], changed: [], orphaned: [] };
  const report: Report = {
    ok: false,
    overlay,
    summary: "",
    changes: [],
    step: "none",
    files,
    problems: [],
    warnings: [],
  };
  let thrown: readonly Problem[] = [];
  try {
    await work(report, problems);
  } catch (error) {
    if (error instanceof ProblemsError) thrown = error.problems;
    else if (error instanceof BuildError) thrown = [{ file: overlay, message: error.message }];
    else throw error;
  }
  report.problems = distinct([...problems.list(), ...thrown, ...report.problems]);
  report.ok = report.problems.length === 0;
  report.summary ||= `${count(report.problems.length, "problem")} found.`;
  return { ...report, step: findRequiredStep(report.changes), warnings: problems.warnings };
}
