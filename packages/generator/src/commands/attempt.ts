import type { Report } from "../changes/report.ts";
import { findRequiredStep } from "../changes/rules.ts";
import { BuildError } from "../util/build-error.ts";
import { type Problem, Problems, ProblemsError } from "../util/problems.ts";

export const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? "" : "s"}`;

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
  const all = [...problems.list(), ...thrown, ...report.problems];
  report.problems = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
  report.ok = report.problems.length === 0;
  report.summary ||= `${count(report.problems.length, "problem")} found.`;
  return { ...report, step: findRequiredStep(report.changes), warnings: problems.warnings };
}
