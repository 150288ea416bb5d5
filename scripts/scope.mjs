// Moves the server packages to another npm scope: pnpm release:scope @acme
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildGenerator, opmint, root, runScript, servers } from "./workspace.mjs";

const scope = /^@?([a-z0-9][a-z0-9-]*)$/.exec(process.argv[2] ?? "")?.[1];
if (!scope) {
  console.error("Give the new scope in lower-case letters, digits and hyphens, such as @acme.");
  process.exit(2);
}

const changesets = readdirSync(join(root, ".changeset")).filter((name) => name.endsWith(".md"));
for (const dir of servers) {
  const file = join(dir, "package.json");
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  const name = `@${scope}/${basename(dir)}`;
  const mcpName = `io.github.${scope}/${basename(dir)}`;
  writeFileSync(file, `${JSON.stringify({ ...manifest, name, mcpName }, null, 2)}\n`);
  for (const changeset of changesets.map((each) => join(root, ".changeset", each))) {
    writeFileSync(changeset, readFileSync(changeset, "utf8").replaceAll(manifest.name, name));
  }
  console.log(`${manifest.name} is now ${name}`);
}
runScript(buildGenerator, "--no-types");
runScript(opmint, "gen");
