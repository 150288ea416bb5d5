// Builds the generator, then every server package with it.
import { buildGenerator, opmint, runScript, servers } from "./workspace.mjs";

runScript(buildGenerator, ...process.argv.slice(2));
for (const dir of servers) runScript(opmint, "build", dir);
