import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const require = createRequire(import.meta.url);

const CONFIGURATION = {
  formatter: { indentStyle: "space", indentWidth: 2, lineWidth: 120, useEditorconfig: false },
  files: { maxSize: 2 ** 30 },
};

/** Formats TypeScript and JSON with Biome, in a folder of its own so that no project's configuration applies. */
export async function format(files: ReadonlyMap<string, string>): Promise<Map<string, string>> {
  const folder = mkdtempSync(join(tmpdir(), "opmint-"));
  try {
    const copies = [...files].map(([path, text], index) => {
      const copy = join(folder, `${index}-${path.replace(/.*\//, "")}`);
      writeFileSync(copy, text);
      return [path, copy] as const;
    });
    const configuration = join(folder, "biome.json");
    writeFileSync(configuration, JSON.stringify(CONFIGURATION));
    const biome = [require.resolve("@biomejs/biome/bin/biome"), "format", "--write", `--config-path=${configuration}`];
    await promisify(execFile)(process.execPath, biome, { cwd: folder, maxBuffer: 2 ** 26 });
    return new Map(copies.map(([path, copy]) => [path, readFileSync(copy, "utf8")]));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
