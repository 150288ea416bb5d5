import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import semver from "semver";
import * as z from "zod";
import { parseText } from "../document/parse.ts";
import { readLocal } from "../document/read.ts";
import { getChild } from "../util/json.ts";
import { fail } from "../util/problems.ts";
import type { Step } from "./rules.ts";
import { surfaceSchema } from "./surface.ts";

/** Committed, so that the check needs neither tags nor history nor the registry. */
export const RELEASE_FILE = "released-surface.json";

const version = z.string().refine((text) => semver.valid(text) !== null);
const manifestSchema = z.object({ name: z.string(), version });
const releaseSchema = z.object({ version, surface: surfaceSchema });
export type Release = z.output<typeof releaseSchema>;

const ORDER: readonly Step[] = ["none", "patch", "minor", "major"];

function read<Value>(file: string, schema: z.ZodType<Value>, message: string, fix?: string): Value {
  return schema.safeParse(parseText(readLocal(file), file)).data ?? fail({ file, message, fix });
}

export function readManifest(dir: string): z.output<typeof manifestSchema> {
  return read(join(dir, "package.json"), manifestSchema, "needs a name and a semver version");
}

export function readRelease(dir: string): Release | undefined {
  const file = join(dir, RELEASE_FILE);
  const fix = "Restore it from version control, or delete it and run `opmint semver --record` on the released code.";
  return existsSync(file) ? read(file, releaseSchema, "is not a recorded release", fix) : undefined;
}

/** Before 1.0.0 a minor step is the breaking one, as npm's ranges treat it. */
export function stepFrom(released: string, step: Step): Step {
  return step === "major" && semver.major(released) === 0 ? "minor" : step;
}

export function nextVersion(released: string, step: Step): string {
  const taken = stepFrom(released, step);
  return taken === "none" ? released : (semver.inc(released, taken) ?? released);
}

/** The steps that pending changesets give a package. Its workspace is the nearest folder with a `.changeset`. */
function pendingSteps(dir: string, name: string): unknown[] {
  const folder = join(dir, ".changeset");
  if (!existsSync(folder))
    return dirname(dir) === dir || existsSync(join(dir, ".git")) ? [] : pendingSteps(dirname(dir), name);
  return readdirSync(folder)
    .filter((file) => file.endsWith(".md") && file.toLowerCase() !== "readme.md")
    .map((file) => {
      const [, frontMatter = ""] = /^\s*---([\s\S]*?)\n\s*---/.exec(readLocal(join(folder, file))) ?? [];
      return getChild(parseText(frontMatter, join(folder, file)), name);
    });
}

export function findReleaseCover(dir: string, released: string, step: Step): "version" | "changeset" | undefined {
  const { name, version } = readManifest(dir);
  // A prerelease counts as the version that it leads to.
  if (semver.gte(semver.coerce(version) ?? version, nextVersion(released, step)) && version !== released)
    return "version";
  const needed = ORDER.slice(ORDER.indexOf(stepFrom(released, step)));
  return pendingSteps(dir, name).some((pending) => needed.some((enough) => enough === pending))
    ? "changeset"
    : undefined;
}
