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
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE } = process.env;
  for (const report of reports) {
    if (format === "text" && report.changes.length > 0) console.log(renderChanges(report));
    const annotations = GITHUB_ACTIONS === "true" ? renderAnnotations(report, GITHUB_WORKSPACE ?? process.cwd()) : "";
    for (const text of [renderFaults(report), annotations]) if (text) console.error(text);
    if (format !== "json") console.log(format === "text" ? printable(report.summary) : renderMarkdown(report));
  }
  if (format === "json") console.log(renderJson(reports));
  if (reports.some(({ ok }) => !ok)) process.exitCode = 1;
}
