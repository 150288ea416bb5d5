// Installs the peers if their lists have changed, then runs the benchmark.
import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binOf, cache, python } from "./support/cache.mjs";

const here = (name) => join(import.meta.dirname, name);
const run = (command, ...args) => execFileSync(command, args, { cwd: cache, stdio: ["ignore", 2, 2] });

function installOnce(list, install) {
  const wanted = readFileSync(here(list), "utf8");
  const record = join(cache, `installed-${list}`);
  if (existsSync(record) && readFileSync(record, "utf8") === wanted) return;
  install();
  writeFileSync(record, wanted);
}

mkdirSync(cache, { recursive: true });
installOnce("package.json", () => {
  for (const name of ["package.json", ".npmrc"]) copyFileSync(here(name), join(cache, name));
  run("npm", "install", "--no-audit", "--no-fund");
});
try {
  installOnce("requirements.txt", () => {
    run("python3", "-m", "venv", "python");
    run(python, "-m", "pip", "install", "--quiet", "--requirement", here("requirements.txt"));
  });
} catch (error) {
  console.error(`FastMCP was not installed, and will be listed as failed: ${error.message}`);
}
const { status } = spawnSync(binOf("tsx"), [here("run.mjs"), ...process.argv.slice(2)], { stdio: "inherit" });
process.exit(status ?? 1);
