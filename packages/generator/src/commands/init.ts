import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Report } from "../changes/report.ts";
import { convertSpec, readSpec } from "../document/load.ts";
import { isUrl, publicUrl } from "../document/read.ts";
import { isJsonText, requireOperations, storedText } from "../document/store.ts";
import { draftOverlay } from "../draft/index.ts";
import { scaffoldFiles } from "../scaffold/index.ts";
import { fail, Problems, ProblemsError } from "../util/problems.ts";
import { writeFile } from "./files.ts";
import { generate } from "./generate.ts";
import type { OnProgress } from "./progress.ts";

export interface InitOptions {
  /** A file or URL. */
  spec: string;
  /** Names the package and, in upper snake case, its variables. */
  name: string;
  /** A folder that is empty or does not exist. Left out, `<name>-mcp`. */
  out?: string | undefined;
  /** Hosts that a `$ref` may reach, besides the one that the document comes from. */
  allowHosts?: readonly string[] | undefined;
  onProgress?: OnProgress | undefined;
}

const EDITOR_HINT = "# yaml-language-server: $schema=./node_modules/opmint/overlay.schema.json\n";

/** Starts a server package and generates it. Throws `ProblemsError`, and leaves nothing behind, if that fails. */
export async function init({
  spec: location,
  name: typed,
  out,
  allowHosts,
  onProgress,
}: InitOptions): Promise<Report & { dir: string }> {
  const name = nameOf(typed);
  const dir = resolve(out ?? `${name}-mcp`);
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (stats && (!stats.isDirectory() || readdirSync(dir).length > 0)) {
    fail({
      file: dir,
      message: stats.isDirectory() ? "is not empty" : "is a file",
      fix: "Give --out a new or empty folder.",
    });
  }

  onProgress?.("Reading the document");
  const spec = await readSpec(location.trim(), allowHosts);
  const document = await convertSpec(spec, new Problems());
  requireOperations(document, spec);

  onProgress?.("Drafting the overlay");
  const overlay = `${name}.overlay.yaml`;
  const stored = `${name}.openapi.${isJsonText(spec.root.text) ? "json" : "yaml"}`;
  const source = isUrl(location.trim()) ? { source: publicUrl(location.trim()) } : {};
  const files = await scaffoldFiles({ name, title: document.info.title || undefined, overlay });
  files.set(stored, storedText(spec, stored));
  files.set(overlay, EDITOR_HINT + draftOverlay(document, { name, spec: stored, output: ".", ...source }));

  const created = mkdirSync(dir, { recursive: true });
  const undo = (): void => {
    const made = created ? [created] : readdirSync(dir).map((entry) => join(dir, entry));
    for (const path of made) rmSync(path, { recursive: true, force: true });
  };
  process.once("exit", undo);
  try {
    for (const [path, content] of files) writeFile(join(dir, path), content);
    const [report] = await generate({ overlays: [join(dir, overlay)], onProgress });
    if (!report?.ok) throw new ProblemsError(report?.problems ?? []);
    return { ...report, dir };
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off("exit", undo);
  }
}

/** `PetStore` and `Pet Store` are `pet-store`. */
function nameOf(typed: string): string {
  const name = typed
    .trim()
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[\s.]+/g, "-")
    .toLowerCase();
  if (/^[a-z][a-z\d_-]{0,63}$/.test(name)) return name;
  throw new ProblemsError([
    {
      file: "--name",
      message: `${JSON.stringify(typed)} cannot name a package and its variables`,
      fix: "Start with a letter, and use at most 64 letters, digits, - and _.",
    },
  ]);
}
