import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { opmint } from "../../support/opmint.ts";

/** Runs `init`, puts `credentials` in place of the drafted ones if given, and builds. */
export async function buildServer(root: string, name: string, spec: string | object, { flags = [], credentials } = {}) {
  let source = spec;
  if (typeof spec !== "string") {
    source = join(root, `${name}.json`);
    writeFileSync(source, JSON.stringify(spec));
  }
  await opmint(root, "init", source, "--name", name, "--out", name, ...flags);
  const folder = join(root, name);
  const overlay = join(folder, `${name}.overlay.yaml`);
  if (credentials) {
    const edited = readFileSync(overlay, "utf8").replace(
      /^credentials:.*(\n .*)*/m,
      `credentials: ${JSON.stringify(credentials)}`,
    );
    writeFileSync(overlay, edited);
    await opmint(folder, "gen");
  }
  await opmint(folder, "build");
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return { bin: join(folder, Object.values(bin)[0]), folder, overlay };
}
