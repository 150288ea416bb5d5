import { existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Report } from "../changes/report.ts";
import { convertSpec, readSpec } from "../document/load.ts";
import { isUrl, publicUrl } from "../document/read.ts";
import { isJsonText, requireOperations, storedText } from "../document/store.ts";
import { guessCredentials } from "../draft/credentials.ts";
import { draftOverlay } from "../draft/index.ts";
import { listDrafts } from "../review/index.ts";
import { buildClientConfig, type ClientConfig } from "../scaffold/client-config.ts";
import { scaffoldFiles } from "../scaffold/index.ts";
import { MANIFEST_FILES, TEXT_FILES } from "../scaffold/marks.ts";
import { fail, Problems, ProblemsError } from "../util/problems.ts";
import { parseAuthFlag, parseHeaderFlags } from "./auth-flags.ts";
import { removeFile, writeFile } from "./files.ts";
import { writePackages } from "./generate.ts";
import { draftChosen } from "./only.ts";
import { GENERATED_FOLDER, listFiles, wasGenerated } from "./ownership.ts";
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
  /** A credential that the document lacks: `bearer`, `basic`, `header:NAME`, `query:NAME` or `cookie:NAME`. */
  auth?: string | undefined;
  /** Each as `Name: value`. They are sent when the document is fetched, and never stored. */
  headers?: readonly string[] | undefined;
  /** Exposes only the operations whose tag, id or `METHOD /path` matches one of these. `*` is a wildcard. */
  only?: readonly string[] | undefined;
  onProgress?: OnProgress | undefined;
}

export interface Started extends Report {
  dir: string;
  /** For a client's configuration file, once the package is built. */
  config: ClientConfig;
  /** How many of the overlay's guesses `review` lists. */
  unreviewed: number;
}

const NO_CREDENTIAL = "The document declares no security scheme that can be used, so the server sends no credential";
const NO_CREDENTIAL_FIX =
  "if the API wants one, run init with --auth bearer, basic, header:NAME or query:NAME, or add it under `credentials`";
const EDITOR_HINT = "# yaml-language-server: $schema=./node_modules/opmint/overlay.schema.json\n";

/** Starts a server package and generates it. Throws `ProblemsError`, and leaves nothing behind, if that fails. */
export async function init(options: InitOptions): Promise<Started> {
  const { allowHosts, only = [], onProgress } = options;
  const location = options.spec.trim();
  const name = normaliseName(options.name);
  const dir = resolve(options.out ?? `${name}-mcp`);
  requireEmptyFolder(dir);

  onProgress?.("Reading the document");
  const spec = await readSpec(location, allowHosts, parseHeaderFlags(options.headers));
  const document = await convertSpec(spec, new Problems());
  requireOperations(document, spec);

  onProgress?.("Drafting the overlay");
  const overlay = `${name}.overlay.yaml`;
  const stored = `${name}.openapi.${isJsonText(spec.root.text) ? "json" : "yaml"}`;
  const source = isUrl(location) ? { source: publicUrl(location) } : {};
  const credentials = guessCredentials(document, parseAuthFlag(options.auth, name, document));
  const files = await scaffoldFiles({ name, title: document.info.title || undefined, overlay });
  files.set(stored, storedText(spec, stored));
  const head = { name, spec: stored, output: ".", credentials, ...source };
  const draft = only.length > 0 ? draftChosen(document, head, only) : draftOverlay(document, head);
  files.set(overlay, EDITOR_HINT + draft);

  const firstCreated = mkdirSync(dir, { recursive: true });
  const existingFolder = firstCreated ? dirname(firstCreated) : dir;
  // File by file, since something else may have written to these folders meanwhile.
  const undo = (): void => {
    for (const path of [...listGenerated(dir), ...files.keys()]) removeFile(join(dir, path), existingFolder);
  };
  process.once("exit", undo);
  try {
    for (const [path, content] of files) writeFile(join(dir, path), content);
    const [written] = await writePackages({ overlays: [join(dir, overlay)], onProgress });
    if (!written?.output) throw new ProblemsError(written?.report.problems ?? []);
    const { report } = written;
    const { model, inputs } = written.output;
    const { renderFirstTest } = await import("../scaffold/first-test.ts");
    for (const [path, text] of await renderFirstTest(model, dir)) {
      files.set(path, text);
      writeFile(join(dir, path), text);
    }

    const hasCredential = Object.keys(credentials).length > 0;
    if (!hasCredential) report.warnings.push({ message: NO_CREDENTIAL, subjects: [NO_CREDENTIAL_FIX] });
    const config = buildClientConfig(model, dir, source.source);
    return { ...report, dir, config, unreviewed: listDrafts(inputs, inputs.document).length };
  } catch (error) {
    undo();
    throw error;
  } finally {
    process.off("exit", undo);
  }
}

function requireEmptyFolder(dir: string): void {
  const stats = statSync(dir, { throwIfNoEntry: false });
  if (!stats) return;
  const fix = "Give --out a new or empty folder.";
  if (!stats.isDirectory()) fail({ file: dir, message: "is a file", fix });
  if (readdirSync(dir).length > 0) fail({ file: dir, message: "is not empty", fix });
}

function listGenerated(dir: string): string[] {
  const paths = [...listFiles(dir, GENERATED_FOLDER), ...TEXT_FILES, ...MANIFEST_FILES];
  return paths.filter((path) => existsSync(join(dir, path)) && wasGenerated(dir, path));
}

/** `PetStore` and `Pet Store` are `pet-store`. */
function normaliseName(typed: string): string {
  const name = typed
    .trim()
    .replace(/([a-z\d])([A-Z])/g, "$1-$2")
    .replace(/[\s.]+/g, "-")
    .toLowerCase();
  if (/^[a-z][a-z\d_-]{0,63}$/.test(name)) return name;
  fail({
    file: "--name",
    message: `${JSON.stringify(typed)} cannot name a package and its variables`,
    fix: "Start with a letter, and use at most 64 letters, digits, - and _.",
  });
}
