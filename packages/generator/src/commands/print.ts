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
import { shell } from "../util/escapes.ts";
import { groupProblems } from "../util/grouping.ts";
import { displayPath } from "../util/problems.ts";
import type { Started } from "./init.ts";

/** The report goes to stdout, so that it can be redirected. Faults and annotations go to stderr. JSON has every problem. */
export function printReports(reports: Report[], format: Format = "text"): void {
  for (const whole of reports) {
    const report = { ...whole, problems: groupProblems(whole.problems) };
    if (format === "text" && report.changes.length > 0) console.log(renderChanges(report));
    printFaults(report);
    if (format === "text") console.log(printable(report.summary));
    if (format === "markdown") console.log(renderMarkdown(report));
  }
  if (format === "json") console.log(renderJson(reports));
  if (reports.some(({ ok }) => !ok)) process.exitCode = 1;
}

/** What a newcomer does after `init`. */
export function printNextSteps({ dir, overlay, config, unreviewed }: Started, isBuilt: boolean): void {
  const folder = shell(displayPath(dir));
  console.log("\nPaste this into your MCP client's configuration, with your own values (README.md has other forms):\n");
  console.log(JSON.stringify(config, null, 2));
  console.log("\nA URL there is the API's base, with any path that all its routes share, such as /v1.");
  console.log(`Only reads run until you allow writes. The labels and secrets in ${displayPath(overlay)} are guesses.`);
  if (unreviewed > 0) console.log(`Review the doubtful ones (${unreviewed}): opmint review ${folder}`);
  if (!isBuilt) console.log(`Build it: opmint build ${folder}`);
  console.log(`After an edit: opmint gen ${folder} && opmint build ${folder}`);
}

function printFaults(report: Report): void {
  const faults = renderFaults(report);
  if (faults) console.error(faults);

  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = process.cwd() } = process.env;
  if (GITHUB_ACTIONS !== "true") return;
  const annotations = renderAnnotations(report, GITHUB_WORKSPACE);
  if (annotations) console.error(annotations);
}
