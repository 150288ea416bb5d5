// Every check, in one command. It goes on after a failure, so that one run shows all that is wrong.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install } from "./install.mjs";
import { opmint, root } from "./workspace.mjs";

function passes(name, ...args) {
  console.log(`\n== ${name}`);
  return spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status === 0;
}

install();
const scratch = mkdtempSync(join(tmpdir(), "opmint-test-"));
const report = join(scratch, "report.json");
const checks = {
  build: ["scripts/build.mjs"],
  Biome: ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
  tsc: ["node_modules/typescript/bin/tsc"],
  drift: [opmint, "check"],
};
const failures = Object.keys(checks).filter((name) => !passes(name, ...checks[name]));
const testsPass = passes(
  "tests",
  "node_modules/vitest/vitest.mjs",
  "run",
  "--reporter=default",
  "--reporter=json",
  `--outputFile=${report}`,
);
const {
  numPassedTests = 0,
  numFailedTests = 0,
  numPendingTests = 0,
} = existsSync(report) ? JSON.parse(readFileSync(report, "utf8")) : {};
rmSync(scratch, { recursive: true });

// A suite that cannot even start fails no single test.
if (!testsPass && !numFailedTests) failures.push("tests");
if (failures.length) console.log(`Failed: ${failures.join(", ")}`);
const failed = numFailedTests + failures.length;
if (numPendingTests) console.log(`Skipped: ${numPendingTests}`);
console.log(`${numPassedTests} passed, ${failed} failed`);
process.exitCode = failed ? 1 : 0;
