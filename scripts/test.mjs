// Every check, in one command. It goes on after a failure, so that one run shows all that is wrong.
// Each argument names a slow suite to run as well: `conformance` is `test/slow/conformance.slow.ts` in any package.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { install } from "./install.mjs";
import { opmint, root } from "./workspace.mjs";

const totals = { passed: 0, failed: 0, skipped: 0 };
const failedSteps = [];

function runStep(name, args) {
  console.log(`\n== ${name}`);
  const passed = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" }).status === 0;
  if (!passed) failedSteps.push(name);
  return passed;
}

function runCheck(name, ...args) {
  if (!runStep(name, args)) totals.failed++;
}

function runTests(name, ...args) {
  const scratch = mkdtempSync(join(tmpdir(), "opmint-test-"));
  const reportPath = join(scratch, "report.json");
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile=${reportPath}`];
  const passed = runStep(name, ["node_modules/vitest/vitest.mjs", "run", ...reporters, ...args]);
  const report = existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, "utf8")) : {};
  rmSync(scratch, { recursive: true });

  totals.passed += report.numPassedTests ?? 0;
  totals.skipped += report.numPendingTests ?? 0;
  // A suite that cannot even start fails no single test.
  if (!passed) totals.failed += report.numFailedTests || 1;
}

install();
runCheck("build", "scripts/build.mjs");
runCheck("Biome", "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings");
runCheck("tsc", "node_modules/typescript/bin/tsc");
runCheck("drift", opmint, "check");
runTests("tests");
for (const suite of process.argv.slice(2)) {
  runTests(suite, "--config", "test/slow/vitest.config.ts", `test/slow/${suite}.slow.ts`);
}

if (failedSteps.length) console.log(`Failed: ${failedSteps.join(", ")}`);
if (totals.skipped) console.log(`Skipped: ${totals.skipped}`);
console.log(`${totals.passed} passed, ${totals.failed} failed`);
process.exitCode = totals.failed ? 1 : 0;
