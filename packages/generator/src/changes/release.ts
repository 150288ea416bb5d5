import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import semver from "semver";
import * as z from "zod";
import { parseText } from "../document/parse.ts";
import { readLocal } from "../document/read.ts";
import { getChild } from "../util/json.ts";
import { fail } from "../util/problems.ts";
import type { Step } from "./rules.ts";
import { storedSurface } from "./stored.ts";

/** Committed, so that the check needs neither tags nor history nor the registry. */
export const RELEASE_FILE = "released-surface.json";

const version = z.string().refine((text) => semver.valid(text) !== null);
const manifestSchema = z.object({ name: z.string(), version });
const releaseSchema = z.object({ version, surface: storedSurface });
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
  return existsSync(file)
    ? read(file, releaseSchema, "is not a recorded release, or a newer opmint recorded it", fix)
    : undefined;
}

/** Before 1.0.0 a minor step is the breaking one, as npm's ranges treat it. */
export function adjustStep(released: string, step: Step): Step {
  return step === "major" && semver.major(released) === 0 ? "minor" : step;
}

export function getNextVersion(released: string, step: Step): string {
  const taken = adjustStep(released, step);
  return taken === "none" ? released : (semver.inc(released, taken) ?? released);
}

/** The steps that pending changesets give a package. Its workspace is the nearest folder with a `.changeset`. */
function readPendingSteps(dir: string, name: string): unknown[] {
  const folder = join(dir, ".changeset");
  if (!existsSync(folder)) {
    const isTop = dirname(dir) === dir || existsSync(join(dir, ".git"));
    return isTop ? [] : readPendingSteps(dirname(dir), name);
  }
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
  const upcoming = semver.coerce(version) ?? version;
  if (version !== released && semver.gte(upcoming, getNextVersion(released, step))) return "version";

  const pending = readPendingSteps(dir, name);
  const largeEnough = ORDER.slice(ORDER.indexOf(adjustStep(released, step)));
  return largeEnough.some((enough) => pending.includes(enough)) ? "changeset" : undefined;
}
