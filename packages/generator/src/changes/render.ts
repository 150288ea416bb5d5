import { relative, sep } from "node:path";
import { code } from "../util/escapes.ts";
import { displayPath, type Problem, renderProblem, renderWarning } from "../util/problems.ts";
import { groupBy } from "../util/values.ts";
import type { Report } from "./report.ts";
import { type Change, LEVELS, RULES, type RuleId } from "./rules.ts";

export const FORMATS = ["text", "markdown", "json"] as const;
export type Format = (typeof FORMATS)[number];

/** Text from a document must not steer a terminal, or pass for a command in a CI log. */
export function printable(text: string): string {
  return text
    .replace(/[^\P{Cc}\n\t]/gu, " ")
    .replace(/^(\s*):(?=:)/gm, "$1: ")
    .replaceAll("##[", "## [");
}

function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

const SUBJECTS_SHOWN = 12;
/** Each of these fields needs a look of its own. */
const LISTED_SINGLY: readonly RuleId[] = ["secret-unclassified", "reply-field-added"];

function joinSubjects(changes: Change[]): string {
  const names = changes.slice(0, SUBJECTS_SHOWN).map(({ subject }) => subject);
  const more = changes.length - names.length;
  return more > 0 ? `${names.join(", ")} and ${more} more` : names.join(", ");
}

/** One change for all the tools that share it, so that a change to every tool does not bury the rest. JSON lists each. */
function mergeShared(changes: Change[]): Change[] {
  return [...groupBy(changes, ({ message }) => message).values()].flatMap((shared) => {
    const [first] = shared;
    if (!first || LISTED_SINGLY.includes(first.rule)) return shared;
    return { ...first, subject: joinSubjects(shared) };
  });
}

/** A section for each level that has changes, the most serious first. */
function listSections(all: Change[]): { title: string; changes: Change[] }[] {
  return LEVELS.flatMap((level) => {
    const changes = all.filter((change) => change.level === level);
    if (changes.length === 0) return [];
    return { title: `${capitalise(level)} (${changes.length})`, changes: mergeShared(changes) };
  });
}

export function renderChanges(report: Report): string {
  if (report.step === "none") return "";
  const lines: string[] = [];
  for (const { title, changes } of listSections(report.changes)) {
    lines.push(title);
    for (const { subject, message } of changes) lines.push(`  ${subject}: ${message}`);
  }
  lines.push(`Semver step: ${report.step}`);
  return printable(lines.join("\n"));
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

/** The fence is longer than any run of backticks in the text. */
function renderCodeBlock(text: string): string {
  const runs = text.match(/`+/g) ?? [];
  const fence = "`".repeat(Math.max(3, ...runs.map((run) => run.length + 1)));
  return `${fence}text\n${text}\n${fence}`;
}

function renderListItem({ rule, subject, message }: Change): string {
  const { text } = RULES[rule];
  const item = `- ${code(subject)}: ${text}`;
  const detail = message.slice(text.length).replace(/^: |^ \((.*)\)$/, "$1");
  return detail ? `${item}: ${code(detail)}` : item;
}

export function renderMarkdown(report: Report): string {
  const blocks = [`## ${code(displayPath(report.overlay))}`];
  blocks.push(report.step === "none" ? "No tool changed." : `Semver step: **${report.step}**`);
  for (const { title, changes } of listSections(report.changes)) {
    blocks.push(`### ${title}`, changes.map(renderListItem).join("\n"));
  }
  const faults = renderFaults(report);
  if (faults) blocks.push(report.ok ? "### Warnings" : "### To fix", renderCodeBlock(faults));
  blocks.push(report.summary);
  return printable(`${blocks.join("\n\n")}\n`);
}

export function renderJson(reports: Report[]): string {
  const shortenPath = (problem: Problem): Problem => ({ ...problem, file: displayPath(problem.file) });
  const shown = reports.map((report) => ({
    ...report,
    overlay: displayPath(report.overlay),
    problems: report.problems.map(shortenPath),
  }));
  return JSON.stringify(shown, null, 2);
}

interface Annotation {
  kind: "error" | "warning" | "notice";
  file: string;
  line?: number | undefined;
  title: string;
  text: string;
}

function escapeData(text: string): string {
  return printable(text).replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return escapeData(text).replace(/[:,]/g, encodeURIComponent);
}

function renderAnnotation({ kind, file, line, title, text }: Annotation, workspace: string): string {
  const properties = [`file=${escapeProperty(relative(workspace, file).replaceAll(sep, "/"))}`];
  if (line) properties.push(`line=${line}`);
  properties.push(`title=${escapeProperty(title)}`);
  return `::${kind} ${properties.join(",")}::${escapeData(text)}`;
}

/** GitHub Actions workflow commands. Files are relative to the checkout. */
export function renderAnnotations({ overlay, problems, changes }: Report, workspace: string): string {
  const annotations: Annotation[] = [];
  for (const { file, line, place, message, fix } of problems) {
    const text = fix ? `${message}\n${fix}` : message;
    annotations.push({ kind: "error", file, line, title: place || "opmint", text });
  }
  for (const { level, subject, message } of mergeShared(changes)) {
    if (level === "cosmetic") continue;
    const kind = level === "breaking" ? "warning" : "notice";
    annotations.push({ kind, file: overlay, title: `${capitalise(level)} change`, text: `${subject}: ${message}` });
  }
  return annotations.map((annotation) => renderAnnotation(annotation, workspace)).join("\n");
}
