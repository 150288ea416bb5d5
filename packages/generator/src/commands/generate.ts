import { existsSync } from "node:fs";
import { join } from "node:path";
import { compareSurfaces } from "../changes/compare.ts";
import type { FileChanges, Report } from "../changes/report.ts";
import { findOverlays } from "../overlay/discover.ts";
import { type LoadedOverlay, loadOverlay, parseOverlay } from "../overlay/load.ts";
import { displayPath, type Problem, Problems } from "../util/problems.ts";
import { attempt, count } from "./attempt.ts";
import { applyChanges, compareFiles, replaceFile } from "./files.ts";
import { analyse, readInputs, renderPackage } from "./plan.ts";
import type { OnProgress } from "./progress.ts";

export interface CheckOptions {
  /** Overlay files, or folders that hold them. Left out, those of the current project. */
  overlays?: readonly string[] | undefined;
  onProgress?: OnProgress | undefined;
}

export interface GenerateOptions extends CheckOptions {
  /** First writes drafts into each overlay for the operations and secret-looking fields that it lacks. */
  draft?: boolean | undefined;
}

interface Output {
  name: string;
  dir: string;
  tools: number;
  files: Map<string, string>;
}

const DRIFT_SHOWN = 20;

/** Regenerates. If any overlay has a problem, no generated file of any package is touched. */
export async function generate(options: GenerateOptions = {}): Promise<Report[]> {
  const results = await planAll(options);
  const isSound = results.every(({ report }) => report.ok);
  return results.map(({ report, output }) => {
    if (!output || !isSound) {
      const cause = report.ok ? "Another overlay has problems" : `${count(report.problems.length, "problem")} found`;
      return {
        ...report,
        files: { missing: [], changed: [], orphaned: [] },
        summary: `${cause}. Nothing was generated.`,
      };
    }
    applyChanges(output.dir, output.files, report.files);
    const { missing, changed, orphaned } = report.files;
    const written = `${count(missing.length + changed.length, "file")} written${orphaned.length > 0 ? `, ${orphaned.length} removed` : ""}`;
    return { ...report, summary: `${headOf(output)}, ${driftOf(report.files) > 0 ? written : "up to date"}.` };
  });
}

/** Writes nothing. A report is not `ok` when `generate` would stop or would change a file. */
export async function check({ overlays, onProgress }: CheckOptions = {}): Promise<Report[]> {
  return (await planAll({ overlays, onProgress })).map(({ report, output }) => {
    if (!output) return report;
    const drift = driftOf(report.files);
    if (drift === 0) return { ...report, summary: `${headOf(output)}, up to date.` };
    const summary = `${headOf(output)}, ${count(drift, "file")} out of date. Run \`opmint gen\`.`;
    return { ...report, ok: false, problems: driftProblems(output.dir, report.files).slice(0, DRIFT_SHOWN), summary };
  });
}

const headOf = ({ name, tools }: Output): string => `${name}: ${count(tools, "tool")}`;
const driftOf = (files: FileChanges): number => Object.values(files).flat().length;

function driftProblems(dir: string, { orphaned, missing, changed }: FileChanges): Problem[] {
  const each = (paths: string[], message: string): Problem[] =>
    paths.map((path) => ({ file: join(dir, path), message }));
  return [
    ...each(orphaned, "orphaned: nothing generates it"),
    ...each(missing, "missing"),
    ...each(changed, "changed: it differs from what the document and overlay give"),
  ];
}

async function planAll(options: GenerateOptions): Promise<{ report: Report; output: Output | undefined }[]> {
  const results = [];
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
    results.push({ report, output });
  }
  return results;
}

/** An overlay with faults of its own is left alone, and the run that follows reports them. */
async function writeDrafts(file: string, { onProgress }: GenerateOptions): Promise<void> {
  const problems = new Problems();
  const loaded = await loadOverlay(file, problems);
  if (problems.count > 0) return;
  const { withDrafts } = await import("./draft.ts");
  const text = withDrafts(await readInputs(loaded, problems, onProgress));
  if (text === loaded.text) return;
  // Throws rather than write what could not be read back.
  parseOverlay(text, file, new Problems());
  replaceFile(file, text);
}

function checkOutput({ file, outputDir }: LoadedOverlay, owners: Map<string, string>, problems: Problems): void {
  const owner = owners.get(outputDir);
  if (owner)
    problems.overlay(["output"], `is also the output of ${displayPath(owner)}`, "Give each overlay its own package.");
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
    const { undecided } = await import("./draft.ts");
    if (isWhole) report.changes.push(...undecided(inputs));
    return undefined;
  }
  for (const name of model.unproved)
    problems.warn("The compiler cannot prove these tools' schemas against the document's types", name);

  const output = { name: loaded.overlay.name, dir: loaded.outputDir, tools: surface.tools.length };
  onProgress?.(`Generating ${count(output.tools, "tool")}`);
  const files = await renderPackage(model, surface, output.dir);
  report.files = compareFiles(output.dir, files);
  return { ...output, files };
}
