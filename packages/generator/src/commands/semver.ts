import { join } from "node:path";
import { compareSurfaces } from "../changes/compare.ts";
import {
  findReleaseCover,
  nextVersion,
  RELEASE_FILE,
  readManifest,
  readRelease,
  stepFrom,
} from "../changes/release.ts";
import type { Report } from "../changes/report.ts";
import { findRequiredStep } from "../changes/rules.ts";
import { findOverlays } from "../overlay/discover.ts";
import { loadOverlay } from "../overlay/load.ts";
import type { Problems } from "../util/problems.ts";
import { attempt } from "./attempt.ts";
import { replaceFile } from "./files.ts";
import type { CheckOptions } from "./generate.ts";
import { analyse, readInputs } from "./plan.ts";

export interface SemverOptions extends CheckOptions {
  /** Records the present surface as that of the version in package.json. */
  record?: boolean | undefined;
}

/** Reports the changes since the last release. A report is not `ok` when neither the version nor a changeset covers them. */
export async function checkVersion(options: SemverOptions = {}): Promise<Report[]> {
  const reports = [];
  for (const file of findOverlays(options.overlays)) {
    reports.push(await attempt(file, (report, problems) => judge(file, options, report, problems)));
  }
  return reports;
}

async function judge(
  file: string,
  { record, onProgress }: SemverOptions,
  report: Report,
  problems: Problems,
): Promise<void> {
  const inputs = await readInputs(await loadOverlay(file, problems), problems, onProgress);
  const { surface } = analyse(inputs, problems);
  problems.throwIfAny();
  const dir = inputs.outputDir;
  const { name, version } = readManifest(dir);
  const release = readRelease(dir);
  report.changes = release ? compareSurfaces(release.surface, surface) : [];
  const step = findRequiredStep(report.changes);

  if (!release) report.summary = `${name} has no recorded release. \`opmint semver --record\` records one.`;
  else if (step === "none") report.summary = `${name}: no tool changed since ${release.version}.`;
  else {
    const cover = findReleaseCover(dir, release.version, step);
    const needs = `${name}: the changes since ${release.version} need ${nextVersion(release.version, step)} or later`;
    // A changeset is a promise of a version, and only a version can be recorded.
    if (cover === "version" || (cover && !record)) {
      report.summary = `${needs}, which ${cover === "version" ? `version ${version}` : "a pending changeset"} covers.`;
    } else {
      const changeset = `add a changeset (\`changeset add\`) with "${name}": ${stepFrom(release.version, step)}`;
      report.summary = `${needs}.`;
      report.problems.push({
        file: join(dir, "package.json"),
        message: `version ${version} does not cover the changes to the tools since ${release.version}`,
        fix: `Set it to ${nextVersion(release.version, step)}, or ${cover ? "run `changeset version`" : changeset}.`,
      });
      return;
    }
  }
  if (!record) return;
  const { format } = await import("../emit/format.ts");
  const files = await format(new Map([[RELEASE_FILE, JSON.stringify({ version, surface })]]));
  for (const [path, text] of files) replaceFile(join(dir, path), text);
  report.summary = `${name}: recorded the tools of ${version} in ${RELEASE_FILE}.`;
}
