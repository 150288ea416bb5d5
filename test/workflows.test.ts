import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { root } from "../scripts/workspace.mjs";
import { readJson } from "./support/packaging.ts";
import { findProgram } from "./support/programs.ts";

const actionlint = findProgram("ACTIONLINT_BIN", "actionlint");
const folder = join(root, ".github/workflows");

describe.each(readdirSync(folder))("%s", (name) => {
  const { jobs } = parse(readFileSync(join(folder, name), "utf8"));
  const scripts = Object.values(jobs).flatMap(({ steps }) => steps.flatMap(({ run }) => run ?? []));

  it.skipIf(!actionlint)("passes actionlint", () => {
    const { status, stdout } = spawnSync(actionlint, [join(folder, name)], { cwd: root, encoding: "utf8" });
    expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
  });

  it("interpolates nothing into a shell line", () => {
    expect(scripts.filter((script) => script.includes("${{"))).toEqual([]);
  });

  it("calls only scripts that exist", () => {
    const called = scripts.flatMap((script) => [...script.matchAll(/\bpnpm ([a-z][\w:]*)/g)].map((match) => match[1]));
    expect(["exec", ...Object.keys(readJson(root, "package.json").scripts)]).toEqual(expect.arrayContaining(called));
  });
});
