import { relative, sep } from "node:path";
import { code } from "../util/escapes.ts";
import { displayPath, type Problem, renderProblem, renderWarning } from "../util/problems.ts";
import { groupBy } from "../util/values.ts";
import type { Report } from "./report.ts";
import { type Change, LEVELS, RULES } from "./rules.ts";

export const FORMATS = ["text", "markdown", "json"] as const;
export type Format = (typeof FORMATS)[number];

/** Text from a document must not steer a terminal, or pass for a command in a CI log. */
export function printable(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, " ")
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

const SUBJECTS_SHOWN = 12;

/** One change for all the tools that share it, so that a change to every tool does not bury the rest. JSON lists each. */
function grouped(changes: Change[]): Change[] {
  return [...groupBy(changes, ({ message }) => message).values()].flatMap((same) => {
    const names = same.slice(0, SUBJECTS_SHOWN).map(({ subject }) => subject);
    const more = same.length > names.length ? ` and ${same.length - names.length} more` : "";
    // Each secret-looking field needs a decision of its own.
    if (same[0]?.rule === "secret-unclassified") return same;
    return same.slice(0, 1).map((change) => ({ ...change, subject: names.join(", ") + more }));
  });
}

function sections(changes: Change[], heading: (title: string) => string, line: (change: Change) => string): string[] {
  return LEVELS.flatMap((level) => {
    const found = changes.filter((change) => change.level === level);
    return found.length > 0 ? [heading(`${capital(level)} (${found.length})`), ...grouped(found).map(line)] : [];
  });
}

export function renderChanges({ changes, step }: Report): string {
  const line = ({ subject, message }: Change): string => `  ${subject}: ${message}`;
  return step === "none" ? "" : printable([...sections(changes, String, line), `Semver step: ${step}`].join("\n"));
}

/** What to fix comes after what changed, where a terminal still shows it. */
export function renderText(report: Report): string {
  return [renderChanges(report), renderFaults(report), printable(report.summary)].filter(Boolean).join("\n");
}

export function renderFaults({ warnings, problems }: Report): string {
  return printable(
    [...warnings.map((warning) => `warning: ${renderWarning(warning)}`), ...problems.map(renderProblem)].join("\n"),
  );
}

const longestFence = (text: string): number => Math.max(0, ...Array.from(text.matchAll(/`+/g), ([run]) => run.length));

export function renderMarkdown(report: Report): string {
  const line = ({ rule, subject, message }: Change): string => {
    const { text } = RULES[rule];
    const detail = message.slice(text.length).replace(/^: |^ \((.*)\)$/, "$1");
    return `- ${code(subject)}: ${text}${detail && `: ${code(detail)}`}`;
  };
  const faults = renderFaults(report);
  const fence = "`".repeat(Math.max(3, longestFence(faults) + 1));
  return printable(
    [
      `## ${code(displayPath(report.overlay))}\n`,
      report.step === "none" ? "No tool changed." : `Semver step: **${report.step}**`,
      ...sections(report.changes, (title) => `\n### ${title}\n`, line),
      ...(faults ? [`\n### ${report.ok ? "Warnings" : "To fix"}\n`, `${fence}text\n${faults}\n${fence}`] : []),
      `\n${report.summary}\n`,
    ].join("\n"),
  );
}

export function renderJson(reports: Report[]): string {
  const local = (problem: Problem): Problem => ({ ...problem, file: displayPath(problem.file) });
  const shown = reports.map((report) => ({
    ...report,
    overlay: displayPath(report.overlay),
    problems: report.problems.map(local),
  }));
  return JSON.stringify(shown, null, 2);
}

/** GitHub Actions workflow commands. Files are relative to the checkout. */
export function renderAnnotations({ overlay, problems, changes }: Report, workspace: string): string {
  const data = (text: string): string => printable(text).replace(/[%\r\n]/g, encodeURIComponent);
  const property = (text: string): string => data(text).replace(/[:,]/g, encodeURIComponent);
  const command = (kind: string, file: string, line: number | undefined, title: string, text: string): string =>
    `::${kind} file=${property(relative(workspace, file).replaceAll(sep, "/"))}${line ? `,line=${line}` : ""},title=${property(title)}::${data(text)}`;
  return [
    ...problems.map(({ file, line, place, message, fix }) =>
      command("error", file, line, place || "opmint", fix ? `${message}\n${fix}` : message),
    ),
    ...grouped(changes)
      .filter(({ level }) => level !== "cosmetic")
      .map(({ level, subject, message }) =>
        command(
          level === "breaking" ? "warning" : "notice",
          overlay,
          undefined,
          `${capital(level)} change`,
          `${subject}: ${message}`,
        ),
      ),
  ].join("\n");
}
