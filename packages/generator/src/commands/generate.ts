// The commands. Each reads its inputs, runs the stages that it needs, and writes files or gives a report.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareSurfaces } from "../changes/compare.ts";
import type { FileChanges, Report } from "../changes/report.ts";
import type { Model } from "../model/types.ts";
import { findOverlays } from "../overlay/discover.ts";
import { type LoadedOverlay, loadOverlay, parseOverlay } from "../overlay/load.ts";
import { CUSTOM_TOOLS_FOLDER, planStubs } from "../scaffold/stubs.ts";
import { displayPath, type Problem, Problems, ProblemsError } from "../util/problems.ts";
import { attempt, count } from "./attempt.ts";
import { applyChanges, compareFiles, saveOverlay } from "./files.ts";
import { findObstacles } from "./ownership.ts";
import { analyse, type Inputs, readInputs, renderPackage } from "./plan.ts";
import type { OnProgress } from "./progress.ts";
import { reportUnreviewed } from "./unreviewed.ts";

export interface CheckOptions {
  /** Overlay files, or folders that hold them. Left out, those of the current project. */
  overlays?: readonly string[] | undefined;
  /** Makes an unreviewed draft a problem, and not only a warning. */
  requireReview?: boolean | undefined;
  onProgress?: OnProgress | undefined;
}

export interface GenerateOptions extends Omit<CheckOptions, "requireReview"> {
  /** First writes drafts into each overlay for the operations and secret-looking fields that it lacks. */
  draft?: boolean | undefined;
}

interface Output {
  name: string;
  dir: string;
  tools: number;
  files: Map<string, string>;
  model: Model;
  inputs: Inputs;
}

/** An overlay with problems has no output. */
export interface Planned {
  report: Report;
  output: Output | undefined;
}

/** Regenerates. If any overlay has a problem, no generated file of any package is touched. */
export async function generate(options: GenerateOptions = {}): Promise<Report[]> {
  return (await writePackages(options)).map(({ report }) => report);
}

/** `generate`, for a command that goes on with what was written. */
export async function writePackages(options: GenerateOptions): Promise<Planned[]> {
  const plans = await planAll(options);
  const areAllOk = plans.every(({ report }) => report.ok);
  return plans.map(({ report, output }) => {
    if (!output || !areAllOk) return { report: reportNothingGenerated(report), output: undefined };
    applyChanges(output.dir, output.files, report.files);
    return { report: { ...report, summary: summarise(output, describeWrites(report.files)) }, output };
  });
}

/** Writes nothing. A report is not `ok` when `generate` would stop or would change a file. */
export async function check({ overlays, requireReview = false, onProgress }: CheckOptions = {}): Promise<Report[]> {
  const plans = await planAll({ overlays, onProgress });
  return plans.map(({ report, output }) => {
    if (!output) return report;
    const drift = listDrift(output.dir, report.files);
    const notices = new Problems();
    const unreviewed = reportUnreviewed(output.inputs, requireReview, notices);
    let outcome = unreviewed.length > 0 ? "up to date, but not reviewed" : "up to date";
    if (drift.length > 0) outcome = `${count(drift.length, "file")} out of date. Run \`opmint gen\``;
    const problems = [...drift, ...unreviewed];
    const warnings = [...report.warnings, ...notices.warnings];
    return { ...report, ok: problems.length === 0, problems, warnings, summary: summarise(output, outcome) };
  });
}

function summarise({ name, tools }: Output, outcome: string): string {
  return `${name}: ${count(tools, "tool")}, ${outcome}.`;
}

function describeWrites({ missing, changed, orphaned }: FileChanges): string {
  const written = missing.length + changed.length;
  if (orphaned.length > 0) return `${count(written, "file")} written, ${orphaned.length} removed`;
  if (written > 0) return `${count(written, "file")} written`;
  return "up to date";
}

function reportNothingGenerated(report: Report): Report {
  const cause = report.ok ? "Another overlay has problems" : `${count(report.problems.length, "problem")} found`;
  const files = { missing: [], changed: [], orphaned: [] };
  return { ...report, files, summary: `${cause}. Nothing was generated.` };
}

function listDrift(dir: string, { orphaned, missing, changed }: FileChanges): Problem[] {
  const describe = (paths: string[], message: string): Problem[] =>
    paths.map((path) => ({ file: join(dir, path), message }));
  const stubs = missing.filter((path) => path.startsWith(CUSTOM_TOOLS_FOLDER));
  const generated = missing.filter((path) => !stubs.includes(path));
  return [
    ...describe(stubs, "missing: the overlay declares this hand-written tool, and `opmint gen` writes its stub"),
    ...describe(orphaned, "orphaned: nothing generates it"),
    ...describe(generated, "missing"),
    ...describe(changed, "changed: it differs from what the document and overlay give"),
  ];
}

async function planAll(options: GenerateOptions): Promise<Planned[]> {
  const plans: Planned[] = [];
  const owners = new Map<string, string>();
  for (const file of findOverlays(options.overlays)) {
    let output: Output | undefined;
    const report = await attempt(file, async (report, problems) => {
      if (options.draft) await writeDrafts(file, options);
      const loaded = await loadOverlay(file, problems);
      const isWhole = problems.count === 0;
      checkOutput(loaded, owners, problems);
      output = await plan(loaded, isWhole, report, problems, options.onProgress);
    });
    plans.push({ report, output });
  }
  return plans;
}

/** An overlay with faults of its own is left alone, and the run that follows reports them. */
async function writeDrafts(file: string, { onProgress }: GenerateOptions): Promise<void> {
  const problems = new Problems();
  const loaded = await loadOverlay(file, problems);
  if (problems.count > 0) return;
  const { addDrafts } = await import("./draft.ts");
  const text = addDrafts(await readInputs(loaded, problems, onProgress));
  if (text === loaded.text) return;
  // Throws rather than write what could not be read back.
  parseOverlay(text, file, new Problems());
  saveOverlay(file, text);
}

function checkOutput({ file, outputDir }: LoadedOverlay, owners: Map<string, string>, problems: Problems): void {
  const owner = owners.get(outputDir);
  if (owner) {
    problems.overlay(["output"], `is also the output of ${displayPath(owner)}`, "Give each overlay its own package.");
  }
  owners.set(outputDir, file);
  if (!existsSync(join(outputDir, "package.json"))) {
    const fix = "Point `output` to the server package. `opmint init` starts one.";
    problems.overlay(["output"], `${displayPath(outputDir)} has no package.json`, fix);
  }
}

/** `isWhole` is false when faulty parts were left out of the overlay, which a change report would take for removals. */
async function plan(
  loaded: LoadedOverlay,
  isWhole: boolean,
  report: Report,
  problems: Problems,
  onProgress?: OnProgress,
): Promise<Output | undefined> {
  const inputs = await readInputs(loaded, problems, onProgress);
  onProgress?.("Checking the overlay against the document");
  const { model, surface } = analyse(inputs, problems);
  if (isWhole && inputs.previous) report.changes.push(...compareSurfaces(inputs.previous, surface));
  if (problems.count > 0) {
    const { listUndecided } = await import("./draft.ts");
    if (isWhole) report.changes.push(...listUndecided(inputs));
    return undefined;
  }
  for (const name of model.unproved) {
    problems.warn("The compiler cannot prove these tools' schemas against the document's types", name);
  }

  const output = { name: loaded.overlay.name, dir: loaded.outputDir, tools: surface.tools.length };
  onProgress?.(`Generating ${count(output.tools, "tool")}`);
  const files = await renderPackage(model, surface, output.dir);
  const stubs = planStubs(model, output.dir);
  for (const [path, text] of stubs.missing) files.set(path, text);
  for (const path of [...stubs.missing.keys(), ...stubs.unwritten]) {
    problems.warn("A hand-written tool is a stub, which fails until you write its code", path);
  }
  const changes = compareFiles(output.dir, files);
  const obstacles = findObstacles(output.dir, [...changes.missing, ...changes.changed], [loaded.file, loaded.specFile]);
  if (obstacles.length > 0) throw new ProblemsError(obstacles);
  report.files = changes;
  return { ...output, files, model, inputs };
}
