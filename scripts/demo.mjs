// Installs, generates and builds, then shows one whole job on the Gotify server.
import { install } from "./install.mjs";
import { buildGenerator, opmint, runScript } from "./workspace.mjs";

install();
runScript(buildGenerator, "--no-types");
runScript(opmint, "gen");
runScript("scripts/build.mjs");

// Imported only now, since the install above brings its packages.
await import("./demo/show.mjs");
