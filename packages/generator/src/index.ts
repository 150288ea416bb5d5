// The functions and types that a script imports from `opmint`.

import type { BuiltPackage } from "./bundle/index.ts";

export { renderMarkdown, renderText } from "./changes/render.ts";
export type { FileChanges, Report } from "./changes/report.ts";
export { type Change, type Level, RULES, type RuleId, type Step } from "./changes/rules.ts";
export { type CheckOptions, check, type GenerateOptions, generate } from "./commands/generate.ts";
export { type InitOptions, init, type Started } from "./commands/init.ts";
export { type Pulled, type PullOptions, pull } from "./commands/pull.ts";
export { type Review, review } from "./commands/review.ts";
export { checkVersion, type SemverOptions } from "./commands/semver.ts";
export type { Draft } from "./review/index.ts";
export { BuildError } from "./util/build-error.ts";
export { type Problem, ProblemsError, type Warning } from "./util/problems.ts";
export type { BuiltPackage };

/** Bundles a server package into the `bin` of its package.json. Throws `BuildError`. */
export async function build(dir: string, options: { typecheck?: boolean } = {}): Promise<BuiltPackage> {
  const { buildPackage } = await import("./bundle/index.ts");
  return buildPackage(dir, options);
}
