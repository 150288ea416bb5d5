import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { root } from "../../scripts/workspace.mjs";

export const readJson = (...path: string[]) => JSON.parse(readFileSync(join(...path), "utf8"));

/** A user's shell: without what the package manager that runs the tests adds, so the checkout's tools are out of reach. */
export const userEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_(registry|cafile))|NODE_(ENV|PATH)$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((dir) => !dir.startsWith(root))
    .join(delimiter),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};

const git = (cwd: string, ...args: string[]) => execFileSync("git", args, { cwd, encoding: "utf8" });

/** Makes `dir` a repository of the working tree, so that uncommitted changes are tried too. */
export function copyWorkingTree(dir: string): void {
  const files = git(root, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((each) => each && existsSync(join(root, each)))) {
    cpSync(join(root, file), join(dir, file));
  }
  git(dir, "init", "--quiet", "--initial-branch=main");
  git(dir, "add", "--all", "--force");
  git(dir, "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message=Snapshot");
}
