// Builds the generator, then every server package with it.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { generator, opmint, servers } from "./workspace.mjs";

const steps = [
  [join(generator, "scripts/build.mjs"), ...process.argv.slice(2)],
  ...servers.map((dir) => [opmint, "build", dir]),
];
for (const args of steps) {
  const { status } = spawnSync(process.execPath, args, { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}
