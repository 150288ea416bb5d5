// Installs, generates and builds, then shows one whole job on the Gotify server.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { install } from "./install.mjs";
import { generator, opmint, root } from "./workspace.mjs";

install();
for (const args of [[join(generator, "scripts/build.mjs"), "--no-types"], [opmint, "gen"], ["scripts/build.mjs"]]) {
  const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

// Imported only now, since the install above brings its packages.
await import("./demo/show.mjs");
