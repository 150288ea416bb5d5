import {
  type Format,
  printable,
  renderAnnotations,
  renderChanges,
  renderFaults,
  renderJson,
  renderMarkdown,
} from "../changes/render.ts";
import type { Report } from "../changes/report.ts";

/** The report goes to stdout, so that it can be redirected. Faults and annotations go to stderr. */
export function printReports(reports: Report[], format: Format = "text"): void {
  for (const report of reports) {
    if (format === "text" && report.changes.length > 0) console.log(renderChanges(report));
    printFaults(report);
    if (format === "text") console.log(printable(report.summary));
    if (format === "markdown") console.log(renderMarkdown(report));
  }
  if (format === "json") console.log(renderJson(reports));
  if (reports.some(({ ok }) => !ok)) process.exitCode = 1;
}

function printFaults(report: Report): void {
  const faults = renderFaults(report);
  if (faults) console.error(faults);

  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = process.cwd() } = process.env;
  if (GITHUB_ACTIONS !== "true") return;
  const annotations = renderAnnotations(report, GITHUB_WORKSPACE);
  if (annotations) console.error(annotations);
}
