// Moves the server packages to another npm scope: pnpm release:scope @acme
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buildGenerator, generator, opmint, root, runScript, servers } from "./workspace.mjs";

const scope = /^@?([a-z0-9][a-z0-9-]*)$/.exec(process.argv[2] ?? "")?.[1];
if (!scope) {
  console.error("Give the new scope in lower-case letters, digits and hyphens, such as @acme.");
  process.exit(2);
}

const readManifest = (dir) => JSON.parse(readFileSync(join(dir, "package.json"), "utf8"));

function updateManifest(dir, fields) {
  const file = join(dir, "package.json");
  writeFileSync(file, `${JSON.stringify({ ...readManifest(dir), ...fields }, null, 2)}\n`);
}

/** The pending changesets, and the pages whose commands name a package. */
function listPages() {
  const pages = [".changeset", "docs", "specs"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) => join(root, folder, name)),
  );
  const notes = servers.map((dir) => join(dir, "NOTES.md"));
  return [join(root, "README.md"), ...notes, ...pages].filter((file) => file.endsWith(".md") && existsSync(file));
}

for (const dir of servers) {
  const oldName = readManifest(dir).name;
  const name = `@${scope}/${basename(dir)}`;
  updateManifest(dir, { name, mcpName: `io.github.${scope}/${basename(dir)}` });
  for (const page of listPages()) writeFileSync(page, readFileSync(page, "utf8").replaceAll(oldName, name));
  console.log(`${oldName} is now ${name}`);
}
updateManifest(generator, { private: true });
console.log("opmint is now private, so that this repository publishes only the servers");
runScript(buildGenerator, "--no-types");
runScript(opmint, "gen");
