import { join } from "node:path";
import { compareSurfaces } from "../changes/compare.ts";
import {
  adjustStep,
  findReleaseCover,
  getNextVersion,
  RELEASE_FILE,
  readManifest,
  readRelease,
} from "../changes/release.ts";
import type { Report } from "../changes/report.ts";
import { findRequiredStep } from "../changes/rules.ts";
import { exceedsFormat1 } from "../changes/stored.ts";
import type { Surface } from "../changes/surface.ts";
import { findOverlays } from "../overlay/discover.ts";
import { loadOverlay } from "../overlay/load.ts";
import type { Problems } from "../util/problems.ts";
import { attempt } from "./attempt.ts";
import { replaceFile } from "./files.ts";
import type { CheckOptions } from "./generate.ts";
import { analyse, readInputs } from "./plan.ts";
import { reportUnreviewed } from "./unreviewed.ts";

export interface SemverOptions extends CheckOptions {
  /** Records the present surface as that of the version in package.json. */
  record?: boolean | undefined;
}

/** Reports the changes since the last release. A report is not `ok` when neither the version nor a changeset covers them. */
export async function checkVersion(options: SemverOptions = {}): Promise<Report[]> {
  const reports = [];
  for (const file of findOverlays(options.overlays)) {
    reports.push(await attempt(file, (report, problems) => checkPackage(file, options, report, problems)));
  }
  return reports;
}

async function checkPackage(
  file: string,
  { record = false, requireReview = false, onProgress }: SemverOptions,
  report: Report,
  problems: Problems,
): Promise<void> {
  const inputs = await readInputs(await loadOverlay(file, problems), problems, onProgress);
  const { surface } = analyse(inputs, problems);
  problems.throwIfAny();
  const dir = inputs.outputDir;
  const { name, version } = readManifest(dir);
  const release = readRelease(dir);

  if (release) {
    report.changes = compareSurfaces(release.surface, surface);
    checkCover(dir, release.version, record, report);
  } else {
    report.summary = `${name} has no recorded release. \`opmint semver --record\` records one.`;
  }
  if (release?.surface.format === 1 && exceedsFormat1(surface)) {
    const unseen = "opmint 0.1 did not record what conditions say, or bounds past 2^53, so changes to those go unseen";
    problems.warn(`${unseen} until the next \`opmint semver --record\``, RELEASE_FILE);
  }

  report.problems.push(...reportUnreviewed(inputs, requireReview, problems));

  if (!record || report.problems.length > 0) return;
  await recordRelease(dir, version, surface);
  report.summary = `${name}: recorded the tools of ${version} in ${RELEASE_FILE}.`;
}

/** Sums up the report's changes, and adds a problem unless the version or a changeset covers them. */
function checkCover(dir: string, released: string, isRecording: boolean, report: Report): void {
  const { name, version } = readManifest(dir);
  const step = findRequiredStep(report.changes);
  if (step === "none") {
    report.summary = `${name}: no tool changed since ${released}.`;
    return;
  }

  const needed = getNextVersion(released, step);
  const needs = `${name}: the changes since ${released} need ${needed} or later`;
  const cover = findReleaseCover(dir, released, step);
  if (cover === "version") {
    report.summary = `${needs}, which version ${version} covers.`;
    return;
  }
  // A changeset is a promise of a version, and only a version can be recorded.
  if (cover === "changeset" && !isRecording) {
    report.summary = `${needs}, which a pending changeset covers.`;
    return;
  }

  const addChangeset = `add a changeset (\`changeset add\`) with "${name}": ${adjustStep(released, step)}`;
  report.summary = `${needs}.`;
  report.problems.push({
    file: join(dir, "package.json"),
    message: `version ${version} does not cover the changes to the tools since ${released}`,
    fix: `Set it to ${needed}, or ${cover ? "run `changeset version`" : addChangeset}.`,
  });
}

async function recordRelease(dir: string, version: string, surface: Surface): Promise<void> {
  const { format } = await import("../emit/format.ts");
  const files = await format(new Map([[RELEASE_FILE, JSON.stringify({ version, surface })]]));
  for (const [path, text] of files) replaceFile(join(dir, path), text);
}
